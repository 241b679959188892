"""Positions as the game handles them: which piece stands on which square."""

from collections.abc import Mapping
from typing import TypeAlias

import chess

Placement: TypeAlias = Mapping[chess.Square, str]
"""Pieces by square, each as its FEN letter. A placement need not be legal chess."""

PIECE_TYPES = ("king", "queen", "rook", "bishop", "knight", "pawn")
PIECE_LETTERS = "KQRBNPkqrbnp"
MAX_FEN_LENGTH = 200

_TYPE_OF_LETTER = dict(zip(PIECE_LETTERS, PIECE_TYPES * 2, strict=True))
_EXPAND = str.maketrans({str(run): "." * run for run in range(1, 9)})


class FenError(ValueError):
    """A text is not a FEN. The message names the cause on one line."""


def piece_type(letter: str) -> str:
    """The English name of a piece's type, as used in JSON output and message keys."""
    return _TYPE_OF_LETTER[letter]


def parse_fen(text: str) -> str:
    """Check a FEN from outside and return it in full. The placement field alone is enough."""
    if len(text) > MAX_FEN_LENGTH:
        raise FenError(f"a FEN has at most {MAX_FEN_LENGTH} characters")
    fields = " ".join(text.replace("\ufeff", "").split())
    if not fields.isascii():
        raise FenError(f"invalid character in fen: {fields!r}")
    try:
        return chess.Board(fields).fen()
    except ValueError as error:
        raise FenError(str(error)) from None


def board_field(fen: str) -> str:
    return fen.partition(" ")[0]


def white_to_move(fen: str) -> bool:
    return fen.split()[1:2] != ["b"]


def board_and_turn(fen: str) -> tuple[str, bool]:
    """What makes two FENs the same position of a deck."""
    return board_field(fen), white_to_move(fen)


def spelled_out(field: str) -> str:
    """A placement field, or one rank of it, with a dot for each empty square."""
    return field.translate(_EXPAND)


def is_eight_by_eight(field: str) -> bool:
    cells = spelled_out(field)
    return len(cells) == 71 and cells[8::9] == "/" * 7


def placement_of(fen: str) -> dict[chess.Square, str]:
    """The pieces of a FEN that is known to be well formed; see `parse_fen` for any other."""
    cells = spelled_out(board_field(fen)).replace("/", "")
    return {index ^ 56: letter for index, letter in enumerate(cells) if letter != "."}


def board_of(placement: Placement) -> chess.BaseBoard:
    board = chess.BaseBoard.empty()
    board.set_piece_map({square: chess.Piece.from_symbol(letter) for square, letter in placement.items()})
    return board


def fen_of(placement: Placement) -> str:
    """The placement field of a FEN."""
    return board_of(placement).board_fen()


def count_pieces(fen: str) -> int:
    return sum(map(str.isalpha, board_field(fen)))
