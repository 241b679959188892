"""Finds what a player misses more often than chance would explain."""

import math
from collections.abc import Iterable

import chess

from game.logic.position.fen import PIECE_LETTERS, PIECE_TYPES, Placement

LEAST_ROUNDS = 20
THRESHOLD = 2.8
"""In standard errors; high because 14 groups are tested. docs/training.md gives the measured rates."""

_CENTRE = chess.SquareSet(
    square for square in chess.SQUARES if 2 <= square % 8 <= 5 and 2 <= square // 8 <= 5
).mask
_REGIONS = {
    "far": chess.BB_RANK_5 | chess.BB_RANK_6 | chess.BB_RANK_7 | chess.BB_RANK_8,
    "near": chess.BB_RANK_1 | chess.BB_RANK_2 | chess.BB_RANK_3 | chess.BB_RANK_4,
    "queenside": chess.BB_FILE_A | chess.BB_FILE_B | chess.BB_FILE_C | chess.BB_FILE_D,
    "kingside": chess.BB_FILE_E | chess.BB_FILE_F | chess.BB_FILE_G | chess.BB_FILE_H,
    "edge": chess.BB_FILE_A | chess.BB_FILE_H | chess.BB_BACKRANKS,
    "centre": _CENTRE,
}
_FAMILIES = {
    "white": PIECE_LETTERS[:6],
    "black": PIECE_LETTERS[6:],
    **{kind: PIECE_LETTERS[index::6] for index, kind in enumerate(PIECE_TYPES)},
}
GROUPS = (*_REGIONS, *_FAMILIES)


def _masks(original: Placement) -> list[chess.Bitboard]:
    """The occupied squares of each group, in the order of `GROUPS`."""
    by_letter = dict.fromkeys(PIECE_LETTERS, 0)
    for square, letter in original.items():
        by_letter[letter] |= 1 << square
    occupied = sum(by_letter.values())
    families = [sum(map(by_letter.__getitem__, letters)) for letters in _FAMILIES.values()]
    return [occupied & region for region in _REGIONS.values()] + families


def find_weakness(rounds: Iterable[tuple[Placement, Placement]]) -> str | None:
    """The group of squares or pieces that is missed most, from originals with their attempts.

    Each round is compared with itself, so hard boards and bad days do not count against a group.
    """
    excess, spread, scatter = ([0.0] * len(GROUPS) for _ in range(3))
    count = 0
    for original, attempt in rounds:
        count += 1
        missed = sum(1 << square for square, letter in original.items() if attempt.get(square) != letter)
        pieces, misses = len(original), missed.bit_count()
        if not 0 < misses < pieces:
            continue
        for index, mask in enumerate(_masks(original)):
            share = mask.bit_count() / pieces
            surplus = (mask & missed).bit_count() - misses * share
            excess[index] += surplus
            spread[index] += misses * share * (1 - share) * (pieces - misses) / (pieces - 1)
            scatter[index] += surplus**2 if index < len(_REGIONS) else 0
    # People forget neighbours together, which scatters the counts of a region more than single misses would.
    scores = [
        total / math.sqrt(max(*variances, 1))
        for total, *variances in zip(excess, spread, scatter, strict=True)
    ]
    best = max(scores)
    return GROUPS[scores.index(best)] if count >= LEAST_ROUNDS and best >= THRESHOLD else None
