import chess
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.logic.position.typed import type_key
from game.logic.round.challenge import Challenge
from game.logic.round.hand import tapped
from game.logic.round.record import replay
from game.logic.round.round import MAX_EDITS, Round
from game.logic.round.round_view import Phase

CHALLENGE = Challenge("4k3/8/8/8/8/8/8/4K3 w - - 0 1", 5, "classic")


def in_recall():
    current = Round(CHALLENGE, 0)
    current.advance(1500)
    current.end_study(2500)
    return current


def test_a_late_frame_neither_takes_nor_adds_study_time():
    current = Round(CHALLENGE, 0)
    current.advance(4000)
    current.advance(8999)
    assert current.phase is Phase.STUDY
    current.advance(9400)
    assert (current.phase, current.study_ms) == (Phase.RECALL, 5000)


def test_done_records_the_real_time_and_solving_starts_there():
    record = in_recall().submit(6000)
    assert (record.study_ms, record.solve_ms) == (1000, 3500)


@pytest.mark.parametrize(
    ("in_hand", "just_picked", "left", "then_in_hand"),
    [
        ("K", True, {}, "K"),
        ("K", False, {}, "K"),
        (None, False, {}, "K"),
        ("q", False, {}, "K"),
        ("q", True, {0: "q"}, "q"),
    ],
)
def test_a_tap_on_a_piece(in_hand, just_picked, left, then_in_hand):
    assert tapped("K", in_hand, just_picked) == (left.get(0, ""), then_in_hand)


def test_undo_steps_back_through_moves_and_clear():
    current = in_recall()
    current.put(0, "K", 0)
    current.put(1, "q", 0)
    current.move(0, 1, 0)
    current.clear(0)
    seen = []
    while current.can_undo:
        current.undo(0)
        seen.append(current.attempt)
    assert seen == [{1: "K"}, {0: "K", 1: "q"}, {0: "K"}, {}]


def test_leaving_counts_only_after_the_pieces_were_shown():
    assert Round(CHALLENGE, 0).abandon(100) is None
    current = in_recall()
    current.put(chess.E1, "K", 0)
    assert current.abandon(3000).score.accuracy == 0


def test_a_long_log_is_folded_without_losing_pieces():
    current = in_recall()
    current.put(5, "q", 0)
    for _ in range(2 * MAX_EDITS):
        current.put(0, tapped(current.attempt.get(0), "K", False)[0], 0)
    assert len(current.edits) == MAX_EDITS
    assert replay(current.edits) == {5: "q"}


def typed(keys):
    pending, placed = "", []
    for key in keys:
        pending, change = type_key(pending, key)
        placed += [change] if change else []
    return placed


def test_typed_placement():
    assert typed("Ke1pb7bb2BB3") == [(chess.E1, "K"), (chess.B7, "p"), (chess.B2, "b"), (chess.B3, "B")]
    assert typed("KQd1 Kz1 Ke9 e4") == [(chess.D1, "Q")]


@given(st.text(max_size=30))
def test_typing_recovers_from_anything(noise):
    assert typed(f"{noise}Ke1")[-1] == (chess.E1, "K")


def test_nothing_can_be_placed_while_the_position_is_shown():
    current = Round(CHALLENGE, 0)
    current.advance(1500)
    current.put(chess.E1, "K", 2000)
    assert (current.attempt, current.edits, current.can_undo) == ({}, [], False)
