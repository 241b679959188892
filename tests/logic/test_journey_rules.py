"""The Journey's rules: a full board, the magpie, near misses, and simulated children from end to end."""

from itertools import groupby
from random import Random

import chess
import pytest

from game.logic.commands import Clear, Done, Move, Put, Undo
from game.logic.journey import progress
from game.logic.journey.help import Help, is_near_miss
from game.logic.journey.levels import LEVELS, WORLDS
from game.logic.position.fen import fen_of, placement_of
from game.logic.round.challenge import Challenge, Rules
from game.logic.round.record import RoundRecord, replay
from game.logic.round.round import Round
from tests.support.pupil import Pupil


def board(words):
    return {chess.parse_square(word[1:]): word[0] for word in words.split()}


def puts(words):
    return [Put(*each) for each in board(words).items()]


def recall(words, *commands, **more):
    current = Round(Challenge(fen_of(board(words)), 5, "journey", Rules(capped=True), **more), 0, False)
    for command in (Done(), *commands):
        current.obey(command, 0)
    return current


@pytest.mark.parametrize(
    ("shown", "placed", "left"),
    [
        ("Ka1", "Ka1 Ka8 Kh1 Kh8", "Kh8"),
        ("Ka1 Pb2", "Ka1 Pb2 Kc3", "Kc3 Pb2"),
        ("Pa2 Pb2", "Pa2 Pb2 Pc2", "Pa2 Pc2"),
        ("Ka1 Pb2", "Ka1 Pb2 Qc3", "Ka1 Qc3"),
    ],
)
def test_a_further_piece_moves_one_and_one_undo_takes_that_back(shown, placed, left):
    *earlier, last = puts(placed)
    current = recall(shown, *earlier)
    before = dict(current.attempt)
    current.obey(last, 0)
    assert current.attempt == board(left)
    current.obey(Undo(), 0)
    assert current.attempt == before


def test_a_piece_on_its_shadow_is_the_last_to_make_room():
    current = recall("Pa2 Pb2", *puts("Ph4 Pa2 Pb2"), hints=((chess.A2, "P"), (chess.B2, "")))
    assert current.attempt == board("Pa2 Pb2")


@pytest.mark.parametrize("stolen", [(), (chess.A1, chess.B1)])
def test_no_commands_overfill_a_board_or_touch_what_the_magpie_left(stolen):
    rng, current = Random(1), recall("Ka1 Rb1 kc1 rd1", stolen=stolen)
    start, sizes = current.challenge.start, set()
    for _ in range(1500):
        square, other = rng.randrange(10), rng.randrange(10)
        commands = [Put(square, rng.choice("KRk")), Put(square, ""), Move(square, other), Undo(), Clear()]
        current.obey(rng.choices(commands, (8, 1, 2, 3, 0.3))[0], 0)
        sizes.add(len(current.attempt))
        assert start.items() <= current.attempt.items()
    assert sizes == set(range(len(start), 5))
    assert replay(current.edits, start) == current.attempt


@pytest.mark.parametrize(("placed", "accuracy"), [("", 0), ("Ka1", 50), ("Ka1 Rb2", 50), ("Ka1 Rb1", 100)])
def test_only_what_the_magpie_stole_counts(placed, accuracy):
    current = recall("Ka1 Rb1 kc1 rd1", *puts(placed), stolen=(chess.A1, chess.B1))
    assert current.submit(0).score.accuracy == accuracy


@pytest.mark.parametrize(
    ("shown", "placed", "near"),
    [
        ("Ka1", "Kb2", True),
        ("Ra3", "ra3", True),
        ("Ka1 Pb2", "Ka1", True),
        ("Pa2 Pb2 Pc2", "Pa3 Pb3 Pc3", True),
        ("Pa2 Pb2 Pc2", "Pb3", False),
        ("Ka1", "Ka1", False),
        ("Ka1", "Kc1", False),
        ("Ka1", "Pb1", False),
        ("Ka1", "", False),
    ],
)
def test_what_a_near_miss_is(shown, placed, near):
    record = RoundRecord(Challenge(fen_of(board(shown)), 5, "journey"), fen_of(board(placed)), 0, 0)
    assert is_near_miss(record) == near


@pytest.mark.parametrize("size", [1, 2, 3, 7, 24])
def test_the_last_hints_are_true_and_enough_for_a_star(size):
    asked = dict(list(placement_of(chess.STARTING_FEN).items())[:size])
    hints = dict(Help.MORE_HINTS.hints(asked, Random(size)))
    assert hints.keys() == asked.keys()
    assert 2 * len(hints.items() & asked.items()) >= size
    assert not Help.TIME.hints(asked, Random(size))


@pytest.mark.parametrize("holds", [1, 2, 3, 5])
def test_a_child_reaches_the_end_by_her_own_score_and_never_fails_four_times_running(holds):
    child = Pupil(holds, seed=holds)
    tries = child.travel()
    levels = {number: list(each) for number, each in groupby(tries, lambda each: each.level)}
    assert list(levels) == [level.number for level in LEVELS]
    assert max(map(len, levels.values())) <= 4
    assert all(each.accuracy >= 50 for each in tries if each.stars)
    assert max(each.stars for each in tries if each.helped) == 2
    assert progress.worlds_finished(child.achievements) == WORLDS


def test_a_strong_player_hardly_fails_and_can_jump_where_a_child_cannot():
    assert sum(not each.stars for each in Pupil(24, seed=1).travel()) <= 1
    strong, child = Pupil(9, seed=1), Pupil(3, seed=1)
    assert any(strong.try_level(LEVELS[29]).stars for _ in range(20))
    assert not any(child.try_level(LEVELS[29]).stars for _ in range(20))
    assert not child.achievements
