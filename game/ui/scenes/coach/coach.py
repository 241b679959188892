"""The coach's screen: the groups, their grid of first tries, and the ways to all else that a coach does."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.club.calendar import local_date
from game.club.coach.class_list import LARGEST_FAMILY
from game.club.coach.class_table import ClassTable, save_table
from game.club.pin_lock import pin_is_due
from game.config.bindings import Action
from game.logic.coach.class_table import NAME, Pupil, in_order
from game.logic.coach.groups import Group
from game.logic.coach.tasks import Task, TaskKind
from game.ui import entrances, theme
from game.ui.engine.layout import HEADER, Box
from game.ui.engine.view import View
from game.ui.exits import Exit, Way, to
from game.ui.scenes.coach.add_class import AddClassScene
from game.ui.scenes.coach.group_name import new_group
from game.ui.scenes.coach.panels.grid import Grid, Order
from game.ui.scenes.coach.panels.group_tabs import group_tabs
from game.ui.scenes.coach.print_set_up import PrintScene
from game.ui.scenes.coach.task_page import TaskScene
from game.ui.shell.browser import BrowserScene
from game.ui.shell.context import Context
from game.ui.shell.pick import PickScene
from game.ui.shell.saving import table_errand
from game.ui.shell.scene import Scene, cycled
from game.ui.widgets.button import button, main_button
from game.ui.widgets.page import action_row, empty_card, page

_ROWS_IN_SIGHT = 12


class Link(NamedTuple):
    """A button at the foot of the screen."""

    key: str
    text: str
    way: Way | None
    icon: str


_SHOW = Link("show", "together.show", entrances.SHOW_SET_UP, "eye")


class CoachScene(Scene):
    screen = "coach"
    takes_files = True
    tells_notices = True
    shows_today = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.unlocked = not self.club.pin.is_set
        self._has_pin = not self.unlocked
        self._offered_pin = False
        self._groups: list[Group] = []
        self._choose(None)

    def _links(self) -> list[Link]:
        """The last is the main action."""
        if not self.unlocked:
            return [_SHOW, Link("main", "pin.open", entrances.UNLOCK(self._unlock), "lock")]
        printing = Link("print", "print.title", to(PrintScene, self._group), "printer")
        if not (group := self._group):
            return [
                Link("groups", "group.title", entrances.GROUPS, "people"),
                printing,
                _SHOW,
                Link("main", "class.add", to(AddClassScene, []), "plus"),
            ]
        adding = Link("main", "class.add", to(AddClassScene, [], group), "plus")
        is_empty = self._grid.columns and not self._grid.pupils
        task = Link("task", "task.set", entrances.SET_TASK(group), "flag")
        return [
            Link("pupils", "group.pupils", entrances.PUPILS(group), "people"),
            *([] if is_empty else [task]),
            printing,
            _SHOW,
            adding if is_empty else Link("main", "live.go", entrances.GO_LIVE(group), "qr"),
        ]

    def enter(self) -> None:
        if self.unlocked:
            self.off_frame(self._read, self._show)

    def lock_again(self) -> None:
        self.unlocked = not self._has_pin

    def bring(self, sources: list[Path | str]) -> None:
        adding = to(AddClassScene, self.held_for_pin(sources), self._group)
        self.go(entrances.UNLOCK(partial(self._unlock, adding)))

    def act(self, action: Action) -> None:
        current = self._grid.order.column
        if (column := cycled((NAME, *self._grid.columns), current, action)) != current:
            self._sort(column)

    def build(self, view: View) -> None:
        tr, frame, pupils = self.tr, view.frame, self._grid.pupils
        main, tools, body = action_row(frame, self._build_header(view), "tools" if self.unlocked else "one")
        if not self.unlocked:
            empty_card(view, body, "lock", tr("class.locked"), theme.CORAL)
        elif pupils:
            count = tr("group.count" if self._group else "class.count", n=len(pupils))
            self._grid.build(view, body, tr, count, local_date(self.club.clock()))
        elif self._grid.columns:
            empty_card(view, body, "people", tr("class.empty"), theme.CORAL)
        else:
            view.card(body)
        *others, last = self._links()
        for link, box in zip(others, tools.columns(len(others), frame.gap), strict=True):
            self.link(view, link.key, box, link.text, link.way, link.icon, size=theme.LARGE)
        main_button(view, main, tr(last.text), partial(self.go, last.way) if last.way else None, last.icon)

    def _build_header(self, view: View) -> Box:
        """The title, the tabs, Save as CSV and the PIN. Returns the room under them."""
        tr, frame, title = self.tr, view.frame, self.tr("together.coach")
        save_width = min(220, view.text_width(tr("class.save"), bold=True) + 64)
        reserve = save_width + theme.TOUCH + 24
        caption, colour = self.unless_unsaved("")
        body = page(view, title, self.close, caption, colour, reserve=reserve * self.unlocked)
        if not self.unlocked:
            return body
        header = frame.area.cut_top(HEADER)[0].centred(h=theme.TOUCH).cut_right(theme.TOUCH, 12)[1]
        pin, header = header.cut_right(theme.TOUCH, 12)
        save, header = header.cut_right(save_width, 12)
        if self._groups:
            if frame.wide and not caption:
                tabs = header.cut_left(view.text_width(title, theme.TITLE, bold=True), 28)[1]
            else:
                tabs, body = body.cut_top(theme.TOUCH, frame.gap)
            self._build_tabs(view, tabs)
        errand = table_errand(self, self._save_in)
        self.link(
            view, "save", save, "class.save", to(BrowserScene, errand) if self._grid.pupils else None, "save"
        )
        tip = "class.pin_on" if self._has_pin else "class.pin_off"
        button(view, "pin", pin, "", partial(self.go, entrances.NEW_PIN), icon="lock", tip=tip)
        return body

    def _build_tabs(self, view: View, box: Box) -> None:
        tabs = [*self._groups, None]
        names = [tab.name if tab else self.tr("party.everybody") for tab in tabs]
        chosen = tabs.index(self._group)

        def switch(at: int) -> None:
            self._choose(tabs[at])
            self.enter()

        listing = to(PickScene, self.tr("group.title"), names, chosen, lambda at: self._choose(tabs[at]))
        adding = to(new_group, entrances.PUPILS)
        group_tabs(view, box, names, chosen, switch, partial(self.go, listing), partial(self.go, adding))

    def _unlock(self, then: Way | None = None) -> None:
        self.unlocked = True
        if then:
            self.go(then)
        else:
            self.enter()

    def _choose(self, group: Group | None) -> None:
        self._group, self._grid = group, Grid(self._sort, self._open_task, self._open_pupil)

    def _read(self) -> "_Reading":
        groups = self.club.groups.active()
        group = _to_show(groups, self._groups, self._group)
        table, order = ClassTable(self.club, group, _ROWS_IN_SIGHT), self._grid.order
        rows = table if order == Order() or not _same(group, self._group) else in_order(table, *order)
        needs_pin = (bool(groups) or len(table) > LARGEST_FAMILY) and pin_is_due(self.club)
        return _Reading(groups, group, table, rows, table.has_moves(), self.club.pin.is_set, needs_pin)

    def _show(self, found: "_Reading") -> None:
        if not _same(found.group, self._group):
            self._choose(found.group)
        self._groups, self._group, self._has_pin = found.groups, found.group, found.has_pin
        self._grid.fill(found.rows, found.table.results, found.has_moves)
        if found.needs_pin and not self._offered_pin:
            self._offered_pin = True
            self.go(entrances.NEW_PIN(True))

    def _sort(self, column: str) -> None:
        order = self._grid.order.after(column)
        self.off_frame(partial(in_order, self._grid.pupils, *order), partial(self._grid.reorder, order))

    def _open_task(self, task: Task) -> None:
        task_page = to(TaskScene, task, self._grid.pupils, partial(self._sort, task.id))
        is_test = task.kind is TaskKind.TEST
        self.go(entrances.TEST_CHART(task, (Exit.BACK, task_page)) if is_test else task_page)

    def _open_pupil(self, pupil: Pupil) -> None:
        self.go(entrances.PUPIL_PROGRESS(pupil.player))

    def _save_in(self, folder: Path) -> Path:
        """Save the grid in the order on show."""
        tasks = [(task, self.tr(task.title)) for task in self._grid.results.tasks]
        return save_table(self.club, folder, list(self._grid.pupils), tasks)


class _Reading(NamedTuple):
    """What the worker reads for the screen."""

    groups: list[Group]
    group: Group | None
    table: ClassTable
    rows: ClassTable | list[Pupil]
    has_moves: bool
    has_pin: bool
    needs_pin: bool


def _same(one: Group | None, other: Group | None) -> bool:
    return (one and one.id) == (other and other.id)


def _to_show(groups: list[Group], before: list[Group], shown: Group | None) -> Group | None:
    """A group that is new since the last look; else the tab that was on show; else the first."""
    known = {group.id for group in before}
    tabs = [*groups, None]
    new = [group for group in groups if group.id not in known]
    return [*new, *(tab for tab in tabs if _same(tab, shown)), *tabs][0]
