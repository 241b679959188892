"""Whether a position holds a pattern. Each test looks at White; `for_either_side` tries Black too."""

from collections.abc import Callable
from itertools import combinations

import chess

from game.logic.position.chunks import find_chunks

Test = Callable[[chess.Board], bool]
LAST_OPENING_MOVE = 16
_HOME = chess.BaseBoard().piece_map()


def for_either_side(test: Test, board: chess.Board) -> bool:
    return test(board) or test(board.mirror())


def _white(board: chess.Board, kind: chess.PieceType) -> chess.SquareSet:
    return board.pieces(kind, chess.WHITE)


def _file(square: chess.Square) -> chess.Bitboard:
    return chess.BB_FILES[chess.square_file(square)]


def _files_beside(square: chess.Square) -> chess.Bitboard:
    return chess.shift_left(_file(square)) | chess.shift_right(_file(square))


def _guarded_by_pawns(board: chess.Board) -> chess.Bitboard:
    pawns = _white(board, chess.PAWN).mask
    return chess.shift_up_left(pawns) | chess.shift_up_right(pawns)


def castled(board: chess.Board) -> bool:
    """King on g1 or h1, with no rook shut in, behind three pawns of which one at most has stepped up."""
    pawns, wing = _white(board, chess.PAWN), chess.BB_FILE_F | chess.BB_FILE_G | chess.BB_FILE_H
    home, stepped = pawns & wing & chess.BB_RANK_2, pawns & wing & chess.BB_RANK_3
    covered = home | chess.shift_down(stepped.mask)
    hidden = board.king(chess.WHITE) in (chess.G1, chess.H1) and chess.H1 not in _white(board, chess.ROOK)
    return hidden and len(home) >= 2 and len(covered) == 3


def both_castled(board: chess.Board) -> bool:
    return castled(board) and castled(board.mirror())


def guard_knight(board: chess.Board) -> bool:
    return castled(board) and chess.F3 in _white(board, chess.KNIGHT)


def fianchetto(board: chess.Board) -> bool:
    pawns = _white(board, chess.PAWN)
    return any(
        at + 8 in pawns and (at - 1 in pawns or at + 1 in pawns)
        for at in _white(board, chess.BISHOP) & (chess.BB_B2 | chess.BB_G2)
    )


def chain(board: chess.Board) -> bool:
    pawns = _white(board, chess.PAWN).mask
    return any(pawns & step(pawns & step(pawns)) for step in (chess.shift_up_left, chess.shift_up_right))


def doubled_pawns(board: chess.Board) -> bool:
    pawns = _white(board, chess.PAWN)
    return bool(pawns & chess.shift_up(pawns.mask))


def passed_pawn(board: chess.Board) -> bool:
    """One that is over the middle, where it stands out."""
    return any(
        not (board.pawns & (_file(at) | _files_beside(at) & board.occupied_co[chess.BLACK]))
        >> (at // 8 + 1) * 8
        for at in _white(board, chess.PAWN)
        if at >= chess.A5
    )


def isolated_pawn(board: chess.Board) -> bool:
    """One that is not at the edge, so that it has an empty file on each side."""
    pawns = _white(board, chess.PAWN)
    inner = pawns & ~(chess.BB_FILE_A | chess.BB_FILE_H)
    return any(len(pawns & (_file(at) | _files_beside(at))) == 1 for at in inner)


def islands(board: chess.Board) -> bool:
    """Two groups that are each at least two files wide."""
    files = "".join("P" if _white(board, chess.PAWN) & file else " " for file in chess.BB_FILES)
    return sum(len(group) > 1 for group in files.split()) > 1


def outpost(board: chess.Board) -> bool:
    return any(at >= chess.A5 for at in _white(board, chess.KNIGHT) & _guarded_by_pawns(board))


def open_file(board: chess.Board) -> bool:
    return any(
        not board.pawns & _file(at) and len(board.attacks(at) & _file(at)) >= 5
        for at in _white(board, chess.ROOK)
    )


def seventh_rank(board: chess.Board) -> bool:
    return bool(_white(board, chess.ROOK) & chess.BB_RANK_7)


def connected_rooks(board: chess.Board) -> bool:
    rooks = _white(board, chess.ROOK) & chess.BB_RANK_1
    return any(second in board.attacks(first) for first, second in combinations(rooks, 2))


def bishop_pair(board: chess.Board) -> bool:
    bishops = _white(board, chess.BISHOP)
    return bool(bishops & chess.BB_LIGHT_SQUARES and bishops & chess.BB_DARK_SQUARES)


def battery(board: chess.Board) -> bool:
    placement = {at: piece.symbol() for at, piece in board.piece_map().items()}
    return any(chunk.kind == "battery" for chunk in find_chunks(placement))


def pin(board: chess.Board) -> bool:
    return any(
        board.is_pinned(chess.BLACK, at)
        for at in chess.scan_forward(board.occupied_co[chess.BLACK] & ~board.kings)
    )


def _officers(board: chess.Board) -> chess.Bitboard:
    return board.occupied & ~board.pawns & ~board.kings


def endgame(board: chess.Board) -> bool:
    officers = _officers(board)
    return bool(board.pawns) and all((officers & side).bit_count() <= 2 for side in board.occupied_co)


def rook_ending(board: chess.Board) -> bool:
    return _officers(board) == board.rooks and all(
        (board.rooks & side).bit_count() == 1 for side in board.occupied_co
    )


def minor_ending(board: chess.Board) -> bool:
    light_pieces = board.knights | board.bishops
    return _officers(board) == light_pieces and all(light_pieces & side for side in board.occupied_co)


def middlegame(board: chess.Board) -> bool:
    """Both queens are on, each with at least two helpers."""
    armed = all(
        board.queens & side and (_officers(board) & side).bit_count() >= 3 for side in board.occupied_co
    )
    return armed and board.fullmove_number > LAST_OPENING_MOVE


def opening(board: chess.Board) -> bool:
    """An early move, with half of the pieces where they started."""
    at_home = sum(_HOME.get(at) == piece for at, piece in board.piece_map().items())
    return board.fullmove_number <= LAST_OPENING_MOVE and 2 * at_home >= board.occupied.bit_count()
