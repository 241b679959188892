"""How an attempt compares with the original."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.logic.position.fen import PIECE_TYPES, Placement, piece_type

EXTRA_PENALTY = 10
STREAK_ACCURACY = 70
MESSAGE_BANDS = (100, 90, 80, 70, 50, 0)
STAR_ACCURACIES = (50, 70, 100)
MOST_STARS = len(STAR_ACCURACIES)
BOARDS_BEFORE_AN_OFFER = 2


class TypeRecall(NamedTuple):
    """How many pieces of one type were placed correctly, and how many there were."""

    correct: int
    total: int


class Score(NamedTuple):
    accuracy: int
    correct: int
    wrong: int
    extra: int
    by_type: dict[str, TypeRecall]


def percent(part: int, whole: int) -> int:
    """A whole percentage, rounded half up (Python's `round` rounds half to even)."""
    return (200 * part + whole) // (2 * whole)


def score_attempt(original: Placement, attempt: Placement) -> Score:
    if not original:
        raise ValueError("the original position has no pieces")
    shown = Counter(map(piece_type, original.values()))
    held = Counter(piece_type(letter) for square, letter in original.items() if attempt.get(square) == letter)
    return score_of(shown, held, max(0, len(attempt) - len(original)))


def score_of(shown: Counter[str], held: Counter[str], extra: int) -> Score:
    """From how many of each piece type were asked for, and how many of those are right."""
    correct = held.total()
    return Score(
        accuracy=max(0, percent(correct, shown.total()) - EXTRA_PENALTY * extra),
        correct=correct,
        wrong=shown.total() - correct + extra,
        extra=extra,
        by_type={kind: TypeRecall(held[kind], shown[kind]) for kind in PIECE_TYPES if shown[kind]},
    )


def marks_of(original: Placement, attempt: Placement, start: Placement | None = None) -> dict[int, str]:
    """Each square's mark. A square that holds the wrong piece is marked wrong, and not missed as well.

    A square that was rightly left as it was at the `start` has none.
    """
    start = start or {}
    return {
        at: "correct" if original.get(at) == attempt.get(at) else "wrong" if at in attempt else "missed"
        for at in {**original, **attempt, **start}
        if not start.get(at) == original.get(at) == attempt.get(at)
    }


def message_band(accuracy: int) -> int:
    """The lowest accuracy of the band that picks the result's message."""
    return next(band for band in MESSAGE_BANDS if accuracy >= band)


def stars_for(accuracy: int) -> int:
    return sum(accuracy >= least for least in STAR_ACCURACIES)


def is_poor(accuracy: int) -> bool:
    return not stars_for(accuracy)


def tone_of(accuracy: int) -> str:
    return "good" if accuracy == 100 else "poor" if is_poor(accuracy) else "fair"


def next_streak(streak: int, accuracy: int) -> int:
    return streak + 1 if accuracy >= STREAK_ACCURACY else 0


def suggested_step(pieces: int, scores: Sequence[Score]) -> int:
    """How many pieces to add or take away after these boards of one size, the latest last."""
    latest = scores[-BOARDS_BEFORE_AN_OFFER:]
    if len(latest) < BOARDS_BEFORE_AN_OFFER:
        return 0
    if all(is_poor(score.accuracy) for score in latest):
        # One piece fewer is no help on a board that is far too large.
        return min(-1, max(score.correct for score in latest) + 2 - pieces)
    return int(all(score.accuracy == 100 for score in latest))
