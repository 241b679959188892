"""The host chooses the next game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.club.live.sources import live_tasks
from game.config.bindings import Action
from game.logic.coach.tasks import Task
from game.logic.live.plan import LEAST_PIECES_ASKED, MOST_BOARDS, Source
from game.logic.round.challenge import MAX_PIECES, MIN_PIECES
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import to
from game.ui.panels.choice import choice_tile
from game.ui.scenes.live.base import RoomScene
from game.ui.scenes.live.choice import SOURCE_TEXTS, GameChoice
from game.ui.scenes.live.panels.joining import join_strip
from game.ui.shell.context import Context
from game.ui.shell.pick import PickScene
from game.ui.shell.scene import cycled
from game.ui.widgets import slider
from game.ui.widgets.button import button, main_button, switch
from game.ui.widgets.page import side_panel

_PICTURES = {
    Source.SIZE: ("grid", theme.CORAL),
    Source.DECK: ("deck", theme.VIOLET),
    Source.TASK: ("flag", theme.GREEN),
    Source.QUESTIONS: ("question", theme.BLUE),
    Source.TEST: ("flask", theme.PINK),
}


class LiveSetUpScene(RoomScene):
    screen = "live_set_up"

    def __init__(self, context: Context, choice: GameChoice) -> None:
        super().__init__(context)
        self._choice = choice
        self._decks: list[str] = []
        self._tasks: list[Task] = []

    def enter(self) -> None:
        def read() -> tuple[list[str], list[Task]]:
            decks = [deck.name for deck in self.club.positions.decks() if deck.counts]
            return decks, live_tasks(self.club, self.room.group)

        self.off_frame(read, self._offer)

    def _offer(self, found: tuple[list[str], list[Task]]) -> None:
        self._decks, self._tasks = found
        plan = self._choice.plan
        if self._decks and plan.deck not in self._decks:
            self._choose_deck(0)
        if self._tasks:
            self._choose_task(next((at for at, task in enumerate(self._tasks) if task.id == plan.task), 0))
        if plan.source not in self._sources:
            self._set("source", Source.SIZE)

    @property
    def _sources(self) -> list[Source]:
        lacking = {Source.DECK: not self._decks, Source.TASK: not self._tasks}
        return [source for source in Source if not lacking.get(source)]

    def act(self, action: Action) -> None:
        self._set("source", Source(cycled(self._sources, self._choice.plan.source, action)))

    def build(self, view: View) -> None:
        tr, frame, sources = self.tr, view.frame, self._sources
        main, strip, body = self.page(view, tr("live.choose"), others="tools")
        join_strip(view, strip.cut_left(min(strip.w, 420))[0] if frame.wide else strip, self.host, None)
        columns = len(sources) if frame.wide or len(sources) == 3 else (len(sources) + 1) // 2
        rows = -(-len(sources) // columns)
        tiles, body = body.cut_top(rows * (108 if frame.compact else 148), frame.space)
        for source, cell in zip(sources, tiles.grid(columns, rows, frame.gap), strict=False):
            (icon, colour), chosen = _PICTURES[source], source is self._choice.plan.source
            choose = partial(self._set, "source", source)
            choice_tile(
                view, f"source.{source}", cell, icon, tr(SOURCE_TEXTS[source]), "", choose, chosen, colour
            )
        switches, options = side_panel(frame, body, main, 2 * theme.TOUCH + 24 + 32 * (not frame.compact))
        view.card(options)
        self._build_options(view, options.inset(frame.padding, 6 if frame.compact else 16))
        self._build_switches(view, switches)
        main_button(view, main, tr("common.done"), self.close)

    def _build_options(self, view: View, box: Box) -> None:
        tr, choice, plan = self.tr, self._choice, self._choice.plan
        size, seconds, boards = box.centred(h=3 * slider.HEIGHT + 48).spread(*[slider.HEIGHT] * 3)
        if plan.source is Source.DECK and self._decks:
            self._build_picker(view, size, self._decks, self._decks.index(plan.deck), self._choose_deck)
        elif plan.source is Source.TASK and choice.task in self._tasks:
            names = [tr(task.title) for task in self._tasks]
            self._build_picker(view, size, names, self._tasks.index(choice.task), self._choose_task)
        elif not choice.is_test:
            least = LEAST_PIECES_ASKED if plan.source is Source.QUESTIONS else MIN_PIECES
            change = partial(self._set, "pieces")
            slider.slider(
                view, "pieces", size, tr("menu.pieces"), choice.pieces, range(least, MAX_PIECES + 1), change
            )
        if choice.is_test:
            words = box if plan.source is Source.TEST else box.cut_top(seconds.y - box.y)[1]
            view.text(words, tr("test.intro"), theme.LARGE, align="centre", wrap=True)
            return
        if plan.source is Source.TASK and choice.task:
            view.figure(seconds, tr("menu.seconds"), tr("unit.seconds", n=choice.task.seconds))
        else:
            slider.seconds_slider(view, seconds, tr, plan.seconds, partial(self._set, "seconds"))
        change = partial(self._set, "boards")
        slider.slider(
            view, "boards", boards, tr("print.count"), plan.boards, range(1, MOST_BOARDS + 1), change
        )

    def _build_picker(
        self, view: View, box: Box, names: Sequence[str], chosen: int, choose: Callable[[int], None]
    ) -> None:
        title = self.tr(SOURCE_TEXTS[self._choice.plan.source])
        row, label = box.cut_bottom(theme.TOUCH, 2)
        view.text(label, title, colour=theme.MUTED)
        listing = partial(self.go, to(PickScene, title, names, chosen, choose))
        button(view, "pick", row, names[chosen], listing, icon="down", size=theme.LARGE, foreign=True)

    def _build_switches(self, view: View, box: Box) -> None:
        tr, plan = self.tr, self._choice.plan
        switches = [("on_devices", plan.on_devices), *[("teams", plan.teams)] * (not self._choice.is_test)]
        for (name, is_on), row in zip(switches, box.rows(2, view.frame.gap), strict=False):
            switch(view, name, row, tr(f"live.{name}"), is_on, partial(self._set, name), theme.LARGE)

    def _set(self, field: str, value: Any) -> None:
        self._choice.plan = self._choice.plan._replace(**{field: value})

    def _choose_deck(self, at: int) -> None:
        if self._decks[at] != self._choice.plan.deck:
            self._choice.plan = self._choice.plan._replace(deck=self._decks[at], first=0)

    def _choose_task(self, at: int) -> None:
        self._choice.task = self._tasks[at]
        self._set("task", self._tasks[at].id)
