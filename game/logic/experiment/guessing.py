"""The correction for guessing: what an attempt would score on the other boards of its kind.

A piece that stands on its square on a share p of those boards counts 1 if it is right, and costs
p / (1 - p) if it is wrong. So any guess earns 0 on average, and any remembered piece exactly 1.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import chess

from game.logic.experiment.boards import PAWN_SQUARES, Board, PlayPack
from game.logic.position.fen import PIECE_LETTERS, count_pieces, placement_of
from game.logic.position.sourced import Sourced
from game.logic.round.challenge import Condition

_Placed = tuple[chess.Square, str]
Shares = Mapping[_Placed, float]
"""For a square and a piece, the share of boards on which it stands there."""


class _Reference(NamedTuple):
    """The boards of one kind and size."""

    shares: Shares
    boards: Mapping[_Placed, int] = {}
    """A bit for each board that has the piece there. Empty where pieces stand independently."""
    size: int = 0

    def together(self, one: _Placed, other: _Placed) -> float:
        """The covariance of two pieces: a castled king comes with its pawns."""
        both = (self.boards[one] & self.boards[other]).bit_count() / self.size
        return both - self.shares[one] * self.shares[other]


class Recall(NamedTuple):
    """What the attempts at one board come to, as a mean."""

    pieces: float
    """Recalled, with guessing taken off. Bad luck can make it negative."""
    luck: float
    """The variance that `pieces` would have if every piece were a guess."""


def recall(board: Board, attempts: Sequence[str], pack: PlayPack) -> Recall:
    original = placement_of(board.fen)
    reference = _reference(tuple(pack(count_pieces(board.fen))), board.condition)
    placed = Counter(piece for attempt in attempts for piece in placement_of(attempt).items())
    pieces = luck = 0.0
    stakes: dict[_Placed, float] = {}
    for piece, count in placed.items():
        (square, letter), share, weight = piece, reference.shares.get(piece, 0.0), count / len(attempts)
        odds = share / (1 - share)
        pieces += weight if original.get(square) == letter else -weight * odds
        luck += weight**2 * odds
        if piece in reference.boards:
            stakes[piece] = weight / (1 - share)
    for one, other in combinations(stakes, 2):
        luck += 2 * stakes[one] * stakes[other] * reference.together(one, other)
    return Recall(pieces, luck)


@lru_cache(maxsize=8)
def _reference(positions: tuple[Sourced, ...], condition: Condition) -> _Reference:
    if not (count := len(positions)):
        return _Reference({})
    boards: dict[_Placed, int] = {}
    for index, position in enumerate(positions):
        for piece in placement_of(position.fen).items():
            boards[piece] = boards.get(piece, 0) | 1 << index
    shares = {piece: bits.bit_count() / count for piece, bits in boards.items()}
    if condition is Condition.PLAY:
        return _Reference(shares, boards, count)
    army = {letter: sum(shares.get((at, letter), 0) for at in chess.SQUARES) for letter in PIECE_LETTERS}
    return _Reference(_when_scattered(army))


def _when_scattered(army: Mapping[str, float]) -> Shares:
    """The shares that `scatter` gives to this many of each piece."""
    pawns = army["P"] + army["p"]

    def chance(square: chess.Square, letter: str) -> float:
        pawn = (square in PAWN_SQUARES) / len(PAWN_SQUARES)
        return pawn if letter in "Pp" else (1 - pawn * pawns) / (64 - pawns)

    return {
        (at, letter): count * chance(at, letter) for letter, count in army.items() for at in chess.SQUARES
    }
