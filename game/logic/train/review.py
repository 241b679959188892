"""Spaced repetition: schedules the review of positions that were not rebuilt perfectly."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from enum import IntEnum
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from game.logic.round.challenge import Challenge, Presentation
from game.logic.tactics.tactic import Tactic

if TYPE_CHECKING:
    import fsrs

DAILY_REVIEWS = 10
KEPT_CARDS = 300
LEARNED_AFTER_DAYS = 90
LEAST_SECONDS = 10
_NEARLY = 80


class Grade(IntEnum):
    """How well something was recalled, in fsrs's numbers."""

    AGAIN, HARD, GOOD = 1, 2, 3


class Memory(NamedTuple):
    """What fsrs knows of one thing that is learnt."""

    stability: float
    difficulty: float
    seen: date
    due: date


class Card(NamedTuple):
    """A position in the review queue, with its schedule."""

    fen: str
    seconds: int
    stability: float
    difficulty: float
    seen: date
    due: date
    own: bool = False
    """The player brought it, or it is a tactic. Any other is a passing board, which comes back once."""
    deck: str = ""
    source: str = ""
    tactic: Tactic | None = None
    step: Presentation = Presentation.BOARD
    """At which its tactic was missed."""


class Waiting(NamedTuple):
    """A count of cards of each kind."""

    own: int
    passing: int
    tactics: int = 0
    """Built-in ones. They have a room of their own, so that they and a deck never shut each other out."""


NONE_WAITING = Waiting(0, 0)
MOST_WAITING = Waiting(2 * DAILY_REVIEWS, 3, 5)
"""While so many are due by tomorrow, no new card of that kind is taken in. So no backlog builds."""


@cache
def scheduler() -> "fsrs.Scheduler":
    """The fsrs scheduler. It is loaded on first use, to keep the start short."""
    import fsrs

    # No steps within a day: a board seen minutes ago tests nothing.
    return fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def _midnight(day: date) -> datetime:
    """The start of a date. fsrs counts days of 24 hours, and tomorrow morning must be a day later."""
    return datetime.combine(day, time(), UTC)


def rescheduled(memory: Memory | None, grade: Grade, today: date) -> Memory:
    """The schedule after a review today; the first review has no memory yet.

    Anything short of Good is due tomorrow, where fsrs would let a miss of something old wait for days.
    """
    import fsrs

    if memory is None:
        state = fsrs.Card(card_id=0, due=_midnight(today))
    else:
        due, seen = _midnight(memory.due), _midnight(min(memory.seen, today))
        state = fsrs.Card(0, fsrs.State.Review, None, memory.stability, memory.difficulty, due, seen)
    state, _ = scheduler().review_card(state, fsrs.Rating(grade), _midnight(today))
    assert state.stability is not None
    assert state.difficulty is not None
    next_day = state.due.date() if grade is Grade.GOOD else today + timedelta(days=1)
    return Memory(state.stability, state.difficulty, today, next_day)


def reviewed(
    card: Card | None, challenge: Challenge, accuracy: int, today: date, waiting: Waiting = NONE_WAITING
) -> Card | None:
    """The card after this round; None if the position needs no further review, or there is no room for it."""
    if card and bool(card.tactic) != bool(challenge.tactic):
        # To solve a position and to rebuild it prove nothing about each other.
        return card
    own = challenge.rules.own or bool(card and card.own)
    if card and not own:
        return None
    has_room = waiting.own < MOST_WAITING.own if own else waiting.passing < MOST_WAITING.passing
    if challenge.tactic and not challenge.deck:
        # A built-in tactic stays only until it is solved.
        card, has_room = None if accuracy == 100 else card, waiting.tactics < MOST_WAITING.tactics
    if card is None and (accuracy == 100 or not has_room):
        return None
    grade = Grade.GOOD if accuracy == 100 else Grade.HARD if card and accuracy >= _NEARLY else Grade.AGAIN
    memory = rescheduled(card and Memory(card.stability, card.difficulty, card.seen, card.due), grade, today)
    if accuracy == 100 and (memory.due - today).days > LEARNED_AFTER_DAYS:
        return None
    origin = card if card and card.own and not challenge.deck else challenge
    seconds = max(challenge.seconds, LEAST_SECONDS)
    after = Card(challenge.fen, seconds, *memory, own, origin.deck, origin.source if own else "")
    return (
        after._replace(tactic=challenge.tactic, step=challenge.rules.presentation)
        if challenge.tactic
        else after
    )


def left_today(due: Sequence[Card], done: Waiting) -> list[Card]:
    """The due cards that still have a place today, after the reviews that are `done`: own ones first."""
    own, passing = ([card for card in due if card.own == is_own] for is_own in (True, False))
    return [*own, *passing[: max(0, MOST_WAITING.passing - done.passing)]][
        : max(0, DAILY_REVIEWS - sum(done))
    ]
