"""The Journey's stars, and its unusual boards on their way through storage."""

import csv
import io
import json
from contextlib import closing
from functools import partial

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
from game.logic.round.challenge import Challenge
from game.logic.round.question import QuestionKind
from game.logic.round.round import COUNTDOWN_MS
from game.storage.checks import BadDataError
from game.storage.history import rules_format
from tests.support.rounds import achieve, play, seat


def play_level(session, number, misses=(0, 0, 0)):
    """A second try goes as the first did."""
    session.start_with(lambda data: Journey(data, level_at(number)))
    boards = []
    for missed in misses:
        boards.append((result := play(session, missed)).played.record.challenge)
        if result.second_try:
            play(session, missed)
    return boards


def help_in(boards):
    """The study time, and how many squares are marked and how many shadows shown on the first board."""
    first = boards[0]
    return first.seconds, len(first.hints), sum(bool(letter) for _, letter in first.hints)


LOST = (99, 99, 99)


def earned(session):
    return session.profile.club.training.achievements(session.profile.player.id)


def open_levels(achievements):
    return [level.number for level in LEVELS if progress.is_open(achievements, level)]


@pytest.mark.parametrize(
    ("misses", "stars"), [((0, 0, 0), 3), ((0, 0, 1), 2), ((0, 1, 0), 2), ((1, 1, 1), 1), ((2, 1, 2), 0)]
)
def test_stars_follow_the_mean_accuracy_in_which_the_question_counts_half(session, misses, stars):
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


def test_help_comes_by_time_and_then_by_hints_and_the_fourth_try_wins_a_star(session):
    tries = [(help_in(play_level(session, 21, LOST)), session.summary.ending.stars) for _ in range(4)]
    assert tries == [((14, 0, 0), 0), ((28, 0, 0), 0), ((28, 6, 2), 0), ((28, 6, 4), 1)]


def test_help_never_earns_the_third_star_but_the_next_try_has_none_and_may(session):
    play_level(session, 1, LOST)
    tries = [(play_level(session, 1)[0].seconds, session.summary.ending.stars) for _ in range(2)]
    assert tries == [(20, 2), (10, 3)]


def test_a_level_with_a_star_helps_too_and_counts_anew_after_each_win(session):
    achieve(session.profile, "failures 1", 5)
    achieve(session.profile, level_key(1), 3)
    for _ in range(2):
        tries = [(play_level(session, 1, LOST)[0].seconds, session.summary.ending.stars) for _ in range(4)]
        assert tries == [(10, 0), (20, 0), (20, 0), (20, 1)]
    assert star_total(earned(session)) == 3


def test_help_goes_on_to_a_new_level_and_fades_with_each_second_star(session):
    play_level(session, 21, LOST)
    play_level(session, 21, LOST)
    tries = [(21, (2, 2, 2)), (22, (0, 0, 0)), (23, (0, 0, 0)), (24, (0, 0, 0))]
    assert [help_in(play_level(session, *each)) for each in tries] == [
        (28, 6, 2),
        (28, 6, 2),
        (28, 0, 0),
        (15, 0, 0),
    ]


@pytest.mark.parametrize(("second", "counted"), [(0, 100), (2, 50)])
def test_a_near_miss_gets_one_second_try_and_the_better_counts(session, second, counted):
    play_level(session, 4, (0, 0))
    first = play(session, 1)
    assert first.second_try
    assert not session.summary
    again = play(session, second)
    assert again.played.record.challenge.fen == first.played.record.challenge.fen
    assert again.caption == first.caption
    assert not again.second_try
    assert [each.score.accuracy for each in session.summary.ending.boards] == [100, 100, counted]
    assert session.summary.ending.stars == 2


def test_from_the_third_world_a_near_miss_stands(session):
    play_level(session, 21, ())
    assert not play(session, 1).second_try


@pytest.mark.parametrize("level", [LEVELS[4], LEVELS[7], LEVELS[10]], ids=lambda level: level.palette)
def test_a_level_of_one_kind_of_piece_does_not_ask_which_piece_stood_here(session, level):
    session.start_with(partial(Journey, level=level))
    play(session)
    kind = session.mode.next_challenge(session.profile.player).question.kind
    assert kind is (QuestionKind.MOVED if level.palette == "Rr" else QuestionKind.GONE)


def test_questions_are_mixed_in_and_each_world_ends_with_the_magpie(session):
    for world in WORLDS[:3]:
        levels = [play_level(session, level.number) for level in world.levels]
        kinds = {each.question.kind for boards in levels for each in boards if each.question}
        assert kinds == set(QuestionKind)
        assert not any(each.stolen for boards in levels[:-1] for each in boards)
        thefts = [len(each.stolen) for each in levels[-1]]
        assert 0 < thefts[0] <= thefts[1] <= thefts[2] < world.levels[-1].pieces


def test_a_jump_takes_three_stars_and_one_that_falls_short_leaves_nothing(session):
    for misses in ((0, 0, 1), LOST, LOST, LOST, LOST):
        assert help_in(play_level(session, 10, misses)) == (12, 0, 0)
        assert (session.summary.ending.stars, session.summary.ending.prize, earned(session)) == (0, None, {})
    play_level(session, 10)
    assert progress.current_level(earned(session)).number == 11


def test_a_one_star_jump_of_an_earlier_release_keeps_its_star_and_its_prize(session):
    achieve(session.profile, level_key(20), 1)
    play_level(session, 20, LOST)
    assert progress.current_level(earned(session)).number == 21
    assert (star_total(earned(session)), progress.rewards_earned(earned(session))) == (1, (WORLDS[1].reward,))


@pytest.mark.parametrize("rules", ['{"stolen": "z9"}', '{"hinted": "h8"}', '{"marked": 3}'])
def test_stored_squares_that_do_not_fit_the_board_are_bad_data(rules):
    with pytest.raises(BadDataError, match="squares"):
        rules_format.squares_into(Challenge("8/8/8/8/8/8/8/K7", 5, "journey"), rules)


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
        for number in (10, 23):
            play_level(session, number - 1, LOST)
            play_level(session, number - 1, LOST)
        firsts = [play_level(session, level.number, (0, 0, 1))[0] for level in LEVELS]
        for level, first in zip(LEVELS, firsts, strict=True):
            assert set(first.palette) == set(first.to_place.values() if level.ends_world else level.palette)
        shown = [played.record.challenge for played in club.history()]
        assert [each for each in shown if each in firsts] == firsts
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
    assert placement_of(history[-1]["start"]) == shown[-1].start != {}
    assert [row["accuracy"] for row in history[12:15]] == [100, 100, 0]
    assert len(list(csv.DictReader(io.StringIO(run("history", "--format", "csv")[1])))) == len(shown) > 180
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
    first = play_level(session, number, LOST[:1])[0]
    assert rate(Rating(), first.pieces, 10, 0).value < rate(Rating(), first.pieces, 10, 100).value
    session.retry()
    again = play(session).played.record
    assert (again.challenge.fen, again.challenge.palette, again.score.accuracy) == (
        first.fen,
        first.palette,
        100,
    )
    assert len(session.mode.records) == 1
