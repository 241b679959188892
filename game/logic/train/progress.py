"""What a player's latest rounds say about their memory."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import chess

from game.logic.position.fen import PIECE_TYPES, piece_type, placement_of
from game.logic.round.mistakes import count_kinds, find_mistakes
from game.logic.round.scoring import percent
from game.logic.train.insights import find_weakness

WINDOW = 500
"""Older rounds say little about the player of today."""


class Attempt(NamedTuple):
    """A position, the player's rebuilding of it, and the accuracy."""

    original: str
    attempt: str
    accuracy: int


class Analysis(NamedTuple):
    """Accuracy and misses over a player's latest rounds."""

    rounds: int
    by_count: dict[int, int]
    """Mean accuracy for each number of pieces."""
    by_type: dict[str, int]
    missed_by_square: dict[chess.Square, float]
    """As a share of the pieces shown there; squares that never held one are left out."""
    kinds: list[tuple[str, int]]
    weakness: str | None


def analyse(attempts: Sequence[Attempt]) -> Analysis:
    pairs = [(placement_of(original), placement_of(attempt)) for original, attempt, _ in attempts]
    accuracies = defaultdict(list)
    for (original, _), played in zip(pairs, attempts, strict=True):
        accuracies[len(original)].append(played.accuracy)
    shown = [piece for original, _ in pairs for piece in original.items()]
    missed = [piece for original, attempt in pairs for piece in original.items() - attempt.items()]
    shown_on, missed_on = (Counter(square for square, _ in pieces) for pieces in (shown, missed))
    shown_of, missed_of = (Counter(piece_type(letter) for _, letter in pieces) for pieces in (shown, missed))
    return Analysis(
        rounds=len(attempts),
        by_count={
            count: percent(sum(values), 100 * len(values)) for count, values in sorted(accuracies.items())
        },
        by_type={
            kind: percent(shown_of[kind] - missed_of[kind], shown_of[kind])
            for kind in PIECE_TYPES
            if shown_of[kind]
        },
        missed_by_square={square: missed_on[square] / times for square, times in shown_on.items()},
        kinds=count_kinds(mistake for pair in pairs for mistake in find_mistakes(*pair)),
        weakness=find_weakness(pairs),
    )
