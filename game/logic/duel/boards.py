"""What each seat of a duel is dealt: the same pieces, on other squares."""

from collections import defaultdict
from collections.abc import Mapping
from random import Random

import chess

from game.logic.players.rating import REFERENCE_SECONDS, Rating, suggested_pieces
from game.logic.position.generate import arrange, draw_army, fallback_position, trimmed
from game.logic.round.challenge import IN_COMPANY, Challenge

DUEL = "duel"
"""What the history gives as the mode of a duel's round, and a kiosk's config calls it."""
USUAL_PIECES = 6
_MOST_SHUNNED = 32


def suggested_size(rating: Rating) -> int:
    """The size at which all rated players expect the same accuracy. One without a rating gets the usual."""
    return USUAL_PIECES if rating == Rating() else suggested_pieces(rating.value)


def deal(sizes: Mapping[int, int], rng: Random, seconds: int = REFERENCE_SECONDS) -> dict[int, Challenge]:
    """A board for each seat. A smaller one has a part of the larger one's pieces."""
    army, boards = draw_army(max(sizes.values()), rng), {}
    used: dict[tuple[chess.Color, chess.PieceType], chess.Bitboard] = defaultdict(int)
    for seat, size in sizes.items():
        fen = arrange(trimmed(army, size), rng, shunned=used) or fallback_position(size)
        for square, piece in chess.Board(fen).piece_map().items():
            used[piece.color, piece.piece_type] |= chess.BB_SQUARES[square]
        # Among many seats the free squares run out, and then only the nearer neighbours are kept apart.
        used.update({kind: 0 for kind, squares in used.items() if chess.popcount(squares) > _MOST_SHUNNED})
        boards[seat] = Challenge(fen, seconds, DUEL, IN_COMPANY)
    return boards
