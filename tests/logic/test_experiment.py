"""The memory test's correction for guessing, its intervals and its verdicts."""

from itertools import islice
from random import Random
from statistics import fmean

import pytest

from game.logic.experiment.boards import Board, group_boards, in_own_order, scatter
from game.logic.experiment.findings import GapVerdict, group_finding, is_whole, own_finding
from game.logic.experiment.guessing import recall
from game.logic.experiment.intervals import OF_A_GROUP, OF_A_PLAYER, Spread, margin_of
from game.logic.position.fen import fen_of, placement_of
from game.logic.round.challenge import Condition, Skill
from game.storage.decks.pack import with_count
from tools.simulated_guessers import GAP_OF_THREE, NO_GAP, SIX, remembering, share_found, taken

BOARDS = group_boards("task", with_count)
GUESSES = ["6k1/5pp1/8/8/8/8/5PP1/6K1", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"]


def holding(play, scattered):
    """A player who has so many pieces right on each board in turn, and none wrong."""
    counts = {Condition.PLAY: iter(play), Condition.SCATTERED: iter(scattered)}
    return lambda board, _: dict(islice(placement_of(board.fen).items(), next(counts[board.condition])))


@pytest.mark.parametrize("guess", GUESSES)
def test_a_guess_earns_nothing_over_all_boards_of_a_kind(guess):
    def mean(fens, kind):
        return fmean(recall(Board(fen, kind), [guess], with_count).pieces for fen in fens)

    rng, played = Random(1), [position.fen for position in with_count(25)]
    assert mean(played, Condition.PLAY) == pytest.approx(0, abs=1e-9)
    assert mean([scatter(fen, rng) for fen in played * 3], Condition.SCATTERED) == pytest.approx(0, abs=0.15)


@pytest.mark.parametrize("board", BOARDS[:2])
@pytest.mark.parametrize("count", [0, 5, 24])
def test_a_remembered_piece_counts_one(board, count):
    attempt = fen_of(dict(islice(placement_of(board.fen).items(), count)))
    assert recall(board, [attempt], with_count).pieces == count


@pytest.mark.parametrize("habit", NO_GAP)
def test_a_player_without_a_gap_is_seldom_told_of_one(habit):
    # Pure memory comes near the limit, and a hundred tests cannot tell 4 % from 5 %.
    assert (
        share_found(NO_GAP[habit], 1000 if habit.endswith(("2 of each kind", "4 of each kind")) else 100)
        <= 0.05
    )


def test_a_true_gap_is_found():
    assert share_found(GAP_OF_THREE["7 against 4"], 100) > 0.35
    assert share_found(remembering(12, 3), 40) > 0.85


def test_a_class_that_shares_one_habit_shares_its_luck():
    assert share_found(SIX, 40, pupils=8) <= 0.05
    assert share_found(GAP_OF_THREE["7 against 4"], 20, pupils=8) > 0.8


@pytest.mark.parametrize(
    ("play", "scattered", "verdict"),
    [
        ((14, 12, 10, 12), (4, 2, 3, 3), GapVerdict.CLEAR),
        ((2, 3, 2, 3), (12, 14, 12, 13), GapVerdict.REVERSED),
        ((2, 9, 4, 7), (4, 2, 6, 3), GapVerdict.UNCLEAR),
        ((0, 0, 0, 0), (0, 0, 0, 0), GapVerdict.UNCLEAR),
        ((26, 26, 26, 26), (26, 26, 26, 26), GapVerdict.UNCLEAR),
    ],
)
def test_the_verdict(play, scattered, verdict):
    finding = own_finding(taken(BOARDS, holding(play, scattered), Random(1)), with_count)
    assert (finding.verdict, finding.gap.mean) == (verdict, fmean(play) - fmean(scattered))


@pytest.mark.parametrize(
    ("spreads", "margin"),
    [([(1, 3)], 3.182), ([(2, 3), (2, 3)], 2 * 2.447), ([(1, 23)], 2.069), ([(1, 3), (0, 3)], 3.182)],
)
def test_a_margin_is_students(spreads, margin):
    assert margin_of([Spread(*spread) for spread in spreads], OF_A_GROUP) == pytest.approx(margin, abs=0.01)


def test_a_players_margin_is_one_sided_and_no_run_of_four_lucky_calls_passes_it_too_often():
    assert margin_of([Spread(2, 3), Spread(2, 3)], OF_A_PLAYER) == pytest.approx(2 * 1.943)
    for share in (percent / 100 for percent in range(1, 100)):
        luck = Spread(0, 3, share / (1 - share) / 4)
        assert margin_of([luck], OF_A_PLAYER) >= 1 or share**4 <= 0.05


def test_fewer_than_three_pupils_get_no_interval():
    skills = [Skill.CLUB] * 2 + [Skill.BEGINNER] * 3
    tests = [taken(BOARDS, holding([9] * 4, [2] * 4), Random(1), skill) for skill in skills]
    assert group_finding(tests[:2], with_count).everybody.verdict is GapVerdict.TOO_FEW
    levels = group_finding(tests, with_count).by_skill
    assert list(levels) == [Skill.BEGINNER, Skill.CLUB]
    assert levels[Skill.CLUB].play == ((9, None), (9, 9))
    assert levels[Skill.BEGINNER].play.estimate.margin > 0


def test_a_test_is_whole_with_one_board_of_a_kind_left_but_not_two():
    records = taken(BOARDS, SIX, Random(1))
    left = [record._replace(abandoned=True) for record in records]
    assert is_whole([*left[:2], *records[2:]])
    assert not is_whole([*left[:3], *records[3:]])
    assert not is_whole(records[:-1])


def test_a_tasks_id_fixes_its_boards_and_a_run_their_order():
    assert BOARDS == group_boards("task", with_count) != group_boards("other", with_count)
    armies = [sorted(placement_of(board.fen).values()) for board in BOARDS]
    assert (armies[::2], list(map(len, armies[::2]))) == (armies[1::2], [24, 25, 25, 26])
    orders = {tuple(in_own_order(BOARDS, f"pupil {number}")) for number in range(24)}
    assert len(orders) == 24
    assert all(sorted(order) == sorted(BOARDS) for order in orders)
