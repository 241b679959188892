"""What the host has chosen to play. It lasts as long as the room."""

from game.i18n import Translator
from game.logic.coach.tasks import Task, TaskKind
from game.logic.live.plan import LEAST_PIECES_ASKED, LivePlan, Source
from game.logic.players.player import Settings

SOURCE_TEXTS = {
    Source.SIZE: "style.random",
    Source.DECK: "mode.deck",
    Source.TASK: "mode.task",
    Source.QUESTIONS: "live.questions",
    Source.TEST: "mode.test",
}


class GameChoice:
    """A plan, with the task that it names."""

    def __init__(self, settings: Settings) -> None:
        self.plan = LivePlan(deck=settings.deck)
        self.task: Task | None = None

    @property
    def is_test(self) -> bool:
        is_set = self.plan.source is Source.TASK and self.task and self.task.kind is TaskKind.TEST
        return bool(is_set) or self.plan.source is Source.TEST

    @property
    def is_named(self) -> bool:
        """Its summary holds a user's text."""
        return self.plan.source in (Source.DECK, Source.TASK)

    @property
    def pieces(self) -> int:
        return max(self.plan.pieces, LEAST_PIECES_ASKED * (self.plan.source is Source.QUESTIONS))

    def summary(self, tr: Translator) -> str:
        plan = self.plan
        if self.is_test:
            return tr("mode.test")
        boards = plan.boards
        if plan.source is Source.DECK:
            what = plan.deck
        elif plan.source is Source.TASK and self.task:
            what, boards = tr(self.task.title), min(boards, len(self.task.steps))
        elif plan.source is Source.QUESTIONS:
            what = tr("live.questions")
        else:
            what = tr("unit.pieces", n=plan.pieces)
        return " · ".join([tr("unit.positions", n=boards), what, *[tr("live.teams")] * plan.teams])
