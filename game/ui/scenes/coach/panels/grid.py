"""The coach's grid: a row for each pupil, and a column for each task and figure."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from game.club.coach.class_table import ClassTable
from game.i18n import Translator
from game.logic.coach.class_table import NAME, Pupil
from game.logic.coach.tasks import GroupResults, Task
from game.logic.message import Message, signed
from game.logic.players.rating import Rating
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.avatar import show_avatar
from game.ui.scenes.coach.panels.standing import no_figure, standing_cell
from game.ui.widgets.button import BARE, WELL, blank_button, button
from game.ui.widgets.scroller import ListState, list_width, scrolling_list

_HEADING, _ROW, _GAP = 72, theme.TOUCH, 8
_WIDEST_COLUMN = 220
_FIGURES = {
    "rounds": "class.rounds",
    "moves": "workout.moves",
    "first_try": "paper.first_try",
    "rating": "class.rating",
    "last_played": "class.last_played",
    "change": "class.change",
    "stars": "class.stars",
}
_BESIDE_TASKS = ("rating", "last_played")


class Order(NamedTuple):
    """What the rows are sorted by: the name, a figure, or a task's id."""

    column: str = NAME
    falling: bool = False

    def after(self, column: str) -> "Order":
        """Figures start with the highest. A second tap turns the order round."""
        return Order(column, not self.falling if column == self.column else column != NAME)


class Grid:
    """Keeps where the rows and the columns stand. The names stay in sight while the columns page."""

    def __init__(
        self,
        sort: Callable[[str], None],
        open_task: Callable[[Task], None],
        open_pupil: Callable[[Pupil], None],
    ) -> None:
        self._sort, self._open_task, self._open_pupil = sort, open_task, open_pupil
        self.pupils: ClassTable | list[Pupil] = []
        self.results = GroupResults([], {})
        self.columns: list[str] = []
        self.order = Order()
        self._list = ListState()
        self._first: int | None = None
        """The first column in sight. None shows the newest tasks."""
        self._wanted = ""
        """A column to bring into sight."""

    def fill(self, pupils: ClassTable | list[Pupil], results: GroupResults, has_moves: bool) -> None:
        tasks = [task.id for task in results.tasks]
        figures = _BESIDE_TASKS if tasks else [name for name in _FIGURES if has_moves or name != "moves"]
        if self.columns != [*tasks, *figures]:
            self._first = None
        self.pupils, self.results, self.columns = pupils, results, [*tasks, *figures]
        if self.order.column not in (NAME, *self.columns):
            self.order = Order()

    def reorder(self, order: Order, pupils: list[Pupil]) -> None:
        self.order, self.pupils, self._list, self._wanted = order, pupils, ListState(), order.column

    def build(self, view: View, box: Box, tr: Translator, count: str, today: date) -> None:
        """`count` heads the names."""
        view.card(box)
        name_width, narrowest = (250, 124.0) if view.frame.wide else (max(172, box.w * 0.28), 92)
        tasks = {task.id: task for task in self.results.tasks}
        words = (word for name in self.columns if name not in tasks for word in tr(_FIGURES[name]).split())
        narrowest = max(narrowest, *(view.text_width(word, bold=True) for word in words))
        is_long = any(view.text_width(tr(task.title), bold=True) > narrowest - 8 for task in tasks.values())
        headings, rows = box.inset(8).cut_top(_HEADING + 20 * is_long, 4)
        room = list_width(rows, len(self.pupils), _ROW) - name_width
        if paged := len(self.columns) * (narrowest + _GAP) > room:
            room = rows.w - theme.TOUCH - 12 - name_width
        shown = self._in_sight(int(room // (narrowest + _GAP)))
        width = min(room, len(shown) * _WIDEST_COLUMN)

        def cells(row: Box) -> tuple[Box, list[tuple[str, Box]]]:
            name, rest = row.cut_left(name_width + room - width, _GAP)
            return name, list(
                zip(shown, rest._replace(w=width - _GAP).columns(len(shown), _GAP), strict=True)
            )

        name, columns = cells(headings)
        if paged:
            earlier, name = name.cut_right(theme.TOUCH, 4)
            self._build_pager(view, earlier, headings.cut_right(theme.TOUCH)[0], shown)
        self._build_heading(view, name, NAME, count)
        for column, cell in columns:
            if column in tasks:
                self._build_task(view, cell, tr, tasks[column])
            else:
                self._build_heading(view, cell, column, tr(_FIGURES[column]))
        for index, row in scrolling_list(view, rows, self._list, len(self.pupils), _ROW, self._pick, True):
            pupil, (name, columns) = self.pupils[index], cells(row)
            if index % 2 == 0:
                view.card(row, theme.mix(theme.CARD, theme.WELL, 0.35), 12)
            pupil_name(view, name, tr, pupil)
            for column, cell in columns:
                view.describe(
                    cell.moved(-1, 0), tasks[column].title if column in tasks else Message(_FIGURES[column])
                )
                if column in tasks:
                    standing_cell(view, cell.inset(0, 2), tr, pupil.tasks.get(column))
                else:
                    _figure(view, cell, tr, pupil, column, today)
        view.first_focus = "list"

    def _in_sight(self, fit: int) -> list[str]:
        columns, tasks, first = self.columns, len(self.results.tasks), self._first
        if first is None:
            first = len(columns) - fit if tasks and fit > 2 * len(_BESIDE_TASKS) else tasks - fit
        if self._wanted in columns:
            at = columns.index(self._wanted)
            self._first = first = min(at, max(first, at - fit + 1))
        first, self._wanted = max(0, min(first, len(columns) - fit)), ""
        return columns[first : first + fit]

    def _build_pager(self, view: View, earlier: Box, later: Box, shown: list[str]) -> None:
        first = self.columns.index(shown[0])
        for icon, tip, box, step, more in (
            ("left", "decks.previous", earlier, -len(shown), first > 0),
            ("right", "decks.next", later, len(shown), shown[-1] != self.columns[-1]),
        ):
            turn = partial(setattr, self, "_first", first + step) if more else None
            button(view, f"columns.{icon}", box.centred(h=theme.TOUCH), "", turn, icon=icon, tip=tip)

    def _build_heading(self, view: View, box: Box, column: str, text: str) -> None:
        face = blank_button(view, f"sort.{column}", box, partial(self._sort, column), BARE, radius=12).face
        ink, is_name = theme.TEXT if column == self.order.column else theme.MUTED, column == NAME
        words = face.inset(8 if is_name else 0, 10)
        taken = view.text(
            words, text, colour=ink, bold=True, align="left" if is_name else "centre", wrap=True
        )
        self._mark_order(view, face._replace(x=taken.x, w=taken.w), column)

    def _build_task(self, view: View, box: Box, tr: Translator, task: Task) -> None:
        opening = partial(self._open_task, task)
        face = blank_button(view, f"task.{task.id}", box, opening, WELL, radius=12).face
        done, words = face.inset(4, 0).moved(0, -3).inset(0, 8).cut_bottom(24)
        title = tr(task.title)
        write = partial(view.text, bold=True, align="centre", foreign=True)
        if task.first and view.text_width(title, bold=True) > words.w:
            # The numbers at its end tell a deck's parts apart, so they must not be what is cut.
            for line, part in zip(words.rows(2), title.rsplit(" ", 1), strict=False):
                write(line, part)
        else:
            write(words, title, wrap=True)
        view.text(done, tr("class.done", n=self.results.finished(task)), colour=theme.MUTED, align="centre")
        self._mark_order(view, face, task.id)

    def _mark_order(self, view: View, box: Box, column: str) -> None:
        if column == self.order.column:
            mark = box.cut_bottom(16)[0].moved(0, 1).centred(18)
            view.icon(mark.inset(-1), "down" if self.order.falling else "up", theme.ACCENT)

    def _pick(self, index: int) -> None:
        self._open_pupil(self.pupils[index])


def pupil_name(view: View, box: Box, tr: Translator, pupil: Pupil) -> None:
    """The name, after the face where there is room."""
    words = box.inset(8, 2)
    if box.w > 200:
        picture, words = words.cut_left(44, 10)
        show_avatar(view, picture.square(44), pupil.player.settings.avatar)
    view.text(words, pupil.player.name or tr("players.unnamed"), theme.LARGE, bold=True, foreign=True)


def _figure(view: View, box: Box, tr: Translator, pupil: Pupil, column: str, today: date) -> None:
    """An accuracy has no colour, and stands with the size of board that it was earned on."""
    figure, write = getattr(pupil, column), partial(view.text, align="centre")
    if figure is None:
        no_figure(view, box)
    elif column == "first_try":
        accuracy, size = box.centred(h=48).rows(2)
        write(accuracy, tr("unit.percent", n=figure.accuracy), bold=True)
        write(size, tr("unit.pieces", n=figure.pieces), colour=theme.MUTED)
    elif column == "last_played":
        day = tr("train.today") if figure == today else tr.date(figure, abs((today - figure).days) > 300)
        write(box, day, colour=theme.MUTED, wrap=True)
    elif column == "change":
        write(box, signed(figure), colour=theme.change_colour(figure), bold=True)
    else:
        earned = pupil.player.rating != Rating() if column == "rating" else figure
        write(box, str(figure), colour=theme.TEXT if earned else theme.MUTED, bold=bool(earned))
