"""How an attempt compares with the original."""

from collections import Counter
from typing import NamedTuple

from game.logic.position import PIECE_TYPES, Placement, piece_type

EXTRA_PENALTY = 10
STREAK_ACCURACY = 70
MESSAGE_BANDS = (100, 90, 80, 70, 50, 0)
STAR_ACCURACIES = (50, 70, 100)
MOST_STARS = len(STAR_ACCURACIES)
STEP_UP_ACCURACY, STEP_DOWN_ACCURACY = 90, 50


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
    correct = held.total()
    extra = max(0, len(attempt) - len(original))
    return Score(
        accuracy=max(0, percent(correct, len(original)) - EXTRA_PENALTY * extra),
        correct=correct,
        wrong=len(original) - correct + extra,
        extra=extra,
        by_type={kind: TypeRecall(held[kind], shown[kind]) for kind in PIECE_TYPES if shown[kind]},
    )


def message_band(accuracy: int) -> int:
    """The lowest accuracy of the band that picks the result's message."""
    return next(band for band in MESSAGE_BANDS if accuracy >= band)


def stars_for(accuracy: int) -> int:
    return sum(accuracy >= least for least in STAR_ACCURACIES)


def tone_of(accuracy: int) -> str:
    return "good" if accuracy == 100 else "fair" if accuracy >= STEP_DOWN_ACCURACY else "poor"


def next_streak(streak: int, accuracy: int) -> int:
    return streak + 1 if accuracy >= STREAK_ACCURACY else 0


def suggested_step(accuracy: int) -> int:
    """How many pieces to offer on top of this round's: 1, 0 or -1."""
    if accuracy >= STEP_UP_ACCURACY:
        return 1
    return -1 if accuracy < STEP_DOWN_ACCURACY else 0
