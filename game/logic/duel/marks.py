"""How each seat did on a board, and who takes it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.logic.round.record import RoundRecord


class BoardMark(NamedTuple):
    """The figures of one seat's board, which all may know once it has turned over."""

    seat: int
    pieces: int
    correct: int
    """None count on a board of 0 %."""
    slips: int
    """The pieces that are not right, and those too many."""
    solve_ms: int


def mark_of(seat: int, record: RoundRecord) -> BoardMark:
    score = record.score
    return BoardMark(
        seat, record.challenge.pieces, score.accuracy and score.correct, score.wrong, record.solve_ms
    )


def _cleanest(marks: Sequence[BoardMark]) -> list[BoardMark]:
    scoring = [mark for mark in marks if mark.correct]
    fewest = min((mark.slips for mark in scoring), default=0)
    return [mark for mark in scoring if mark.slips == fewest]


def board_winners(marks: Sequence[BoardMark]) -> list[int]:
    """The fewest slips, whatever the board's size. 0 % wins nothing.

    Time decides only between boards of one size, since a small board often goes with a slow hand.
    """
    best = _cleanest(marks)
    return [
        mark.seat
        for mark in best
        if not any(other.pieces == mark.pieces and other.solve_ms < mark.solve_ms for other in best)
    ]


def decided_by_time(marks: Sequence[BoardMark]) -> list[int]:
    """The seats that share the fewest slips with another board of their size."""
    best = _cleanest(marks)
    return [mark.seat for mark in best if sum(other.pieces == mark.pieces for other in best) > 1]
