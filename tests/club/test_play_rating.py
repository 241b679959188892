"""The rating for positions from play."""

import json
from contextlib import closing

from game.club import Club
from game.club.backup import restore_backup, write_backup
from game.logic.players.rating import Rating, rate
from tests.support.rounds import play, seat


def rated_by(rounds):
    rating = Rating()
    for played in rounds:
        rating = rate(rating, 6, 10, played.record.score.accuracy)
    return rating


def test_it_follows_the_same_formulas_and_leaves_the_main_rating_alone(club, session):
    main = play(session).played.rating_after
    rounds = [play(session, misses, "play").played for misses in (0, 2)]
    player = club.players.latest()
    assert (player.rating, player.play_rating) == (main, rated_by(rounds))
    assert rounds[1].change == (rated_by(rounds[:1]).value, player.play_rating.value)
    session.retry()
    play(session)
    play(session, mode="classic")
    assert club.players.latest().play_rating == player.play_rating


def test_the_historys_columns_stay_those_of_the_main_rating(tmp_path, run):
    with closing(Club(tmp_path)) as club:
        main = round(play(club).played.rating_after.value)
        play(club, mode="play")
    row = json.loads(run("history", "--format", "json")[1])[-1]
    assert (row["mode"], row["rating_before"], row["rating_after"]) == ("play", main, main)


def test_a_restore_counts_the_rounds_of_both_machines_once(club, tmp_path):
    rounds = [play(seat(club, "Åse", "play"), misses=1).played]
    with closing(Club(tmp_path / "other", clock=lambda: club.clock() + 5000)) as other:
        other.players.select(club.players.find("Åse"))
        rounds.append(play(seat(other, "Åse", "play")).played)
        write_backup(other, tmp_path / "backup")
    for _ in range(2):
        restore_backup(club, tmp_path / "backup")
        assert club.players.find("Åse").play_rating == rated_by(rounds)
    assert [played.play_rating for played in club.history()] == [played.play_rating for played in rounds]


def test_two_players_made_one_keep_the_rounds_of_both(club):
    rounds = [play(seat(club, name, "play"), misses).played for name, misses in (("Åse", 0), ("Aase", 3))]
    club.players.merge(club.players.find("Åse"), club.players.find("Aase"))
    assert club.players.find("Åse").play_rating == rated_by(rounds)
