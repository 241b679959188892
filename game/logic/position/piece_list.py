"""A position in words."""

import chess

from game.logic.message import Message, message
from game.logic.position.fen import PIECE_LETTERS, Placement, piece_type


def piece_list(placement: Placement, colour: chess.Color) -> list[tuple[Message, list[str]]]:
    """One side's pieces from king to pawns, each type with its squares."""
    rows = []
    for letter in PIECE_LETTERS[:6] if colour else PIECE_LETTERS[6:]:
        if squares := sorted(
            chess.square_name(square) for square in placement if placement[square] == letter
        ):
            rows.append((message(f"piece.{piece_type(letter)}" + "s" * (len(squares) > 1)), squares))
    return rows
