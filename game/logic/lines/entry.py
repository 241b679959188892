"""The move that a player means by two squares, or by typed keys."""

import re

import chess

_SILENT = re.compile(r"[xX:=+#!?\s-]")
_CASTLING = str.maketrans("0o", "OO")


def moves_between(board: chess.Board, origin: chess.Square, target: chess.Square) -> list[chess.Move]:
    """Four for a promotion. A king that is put on its rook castles."""
    if found := [
        move for move in board.legal_moves if (move.from_square, move.to_square) == (origin, target)
    ]:
        return found
    try:
        return [board.find_move(origin, target)]
    except ValueError:
        return []


def _spellings(board: chess.Board, move: chess.Move) -> set[str]:
    san = _SILENT.sub("", board.san(move))
    # A piece's file may be given where no other piece could go there.
    wordy = {f"{san[0]}{move.uci()[0]}{move.uci()[2:]}"} if san[0] in "QRN" else set()
    return {san, move.uci(), *wordy}


def typed_moves(board: chess.Board, text: str) -> tuple[chess.Move | None, set[chess.Move]]:
    """The move that the text spells, in SAN or by its squares, and all that it is the start of.

    Capitals matter only where they tell a bishop from the b-pawn.
    """
    keys = _SILENT.sub("", text).translate(_CASTLING)
    spelled = [(spelling, move) for move in board.legal_moves for spelling in _spellings(board, move)]
    for fold in (str, str.lower):
        if begun := {move for spelling, move in spelled if fold(spelling).startswith(fold(keys))}:
            whole = {move for spelling, move in spelled if fold(spelling) == fold(keys)}
            return whole.pop() if len(whole) == 1 else None, begun
    return None, set()
