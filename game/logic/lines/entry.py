"""The move that a player means by two squares, or by typed keys."""

import re
from collections.abc import Sequence

import chess

_SILENT = re.compile(r"[xX:=+#!?\s-]")
_CASTLING = str.maketrans("0o", "OO")
ENGLISH_LETTERS = "KQRBN"


def moves_between(board: chess.Board, origin: chess.Square, target: chess.Square) -> list[chess.Move]:
    """Four for a promotion. A king castles if it is put on its rook, or where castling leaves it."""
    if found := [
        move for move in board.legal_moves if (move.from_square, move.to_square) == (origin, target)
    ]:
        return found
    try:
        return [board.find_move(origin, target)]
    except ValueError:
        castlings = board.generate_castling_moves(chess.BB_SQUARES[origin])
        file = chess.square_file(target) if chess.square_rank(target) == chess.square_rank(origin) else None
        return [move for move in castlings if file == (6 if board.is_kingside_castling(move) else 2)]


def piece_named(key: str, letters: Sequence[str]) -> str:
    """The English letter for a key. `letters` are the language's own, in the order of the English ones."""
    return dict(zip(letters, ENGLISH_LETTERS, strict=True)).get(key.upper(), key.upper())


def _spellings(board: chess.Board, move: chess.Move, letters: Sequence[str]) -> set[str]:
    san = _SILENT.sub("", board.san(move))
    # A piece's file, rank or square may be given where no other piece could go there.
    origin, target = move.uci()[:2], move.uci()[2:]
    wordy = {f"{san[0]}{start}{target}" for start in (*origin, origin) if san[0] in ENGLISH_LETTERS}
    own = str.maketrans(dict(zip(ENGLISH_LETTERS, letters, strict=True)))
    # An English letter serves too, unless the language gives it to another piece, as French does with R.
    english = all(piece_named(key, letters) == key for key in san if key in ENGLISH_LETTERS)
    written = {san, *wordy}
    return {move.uci(), *(text.translate(own) for text in written), *(written if english else ())}


def typed_moves(
    board: chess.Board, text: str, letters: Sequence[str] = ENGLISH_LETTERS
) -> tuple[chess.Move | None, set[chess.Move]]:
    """The move that the text spells, in SAN or by its squares, and all that it is the start of.

    Capitals matter only where they tell a piece from a file, as a bishop from the b-pawn.
    """
    keys = _SILENT.sub("", text).translate(_CASTLING)
    spelled = [
        (spelling, move) for move in board.legal_moves for spelling in _spellings(board, move, letters)
    ]
    for fold in (str, str.lower):
        if begun := {move for spelling, move in spelled if fold(spelling).startswith(fold(keys))}:
            whole = {move for spelling, move in spelled if fold(spelling) == fold(keys)}
            return whole.pop() if len(whole) == 1 else None, begun
    return None, set()
