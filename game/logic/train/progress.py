"""What a player's latest rounds say about their memory."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

import chess

from game.logic.position.fen import PIECE_TYPES, Placement, piece_type, placement_of
from game.logic.round.mistakes import count_kinds, find_mistakes
from game.logic.round.scoring import percent
from game.logic.train.insights import find_weakness

WINDOW = 500
"""Older rounds say little about the player of today."""


class BoardKind(Enum):
    """Where a position came from. One that makes sense is easier to hold than a random one of its size."""

    RANDOM = auto()
    PLAY = auto()
    OWN = auto()
    """From a deck, so the player may have known it."""


class Attempt(NamedTuple):
    """A position, the player's rebuilding of it, and the accuracy."""

    original: str
    attempt: str
    accuracy: int
    kind: BoardKind = BoardKind.RANDOM


class Analysis(NamedTuple):
    """Accuracy and misses over a player's latest rounds."""

    rounds: int
    by_count: dict[int, int]
    """Mean accuracy for each number of pieces, on random boards."""
    by_count_from_play: dict[int, int]
    """The same for positions from games and decks."""
    most_held: int | None
    """The most pieces put right on one board that was dealt, less any placed beyond its count."""
    by_type: dict[str, int]
    missed_by_square: dict[chess.Square, float]
    """As a share of the pieces shown there; squares that never held one are left out."""
    kinds: list[tuple[str, int]]
    weakness: str | None


def _by_count(boards: Sequence[tuple[int, int]]) -> dict[int, int]:
    accuracies = defaultdict(list)
    for count, accuracy in boards:
        accuracies[count].append(accuracy)
    return {count: percent(sum(values), 100 * len(values)) for count, values in sorted(accuracies.items())}


def _held(original: Placement, attempt: Placement) -> int:
    return max(0, len(original.items() & attempt.items()) - max(0, len(attempt) - len(original)))


def analyse(attempts: Sequence[Attempt]) -> Analysis:
    pairs = [(placement_of(played.original), placement_of(played.attempt)) for played in attempts]
    sizes: dict[BoardKind, list[tuple[int, int]]] = defaultdict(list)
    held = []
    for (original, attempt), played in zip(pairs, attempts, strict=True):
        sizes[played.kind].append((len(original), played.accuracy))
        if played.kind is not BoardKind.OWN:
            held.append(_held(original, attempt))
    shown = [piece for original, _ in pairs for piece in original.items()]
    missed = [piece for original, attempt in pairs for piece in original.items() - attempt.items()]
    shown_on, missed_on = (Counter(square for square, _ in pieces) for pieces in (shown, missed))
    shown_of, missed_of = (Counter(piece_type(letter) for _, letter in pieces) for pieces in (shown, missed))
    return Analysis(
        rounds=len(attempts),
        by_count=_by_count(sizes[BoardKind.RANDOM]),
        by_count_from_play=_by_count(sizes[BoardKind.PLAY] + sizes[BoardKind.OWN]),
        most_held=max(held, default=None),
        by_type={
            kind: percent(shown_of[kind] - missed_of[kind], shown_of[kind])
            for kind in PIECE_TYPES
            if shown_of[kind]
        },
        missed_by_square={square: missed_on[square] / times for square, times in shown_on.items()},
        kinds=count_kinds(mistake for pair in pairs for mistake in find_mistakes(*pair)),
        weakness=find_weakness(pairs),
    )
