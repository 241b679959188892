"""Setting a task: what it is about, and how much of that."""

from functools import partial
from typing import NamedTuple

from game.club import Deck
from game.club.coach.task_steps import supply
from game.logic.coach.groups import Group
from game.logic.coach.tasks import MOST, TaskKind
from game.logic.journey.levels import level_at
from game.ui import entrances, theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.task import TASK_PICTURES
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets import slider
from game.ui.widgets.badges import emblem, with_emblem
from game.ui.widgets.button import main_button
from game.ui.widgets.page import side_panel
from game.ui.widgets.scroller import ListState, list_card, pick_list


class _Subject(NamedTuple):
    kind: TaskKind
    deck: Deck | None = None

    @property
    def size(self) -> int:
        return supply(*self)


class SetTaskScene(Scene):
    screen = "set_task"
    tells_notices = True

    def __init__(self, context: Context, group: Group) -> None:
        super().__init__(context)
        self._group, self._seconds = group, context.settings.deck_seconds
        self._list = ListState()

    def enter(self) -> None:
        kinds = (TaskKind.DECK, TaskKind.PUZZLES, TaskKind.LINES)
        of_decks = (_Subject(kind, deck) for deck in self.club.positions.decks() for kind in kinds)
        self._subjects = [subject for subject in of_decks if subject.size]
        self._subjects += [_Subject(TaskKind.JOURNEY), _Subject(TaskKind.TEST)]
        self._choose(min(self._list.cursor, len(self._subjects) - 1))

    def _choose(self, index: int) -> None:
        self._chosen = self._subjects[index]
        self._first, self._last = self.club.tasks.next_part(self._group.id, *self._chosen)
        self._wanted = self._last - self._first + 1
        """How many, which comes back when the start moves away from the end."""

    def _pick(self, index: int) -> None:
        # Enter picks the row again on its way to the main button.
        if self._subjects[index] is not self._chosen:
            self._choose(index)

    def build(self, view: View) -> None:
        tr, frame = self.tr, view.frame
        main, other, body = self.page(view, tr("task.set"), self._group.name, foreign=True, others="one")
        options, subjects = side_panel(frame, body, main, 372 if frame.compact else 420)
        for index, row in pick_list(view, subjects, self._list, len(self._subjects), 80, self._pick):
            self._build_row(view, row, self._subjects[index])
        self._build_options(view, options)
        self.link(
            view,
            "decks",
            other,
            "decks.title",
            entrances.DECKS,
            "deck",
            size=theme.LARGE,
        )
        main_button(view, main, tr("task.set"), self._set, "check")

    def _build_row(self, view: View, box: Box, subject: _Subject) -> None:
        list_card(view, box, subject is self._chosen)
        words = with_emblem(view, box.inset(16, 6), *TASK_PICTURES[subject.kind], 56)
        name, amount = words.centred(h=54).cut_top(30)
        title = subject.deck.name if subject.deck else self.tr(f"mode.{subject.kind}")
        view.text(name, title, theme.LARGE, bold=True, foreign=bool(subject.deck))
        view.text(amount, self._amount(subject), colour=theme.MUTED)

    def _amount(self, subject: _Subject) -> str:
        tr, size = self.tr, subject.size
        match subject.kind:
            case TaskKind.JOURNEY:
                return tr("journey.level", n=f"1–{size}")
            case TaskKind.TEST:
                return tr("about.test")
            case TaskKind.LINES:
                return f"{tr('train.lines')} · {tr('squares.moves', n=size)}"
            case TaskKind.PUZZLES:
                return f"{tr('mode.tactics')} · {tr('unit.positions', n=size)}"
        return tr("unit.positions", n=size)

    def _build_options(self, view: View, box: Box) -> None:
        tr, (kind, _), size = self.tr, self._chosen, self._chosen.size
        view.card(box)
        if kind is TaskKind.TEST:
            picture, words = box.inset(view.frame.padding).centred(h=300).rows((1, 2), 16)
            emblem(view, picture.square(96), *TASK_PICTURES[kind])
            view.text(words, tr("group_test.about"), theme.LARGE, align="centre", wrap=True, top=True)
            return
        rows = 3 if kind in (TaskKind.DECK, TaskKind.JOURNEY) else 2
        inner = box.inset(view.frame.padding, 12).centred(h=120 * (rows + 1))
        start, amount, *third, rule = inner.spread(*[slider.HEIGHT] * rows, 48 if view.frame.compact else 72)
        if size > 1:
            count, counts = self._last - self._first + 1, range(1, min(size, MOST[kind]) + 1)
            slider.slider(
                view, "first", start, tr("task.from"), self._first, range(1, size + 1), self._start_at
            )
            slider.slider(view, "count", amount, tr("task.count"), count, counts, self._take)
        if kind is TaskKind.DECK:
            slider.seconds_slider(view, third[0], tr, self._seconds, partial(setattr, self, "_seconds"))
        elif kind is TaskKind.JOURNEY:
            ends = dict.fromkeys((self._first, self._last))
            for number, row in zip(ends, third[0].inset(0, 8).rows(2), strict=False):
                name = tr("journey.named", n=number, title=tr(level_at(number).title))
                view.text(row, name + " …" * (number < self._last - 1), theme.LARGE)
        view.text(rule, tr("task.rule"), colour=theme.MUTED, wrap=True)

    def _start_at(self, first: int) -> None:
        self._first, self._last = first, min(self._chosen.size, first + self._wanted - 1)

    def _take(self, count: int) -> None:
        self._last = min(self._chosen.size, self._first + count - 1)
        self._first, self._wanted = self._last - count + 1, count

    def _set(self) -> None:
        part = self._first, self._last
        job = partial(self.club.tasks.set, self._group.id, *self._chosen, part, self._seconds)
        self.off_frame(job, lambda _: self.close())
