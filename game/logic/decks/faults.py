"""Why a position could not stand on the board in a game of chess."""

import chess

from game.logic.message import Message, message


def fault_in(fen: str) -> Message | None:
    """The first thing that makes a position impossible, if anything does."""
    board = chess.Board(fen)
    status = board.status()
    if any(len(board.pieces(chess.KING, side)) != 1 for side in chess.COLORS):
        return Message("editor.kings")
    if stray := board.pawns & chess.BB_BACKRANKS:
        return message("editor.pawn", square=chess.square_name(chess.lsb(stray)))
    if status & chess.STATUS_TOO_MUCH_MATERIAL:
        return Message("editor.too_many")
    if chess.square_distance(*chess.SquareSet(board.kings)) == 1:
        return Message("editor.touching")
    if status & chess.STATUS_OPPOSITE_CHECK:
        return Message("editor.opposite")
    if status & chess.STATUS_IMPOSSIBLE_CHECK:
        return Message("editor.bad_check")
    return None
