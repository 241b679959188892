"""Following moves: the score, where the thread was lost, and how deep the next line is."""

from collections import Counter

import chess

from game.logic.position.fen import Placement, piece_type
from game.logic.position.moves import MoveLine
from game.logic.round.scoring import Score, score_of

MIN_DEPTH, FIRST_DEPTH, MAX_DEPTH = 1, 3, 20
"""In half-moves."""


def differences(first: Placement, second: Placement) -> set[chess.Square]:
    return {square for square, _ in first.items() ^ second.items()}


def score_changes(start: Placement, end: Placement, attempt: Placement) -> Score:
    """Only the squares that should have changed count. Each piece disturbed elsewhere is an extra."""
    changed, wrong = differences(start, end), differences(end, attempt)
    if not changed:
        raise ValueError("the moves change nothing")
    kinds = {square: piece_type(end.get(square) or start[square]) for square in changed}
    shown, held = Counter(kinds.values()), Counter(kinds[square] for square in changed - wrong)
    # A piece that was moved is both gone and stray, and counts once.
    gone, stray = (Counter(board[at] for at in wrong - changed if at in board) for board in (end, attempt))
    return score_of(shown, held, (gone | stray).total())


def lost_at(line: MoveLine, attempt: Placement) -> int | None:
    """The index of the first move that the attempt misses; None if it errs only where no move went.

    A wrong square is blamed on the last move that took from it what the player left there, or else on
    the last move that touched it.
    """
    plies, blamed = line.plies, []
    for square in differences(plies[-1].after, attempt):
        touched = [n for n, ply in enumerate(plies) if ply.before.get(square) != ply.after.get(square)]
        missed = [n for n in touched if plies[n].before.get(square) == attempt.get(square)]
        blamed += (missed or touched)[-1:]
    return min(blamed, default=None)


def next_depth(depth: int, length: int, accuracy: int) -> int:
    """After a line of this length. Holding a shorter one proves nothing, and nor does losing a longer one.

    The steps up and down are equal, so that it settles where every other line is held.
    """
    if accuracy == 100:
        return min(MAX_DEPTH, depth + (length >= depth))
    return max(MIN_DEPTH, depth - (1 if accuracy else 2) * (length <= depth))
