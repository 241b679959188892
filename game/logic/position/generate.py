"""Random positions that obey the rules of a real chess set."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

import chess

from game.logic.chance import take
from game.logic.round.challenge import MAX_PIECES, MIN_PIECES

MAX_TRIES = 200
_KING_TRIES = 12
_SET = [chess.PAWN] * 8 + [chess.KNIGHT, chess.BISHOP, chess.ROOK] * 2 + [chess.QUEEN]
_PAWN_SQUARES = chess.BB_ALL & ~chess.BB_BACKRANKS
_FALLBACK_ORDER = ("e2", "d1", "g1", "f1", "h1", "d2", "f2", "c2", "b1", "c1", "a1", "g2", "b2", "h2", "a2")

Army = tuple[Sequence[chess.PieceType], Sequence[chess.PieceType]]
"""The types beside the kings: Black's, then White's, so that a colour is an index."""
Shunned = Mapping[tuple[chess.Color, chess.PieceType], chess.Bitboard]
"""The squares that each kind of piece keeps off, as long as it has any other."""


def generate_position(pieces: int, rng: Random, max_tries: int = MAX_TRIES) -> str:
    """The FEN of a new legal position. After `max_tries` it is the trimmed opening set-up."""
    # The types are drawn once: drawing again with each try would favour pawns, which give few checks.
    return arrange(draw_army(pieces, rng), rng, max_tries) or fallback_position(pieces)


def varied_position(pieces: int, rng: Random) -> str:
    """A new legal position in which each type that the set still has is as likely as any other.

    It suits a question: in a position drawn piece by piece, "a pawn" would be right half of the time.
    """

    def draw(count: int) -> list[chess.PieceType]:
        box = Counter(_SET)
        for _ in range(count):
            box[take(list(+box), rng)] -= 1
        return list((Counter(_SET) - box).elements())

    black, white = map(draw, _split(pieces))
    return arrange((black, white), rng) or fallback_position(pieces)


def draw_army(pieces: int, rng: Random) -> Army:
    black, white = _split(pieces)
    return _draw_types(black, rng), _draw_types(white, rng)


def trimmed(army: Army, pieces: int) -> Army:
    """The part of an army that makes a smaller position."""
    black, white = _split(pieces)
    return army[chess.BLACK][:black], army[chess.WHITE][:white]


def arrange(
    army: Army, rng: Random, max_tries: int = MAX_TRIES, shunned: Shunned | None = None
) -> str | None:
    """Put these pieces and two kings on random squares; None if no try gave a legal position."""
    for _ in range(max_tries):
        board = _scatter(army, rng, shunned or {})
        if _add_kings(board, rng, shunned or {}) and board.is_valid():
            return board.fen()
    return None


def fallback_position(pieces: int) -> str:
    """The opening set-up, trimmed to the count."""
    black, white = _split(pieces)
    squares = [chess.parse_square(name) for name in _FALLBACK_ORDER]
    keep = {chess.E1, chess.E8, *squares[:white], *map(chess.square_mirror, squares[:black])}
    board = chess.Board.empty()
    board.set_piece_map({at: piece for at, piece in chess.BaseBoard().piece_map().items() if at in keep})
    return board.fen()


def _split(pieces: int) -> tuple[int, int]:
    if not MIN_PIECES <= pieces <= MAX_PIECES:
        raise ValueError(f"a position has {MIN_PIECES} to {MAX_PIECES} pieces, not {pieces}")
    return (pieces - 2) // 2, (pieces - 1) // 2


def _draw_types(count: int, rng: Random) -> list[chess.PieceType]:
    box = list(_SET)
    return [take(box, rng) for _ in range(count)]


def _random_square(allowed: chess.Bitboard, rng: Random, shunned: chess.Bitboard) -> chess.Bitboard:
    allowed = allowed & ~shunned or allowed
    while not (square := 1 << int(rng.random() * 64)) & allowed:
        pass
    return square


def _scatter(army: Army, rng: Random, shunned: Shunned) -> chess.Board:
    board = chess.Board.empty()
    by_type = [chess.BB_EMPTY] * 7
    free = chess.BB_ALL
    for color in chess.COLORS:
        free_before = free
        bishop_squares = chess.BB_ALL
        for kind in army[color]:
            keep_off = shunned.get((color, kind), chess.BB_EMPTY)
            if kind == chess.BISHOP:
                square = _random_square(free & bishop_squares, rng, keep_off)
                bishop_squares = (
                    chess.BB_DARK_SQUARES if square & chess.BB_LIGHT_SQUARES else chess.BB_LIGHT_SQUARES
                )
            else:
                square = _random_square(free & _PAWN_SQUARES if kind == chess.PAWN else free, rng, keep_off)
            by_type[kind] |= square
            free ^= square
        board.occupied_co[color] = free_before ^ free
    _, board.pawns, board.knights, board.bishops, board.rooks, board.queens, _ = by_type
    board.occupied = chess.BB_ALL ^ free
    return board


def _add_kings(board: chess.Board, rng: Random, shunned: Shunned) -> bool:
    """Try pairs of empty squares for the kings, and set the side to move."""
    free = chess.BB_ALL ^ board.occupied
    not_white, not_black = (shunned.get((color, chess.KING), chess.BB_EMPTY) for color in chess.COLORS)
    for _ in range(_KING_TRIES):
        white = chess.msb(_random_square(free, rng, not_white))
        black = chess.msb(
            _random_square(free & ~chess.BB_KING_ATTACKS[white] & ~(1 << white), rng, not_black)
        )
        occupied = board.occupied | 1 << white | 1 << black
        on_white = board.attackers_mask(chess.BLACK, white, occupied)
        on_black = board.attackers_mask(chess.WHITE, black, occupied)
        checkers = on_white | on_black
        if (on_white and on_black) or checkers.bit_count() > 1:
            continue
        kings = (black, white) if on_black else (white, black)
        if checkers and not _check_could_be_given(board, chess.msb(checkers), *kings):
            continue
        board.set_piece_at(white, chess.Piece(chess.KING, chess.WHITE))
        board.set_piece_at(black, chess.Piece(chess.KING, chess.BLACK))
        board.turn = not on_black
        return True
    return False


def _check_could_be_given(
    board: chess.Board, checker: chess.Square, checked_king: chess.Square, own_king: chess.Square
) -> bool:
    """Whether the checker has a square it could have come from with neither king in check."""
    before = chess.BaseBoard.copy(board)
    piece = before.remove_piece_at(checker)
    assert piece is not None
    before.set_piece_at(checked_king, chess.Piece(chess.KING, not piece.color))
    before.set_piece_at(own_king, chess.Piece(chess.KING, piece.color))
    if piece.piece_type == chess.PAWN:
        origins = chess.BB_SQUARES[checker + (-8 if piece.color else 8)] & _PAWN_SQUARES
    else:
        before.set_piece_at(checker, piece)
        origins = before.attacks_mask(checker)
        before.remove_piece_at(checker)
    for origin in chess.scan_forward(origins & ~before.occupied):
        before.set_piece_at(origin, piece)
        if not (
            before.is_attacked_by(piece.color, checked_king)
            or before.is_attacked_by(not piece.color, own_king)
        ):
            return True
        before.remove_piece_at(origin)
    return False
