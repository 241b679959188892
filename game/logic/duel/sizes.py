"""How a seat's boards grow and shrink, so that a match between unequals stays close."""

from collections.abc import Sequence

from game.logic.duel.marks import BoardMark
from game.logic.round.challenge import MAX_PIECES, MIN_PIECES

_MOST_SHED = 2
_FOR_A_CLEAR_LEAD = 3


def next_size(mark: BoardMark, won: bool, lead: int, others: Sequence[BoardMark]) -> int:
    """The size after a board. `lead` is the seat's wins, less those of the best of the others.

    One board moves the sizes little and a clear lead much, so that a board thrown away buys little.
    """
    largest = max((other.pieces for other in others), default=mark.pieces)
    if not won:
        return _stepped(mark, -min(max(0, mark.slips - (lead >= 0)), _MOST_SHED))
    if lead > 0:
        return _stepped(mark, _FOR_A_CLEAR_LEAD if lead > 1 else mark.pieces <= largest)
    all_perfect = not any(one.slips for one in (mark, *others))
    return _stepped(mark, lead == 0 and all_perfect and mark.pieces < largest)


def size_after_match(marks: Sequence[BoardMark], won: bool) -> int:
    """The size after a match at one size: one more after a clean win, and one fewer after a messy loss."""
    # An empty board says nothing of a memory.
    excess = sum(mark.slips - 1 for mark in marks if mark.correct)
    return _stepped(marks[-1], excess < 0 if won else -(excess > 0))


def _stepped(mark: BoardMark, step: int) -> int:
    return min(MAX_PIECES, max(MIN_PIECES, mark.pieces + step))
