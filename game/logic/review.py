"""Spaced repetition: schedules the review of positions that were not rebuilt perfectly."""

from datetime import UTC, date, datetime, time
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import fsrs

DAILY_REVIEWS = 10
KEPT_CARDS = 300
LEARNED_AFTER_DAYS = 90
LEAST_SECONDS = 10
_NEARLY = 80


class Card(NamedTuple):
    """A position in the review queue, with its schedule."""

    fen: str
    seconds: int
    stability: float
    difficulty: float
    seen: date
    due: date


@cache
def scheduler() -> "fsrs.Scheduler":
    """The fsrs scheduler. It is loaded on first use, to keep the start short."""
    import fsrs

    # No steps within a day: a board seen minutes ago tests nothing.
    return fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def _midnight(day: date) -> datetime:
    """The start of a date. fsrs counts days of 24 hours, and tomorrow morning must be a day later."""
    return datetime.combine(day, time(), UTC)


def reviewed(card: Card | None, fen: str, seconds: int, accuracy: int, today: date) -> Card | None:
    """The card after this round; None if the position needs no further review."""
    import fsrs

    if card is None:
        if accuracy == 100:
            return None
        state, grade = fsrs.Card(card_id=0, due=_midnight(today)), fsrs.Rating.Again
    else:
        seen = _midnight(min(card.seen, today))
        state = fsrs.Card(
            0, fsrs.State.Review, None, card.stability, card.difficulty, _midnight(card.due), seen
        )
        grade = (
            fsrs.Rating.Good
            if accuracy == 100
            else fsrs.Rating.Hard
            if accuracy >= _NEARLY
            else fsrs.Rating.Again
        )
    state, _ = scheduler().review_card(state, grade, _midnight(today))
    assert state.stability is not None
    assert state.difficulty is not None
    if accuracy == 100 and (state.due.date() - today).days > LEARNED_AFTER_DAYS:
        return None
    return Card(fen, max(seconds, LEAST_SECONDS), state.stability, state.difficulty, today, state.due.date())
