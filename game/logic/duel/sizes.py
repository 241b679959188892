"""How a seat's boards grow and shrink, so that a match between unequals stays close."""

from game.logic.duel.marks import BoardMark
from game.logic.round.challenge import MAX_PIECES, MIN_PIECES


def next_size(mark: BoardMark, won: bool, lead: int, all_perfect: bool) -> int:
    """The size after a board. `lead` is the seat's wins, less those of the best of the others."""
    if not won:
        # At most by half, so that a board thrown away buys little.
        step = -min(max(0, mark.slips - (lead >= 0)), mark.pieces // 2)
    elif lead > 0:
        step = 1 if mark.slips else 2
    else:
        step = int(all_perfect and lead == 0)
    return min(MAX_PIECES, max(MIN_PIECES, mark.pieces + step))


def next_settled_size(mark: BoardMark, won: bool, lead: int, all_perfect: bool) -> int:
    """The same where an earlier match has found the sizes: one piece at most, so that losing does not pay."""
    if won and lead > 0:
        step = int(lead > 1 and not mark.slips)
    else:
        step = max(-1, next_size(mark, won, lead, all_perfect) - mark.pieces) if lead <= 1 else 0
    return min(MAX_PIECES, mark.pieces + step)
