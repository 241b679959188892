"""The Journey's stars, and its unusual boards on their way through storage."""

import csv
import io
import json
from contextlib import closing

import pytest

from game.club import Club
from game.club.train.progress import Progress
from game.i18n import translator
from game.logic.journey import progress
from game.logic.journey.levels import LEVELS, WORLDS, level_at
from game.logic.leaderboard.boards import LEADERBOARDS
from game.logic.modes.journey import Journey
from game.logic.players.achievements import level_key, star_total
from game.logic.players.player import Settings, settings_from
from game.logic.players.rating import Rating, rate
from game.logic.position.fen import placement_of
from game.logic.round.round import COUNTDOWN_MS
from tests.support.rounds import play, seat


def play_level(session, number, misses=(0, 0, 0), longer_look=False):
    session.start_with(lambda data: Journey(data, level_at(number), longer_look))
    return [play(session, missed).played.record.challenge for missed in misses]


def earned(session):
    return session.profile.club.training.achievements(session.profile.player.id)


def open_levels(achievements):
    return [level.number for level in LEVELS if progress.is_open(achievements, level)]


@pytest.mark.parametrize(
    ("misses", "stars"), [((0, 0, 0), 3), ((0, 0, 1), 2), ((1, 1, 1), 2), ((2, 2, 2), 1), ((2, 2, 3), 0)]
)
def test_stars_follow_the_mean_accuracy(session, misses, stars):
    play_level(session, 12, misses)
    assert session.summary.ending.stars == star_total(earned(session)) == stars
    assert progress.is_open(earned(session), level_at(13)) == bool(stars)


def test_a_peek_at_one_board_costs_the_third_star(session):
    play_level(session, 1, (0, 0))
    current = session.begin_round(0)
    current.advance(COUNTDOWN_MS)
    current.end_study(3000)
    current.peeked = current.challenge.rules.may_peek
    current.put(*placement_of(current.challenge.fen).popitem(), 4000)
    session.submit(5000)
    assert progress.stars(earned(session), level_at(1)) == 2


def test_a_worse_try_takes_no_star_away(session):
    for misses in ((0, 0, 0), (0, 0, 1), (1, 1, 1)):
        play_level(session, 1, misses)
    assert progress.stars(earned(session), level_at(1)) == 3


def test_a_level_left_early_is_neither_passed_nor_failed(session):
    play_level(session, 1, (0, 0))
    session.stop_run()
    assert not earned(session)


def test_two_failures_offer_a_longer_look_until_the_level_is_passed(session):
    seconds = [play_level(session, 1, (1, 1, 1), longer_look=True)[0].seconds for _ in range(3)]
    assert seconds == [10, 10, 20]
    assert star_total(earned(session)) == 0
    assert not progress.offers_longer_look(earned(session), level_at(2))
    assert play_level(session, 1, (1, 1, 1))[0].seconds == 10
    assert [play_level(session, 1, longer_look=True)[0].seconds for _ in range(2)] == [20, 10]


def test_what_is_open_and_what_a_jump_gives():
    assert open_levels({}) == [1, 10, 20, 30, 40, 50, 60]
    assert open_levels({level_key(1): 1})[:3] == [1, 2, 10]
    jumped = {level_key(20): 1}
    assert open_levels(jumped) == [*range(1, 22), 30, 40, 50, 60]
    assert progress.current_level(jumped).number == 21
    assert progress.worlds_finished(jumped) == (WORLDS[1],)
    assert progress.rewards_earned(jumped) == (WORLDS[1].reward,)
    assert progress.current_level({level_key(60): 3}).number == 60


def test_settings_that_were_stored_with_a_level_still_load():
    assert settings_from({"level": 12, "longer_look": True, "volume": 3}) == Settings(volume=3)


def test_every_level_and_world_has_its_words():
    english = translator("en")
    texts = [text for level in LEVELS for text in (level.title, level.sentence, level.world.title)]
    assert all(english(text) != text.key and len(english(text)) <= 64 for text in texts)


def test_the_whole_journey_counts_for_nothing_else_and_survives_export_and_backup(tmp_path, run):
    with closing(Club(tmp_path)) as club:
        session = seat(club, "Åse")
        rating = session.profile.player.rating
        shown = [each for level in LEVELS for each in play_level(session, level.number, (0, 0, 1))]
        assert [each.palette for each in shown[::3]] == [level.palette for level in LEVELS]
        assert session.profile.player.rating == rating
        assert not any(club.leaderboards.read().entries(name) for name in LEADERBOARDS)
        assert not any(club.training.card(session.profile.player.id, each.fen) for each in shown)
        assert Progress(club, session.profile.player).streaks.current == 1
        stars = earned(session)
        assert progress.worlds_finished(stars) == WORLDS
        assert not earned(seat(club, "Bo"))
        assert not club.notices
    history = json.loads(run("history", "--format", "json")[1])
    assert [(row["position"], row["pieces"]) for row in history] == [
        (each.fen, each.pieces) for each in shown
    ]
    assert [row["accuracy"] for row in history[:3]] == [100, 100, 0]
    assert len(list(csv.DictReader(io.StringIO(run("history", "--format", "csv")[1])))) == 180
    copy = ("--data-dir", tmp_path / "copy")
    assert run("backup", tmp_path / "all.backup")[::2] == (0, "")
    assert run("restore", tmp_path / "all.backup", *copy)[::2] == (0, "")
    assert json.loads(run("history", "--format", "json", *copy)[1]) == history
    with closing(Club(tmp_path / "copy")) as club:
        assert earned(seat(club, "Åse")) == stars
        assert [played.record.challenge for played in club.history()] == shown


@pytest.mark.parametrize("number", [1, 23, 46, 60])
def test_generate_prints_the_boards_of_a_game_with_that_seed(tmp_path, run, number):
    with closing(Club(tmp_path, seed=7)) as club:
        played = [challenge.fen for challenge in play_level(seat(club), number)]
    assert run("generate", "--level", number, "--seed", 7) == (0, "\n".join(played) + "\n", "")
    many = run("generate", "--level", number, "--seed", 7, "--count", 30)[1].splitlines()
    assert (len(many), many[:3]) == (30, played)


@pytest.mark.parametrize("number", [1, 10, 46])
def test_a_board_without_both_kings_can_be_rated_and_tried_again(session, number):
    first = play_level(session, number, (1,))[0]
    assert rate(Rating(), first.pieces, 10, 0).value < rate(Rating(), first.pieces, 10, 100).value
    session.retry()
    again = play(session).played.record
    assert (again.challenge.fen, again.challenge.palette, again.score.accuracy) == (
        first.fen,
        first.palette,
        100,
    )
    assert len(session.mode.records) == 1
