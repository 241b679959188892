"""When each learnt move is asked again."""

from collections.abc import Collection, Iterable
from datetime import date
from typing import NamedTuple

from game.logic.lines.line import AskedMove
from game.logic.train.review import Grade, Memory, rescheduled

NEW_MOVES_A_DAY = range(5, 101)
RIGHT_AT_FIRST = 1
"""A new move's stability is above this if it was played right, and below if it was missed."""
_LEAST_A_DAY, _FOR_EACH_NEW = 60, 3


class MoveCard(NamedTuple):
    answer: AskedMove
    learnt: date
    """The day on which it was new."""
    memory: Memory

    @property
    def is_held(self) -> bool:
        """Whether it counts as learnt. A miss is due the next day, and so is a new move that was right."""
        stability, _, seen, due = self.memory
        return (due - seen).days > 1 or (seen == self.learnt and stability > RIGHT_AT_FIRST)

    def is_due(self, today: date) -> bool:
        """One that was last seen in the future got its dates from a wrong clock."""
        return self.memory.due <= today or (self.memory.seen - today).days > 1


class MoveTry(NamedTuple):
    """A first try at a move, and the card that it leaves."""

    right: bool
    card: MoveCard


def answered(card: MoveCard | None, answer: AskedMove, right: bool, today: date) -> MoveCard | None:
    """The card after this try. None if the try tells nothing: a right one ahead of time, or a second miss."""
    if card is None:
        # It was on show a moment ago, so it comes back tomorrow either way.
        return MoveCard(answer, today, rescheduled(None, Grade.HARD if right else Grade.AGAIN, today))
    if not card.is_due(today) and (right or card.memory.seen == today):
        return None
    return card._replace(memory=rescheduled(card.memory, Grade.GOOD if right else Grade.AGAIN, today))


class DaysMoves(NamedTuple):
    """What is left of one day's moves."""

    due: list[AskedMove]
    new: int


def days_places(new_a_day: int) -> int:
    """How many moves a day holds, due and new together."""
    return max(_LEAST_A_DAY, _FOR_EACH_NEW * new_a_day)


def days_share(
    cards: Collection[MoveCard], waiting: Iterable[MoveCard], today: date, new_a_day: int
) -> DaysMoves:
    """A day holds a bounded number of moves. The `waiting` ones come first, and the longest overdue first.

    New moves get only the places that those leave, so no backlog builds.
    """
    places = days_places(new_a_day) - sum(card.memory.seen == today for card in cards)
    due = sorted((card for card in waiting if card.is_due(today)), key=lambda card: card.memory.due)
    new = min(places - len(due), new_a_day - sum(card.learnt == today for card in cards))
    return DaysMoves([card.answer for card in due[: max(0, places)]], max(0, new))
