"""When each learnt move is asked again."""

from datetime import date
from typing import NamedTuple

from game.logic.lines.line import Answer
from game.logic.review import Grade, Memory, rescheduled

NEW_MOVES_A_DAY = range(5, 101)


class MoveCard(NamedTuple):
    answer: Answer
    learnt: date
    """The day on which it was new."""
    memory: Memory

    def is_due(self, today: date) -> bool:
        """One that was last seen in the future got its dates from a wrong clock."""
        return self.memory.due <= today or (self.memory.seen - today).days > 1


def answered(card: MoveCard | None, answer: Answer, right: bool, today: date) -> MoveCard | None:
    """The card after this try. None if the try tells nothing: a right one ahead of time, or a second miss."""
    if card is None:
        # It was on show a moment ago, so it comes back tomorrow either way.
        return MoveCard(answer, today, rescheduled(None, Grade.HARD if right else Grade.AGAIN, today))
    if not card.is_due(today) and (right or card.memory.seen == today):
        return None
    return card._replace(memory=rescheduled(card.memory, Grade.GOOD if right else Grade.AGAIN, today))
