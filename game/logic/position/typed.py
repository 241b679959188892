"""Typed placement: a FEN letter, a file and a rank, as in `Ke1` or `pb7`."""

from typing import NamedTuple

import chess

from game.logic.position.fen import PIECE_LETTERS
from game.logic.round.record import SquareChange


class Typed(NamedTuple):
    """The state of typed placement: the characters so far, or the finished placement."""

    pending: str = ""
    placed: SquareChange | None = None


def type_key(pending: str, key: str) -> Typed:
    """Add one character to what is typed so far. A piece letter out of turn starts again."""
    # The file comes first: after a piece, "b" is a file and not a black bishop.
    if len(pending) == 1 and key.lower() in chess.FILE_NAMES:
        return Typed(pending + key.lower())
    if len(pending) == 2 and key in chess.RANK_NAMES:
        return Typed("", (chess.parse_square(pending[1] + key), pending[0]))
    return Typed(key if len(key) == 1 and key in PIECE_LETTERS else "")


def type_square(pending: str, key: str) -> tuple[str, chess.Square | None]:
    """For a board whose pieces are moved: a file and a rank name a square, as in `e2` and then `e4`."""
    if pending in chess.FILE_NAMES and key in chess.RANK_NAMES:
        return "", chess.parse_square(pending + key)
    return key if key in chess.FILE_NAMES else "", None
