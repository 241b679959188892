"""What a tap means during recall, in the window and on a live room's page."""

import chess

from game.logic.commands import Put
from game.logic.position.fen import PIECE_LETTERS
from game.logic.round.round_view import RoundView

PROMOTIONS = "qrbn"


def tiles_of(current: RoundView) -> str:
    """The palette's pieces, in an order that tells nothing of the position."""
    return "".join(letter for letter in PIECE_LETTERS if letter in current.palette)


def tapped(standing: str | None, in_hand: str | None, just_picked: bool) -> tuple[str, str | None]:
    """What a tap leaves on its square, and in the hand. It places a piece, or takes up the one standing.

    Only another piece that was just picked from the palette replaces a placed one.
    """
    if standing and not (just_picked and in_hand not in (None, standing)):
        return "", standing
    return in_hand or "", in_hand


def tap_on(
    current: RoundView, square: chess.Square, in_hand: str | None, just_picked: bool
) -> tuple[Put | None, str | None]:
    """The change that a tap asks for, if any, and what is in the hand once the square has changed."""
    standing = current.board.get(square)
    if not standing and (shadow := dict(current.hints).get(square)):
        return Put(square, shadow), in_hand
    if square in current.fixed or not (in_hand or standing):
        return None, in_hand
    left, in_hand = tapped(standing, in_hand, just_picked)
    return Put(square, left), in_hand


def could_promote(origin: chess.Square, target: chess.Square, white: bool) -> bool:
    """Whether the move would be a promotion, were it a pawn's."""
    ranks = chess.square_rank(origin), chess.square_rank(target)
    return chess.square_distance(origin, target) == 1 and ranks == ((6, 7) if white else (1, 0))
