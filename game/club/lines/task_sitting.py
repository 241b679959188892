"""The lines of a task."""

from game.club.lines.sitting import Learner, LineSitting
from game.logic.coach.tasks import OwnTask
from game.logic.lines.drill import MOST_NEW_AT_ONCE, LinePart, new_part
from game.logic.lines.line import AskedMove
from game.storage.decks import deck_lines
from game.storage.decks.decks import Deck


class TaskSitting(LineSitting):
    """The task's moves that the pupil has yet to try, however many new ones her day allows."""

    def __init__(self, learner: Learner, deck: Deck, own: OwnTask) -> None:
        super().__init__(learner, [deck])
        self._asked = deck_lines.held(deck, [step.asked for step in own.task.steps])
        self._tried = {step.asked for step in own.task.steps if step.key in own.tries}
        # A try at a move that is already learnt counts on its card.
        learner.cards_of(deck)

    @property
    def moves_left(self) -> int:
        return len(self._asked.keys() - self._tried)

    def _record(self, answer: AskedMove, right: bool) -> None:
        self._tried.add(answer)
        super()._record(answer, right)

    def _next_part(self) -> tuple[Deck, LinePart] | None:
        for index in sorted({line for answer, line in self._asked.items() if answer not in self._tried}):
            for line in deck_lines.some(self.deck, index):
                if part := new_part(line, self._asked, self._tried, MOST_NEW_AT_ONCE):
                    return self.deck, part
        return None
