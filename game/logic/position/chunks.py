"""Chunks: the groups of pieces that a strong player remembers as one thing."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import chess

from game.logic.position.fen import Placement, board_of

MOST_CHUNKS = 8
Squares = tuple[chess.Square, ...]


class Chunk(NamedTuple):
    """A named group of pieces, such as a castled king or doubled rooks."""

    kind: str
    squares: Squares

    def held(self, original: Placement, attempt: Placement) -> int:
        return sum(attempt.get(square) == original[square] for square in self.squares)


def _own_view(square: chess.Square, colour: chess.Color) -> chess.Square:
    """A square given from White's side, mirrored if the colour is Black."""
    return square if colour else chess.square_mirror(square)


def _home_rank(colour: chess.Color) -> chess.Bitboard:
    return chess.BB_RANK_1 if colour else chess.BB_RANK_8


def _camp(colour: chess.Color) -> chess.Bitboard:
    return _home_rank(colour) | (chess.BB_RANK_2 if colour else chess.BB_RANK_7)


def _fianchettos(board: chess.BaseBoard, colour: chess.Color, free: chess.Bitboard) -> Iterator[Squares]:
    for bishop in (_own_view(chess.B2, colour), _own_view(chess.G2, colour)):
        pawn = bishop + (8 if colour else -8)
        if bishop in board.pieces(chess.BISHOP, colour) and pawn in board.pieces(chess.PAWN, colour):
            yield bishop, pawn


def _castled_kings(board: chess.BaseBoard, colour: chess.Color, free: chess.Bitboard) -> Iterator[Squares]:
    for wing, homes, rook in (((5, 6, 7), (6, 7), chess.F1), ((0, 1, 2), (0, 1, 2), chess.D1)):
        kings = [at for file in homes if (at := _own_view(file, colour)) in board.pieces(chess.KING, colour)]
        front = (_own_view(chess.square(file, rank), colour) for file in wing for rank in (1, 2))
        shield = [square for square in front if square in board.pieces(chess.PAWN, colour)]
        corner = _own_view(chess.H1 if 7 in wing else chess.A1, colour)
        # A king that has walked there shuts its rook in.
        if kings and len(shield) >= 2 and corner not in board.pieces(chess.ROOK, colour):
            beside = [
                square for square in board.pieces(chess.ROOK, colour) if square == _own_view(rook, colour)
            ]
            yield tuple(square for square in (kings[0], *shield, *beside) if free >> square & 1)


def _fianchetto_castles(
    board: chess.BaseBoard, colour: chess.Color, free: chess.Bitboard
) -> Iterator[Squares]:
    for castle in _castled_kings(board, colour, free):
        for bishop, pawn in _fianchettos(board, colour, free):
            if pawn in castle:
                yield *castle, bishop


def _lined_up(board: chess.BaseBoard, colour: chess.Color, first: chess.Square, second: chess.Square) -> bool:
    """Whether two pieces defend each other and are not both on their home rank."""
    at_home = _home_rank(colour) >> first & _home_rank(colour) >> second & 1
    return second in board.attacks(first) and first in board.attacks(second) and not at_home


def _doubled_rooks(board: chess.BaseBoard, colour: chess.Color, free: chess.Bitboard) -> Iterator[Squares]:
    return (
        pair for pair in combinations(board.pieces(chess.ROOK, colour), 2) if _lined_up(board, colour, *pair)
    )


def _batteries(board: chess.BaseBoard, colour: chess.Color, free: chess.Bitboard) -> Iterator[Squares]:
    camp = _camp(colour)
    for queen in board.pieces(chess.QUEEN, colour):
        for partner in board.pieces(chess.ROOK, colour) | board.pieces(chess.BISHOP, colour):
            # A queen and a bishop that are barely developed aim at nothing.
            undeveloped = camp >> queen & camp >> partner & board.bishops >> partner & 1
            if _lined_up(board, colour, queen, partner) and not undeveloped:
                line = (
                    board.attacks_mask(partner)
                    & chess.ray(queen, partner)
                    & board.rooks
                    & board.occupied_co[colour]
                )
                yield queen, partner, *(chess.scan_forward(line) if board.rooks >> partner & 1 else ())


def _pawn_chains(board: chess.BaseBoard, colour: chess.Color, free: chess.Bitboard) -> Iterator[Squares]:
    pawns = board.pieces_mask(chess.PAWN, colour) & free
    while pawns:
        chain = [chess.lsb(pawns)]
        for pawn in chain:
            linked = (
                chess.BB_PAWN_ATTACKS[chess.WHITE][pawn] | chess.BB_PAWN_ATTACKS[chess.BLACK][pawn]
            ) & pawns
            chain += [square for square in chess.scan_forward(linked) if square not in chain]
        pawns &= ~chess.SquareSet(chain).mask
        yield tuple(chain)


def _defended(board: chess.BaseBoard, colour: chess.Color, free: chess.Bitboard) -> Iterator[Squares]:
    officers = board.occupied_co[colour] & free & ~(board.pawns | board.kings | board.queens | _camp(colour))
    groups = ((piece, *(board.attackers(colour, piece) & free)) for piece in chess.scan_forward(officers))
    yield from sorted(groups, key=len, reverse=True)


_FINDERS = {
    "fianchetto_castle": _fianchetto_castles,
    "fianchetto": _fianchettos,
    "castled_king": _castled_kings,
    "battery": _batteries,
    "doubled_rooks": _doubled_rooks,
    "pawn_chain": _pawn_chains,
    "defended": _defended,
}


def find_chunks(placement: Placement) -> list[Chunk]:
    """The most distinctive groups first. A piece is in one group at most, so the outlines stay readable."""
    board, chunks, free = board_of(placement), [], chess.BB_ALL
    for kind, finder in _FINDERS.items():
        for colour in chess.COLORS:
            for squares in finder(board, colour, free):
                mask = chess.SquareSet(squares).mask
                if len(squares) > 1 and mask & free == mask:
                    chunks.append(Chunk(kind, squares))
                    free &= ~mask
    return chunks[:MOST_CHUNKS]
