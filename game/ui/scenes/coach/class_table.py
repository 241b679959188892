"""Everybody in one table, for a coach."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.club.coach.coaching import ClassTable, save_table
from game.club.folders import printable
from game.config.bindings import Action
from game.logic.coach.class_table import Pupil, in_order
from game.logic.message import signed
from game.ui import entrances, theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import Exit, Step, to
from game.ui.scenes.coach.add_class import AddClassScene
from game.ui.shell.browser import BrowserScene, Errand
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene, cycled
from game.ui.widgets.button import PLAIN, blank_button, bright, main_button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.page import empty_state
from game.ui.widgets.scroller import ListState, list_well, list_width, scrolling_list

_HEADING, _ROWS_IN_SIGHT = 64, 12
_NO_FIGURE = "–"


def _cells(view: View, box: Box, gap: float) -> list[Box]:
    """One for each column. A tall screen has the name and the date on a line above the figures."""
    if view.frame.wide:
        return box.columns((2.1, 1, 1.1, 1, 0.9, 1.1, 1.3), 4)
    upper, lower = box.rows(2, gap)
    figures = lower.columns(5, 4)
    day, name = upper.cut_right(figures[-1].right - figures[-2].x, 4)
    return [name, *figures, day]


class ClassScene(Scene):
    screen = "class"
    takes_files = True
    tells_notices = True
    shows_today = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._column, self._falling = "name", False
        self._list = ListState()
        self._pupils: ClassTable | list[Pupil] | None = None
        self._has_pin = False

    def enter(self) -> None:
        self.off_frame(self._load, partial(setattr, self, "_pupils"))

    def bring(self, sources: list[Path | str]) -> None:
        self.go(to(AddClassScene, sources))

    def act(self, action: Action) -> None:
        if (column := cycled(Pupil._fields, self._column, action)) != self._column:
            self._sort(column)

    def save_in(self, folder: Path) -> None:
        """Save the table in the order on show, and say how that went."""

        def save() -> tuple[str, Path]:
            try:
                return "class.saved", save_table(self.club, folder, list(self._pupils or ()))
            except OSError:
                return "class.unwritable", folder

        def tell(outcome: tuple[str, Path]) -> None:
            title, path = outcome
            name = printable(path.name or path)[:40]
            self.ask(Dialog(self.tr(title), name, self.tr("common.ok"), foreign=True))

        self.off_frame(save, tell)

    def build(self, view: View) -> None:
        tr, frame, pupils = self.tr, view.frame, self._pupils
        caption, colour = self.unless_unsaved(tr("class.count", n=len(pupils)) if pupils else "")
        main, tools, body = self.page(view, tr("together.class"), caption, colour, others="tools")
        if pupils:
            self._build_table(view, body, pupils)
        else:
            view.card(body)
            if pupils is not None:
                empty_state(view, body, "people", tr("class.empty"), theme.CORAL)
        groups, save, pin = tools.columns(3, frame.gap)
        self.link(
            view,
            "groups",
            groups,
            "group.title",
            entrances.ADD_CLASS(partial(self.go, entrances.GROUPS)),
            "people",
        )
        saving = entrances.SAVE_TABLE(self.save_in) if pupils else None
        self.link(view, "save", save, "class.save", saving, "drive")
        words = "class.pin_on" if self._has_pin else "class.pin_off"
        self.link(view, "pin", pin, words, entrances.NEW_PIN, "lock")
        main_button(view, main, tr("class.add"), partial(self.go, to(AddClassScene, [])), "plus")

    def _build_table(self, view: View, box: Box, pupils: ClassTable | list[Pupil]) -> None:
        wide = view.frame.wide
        headings, rows = list_well(view, box).cut_top(_HEADING if wide else 2 * _HEADING + 4, 6)
        height = 48 if wide else 76
        headings = headings._replace(w=list_width(rows, len(pupils), height))
        for column, cell in zip(Pupil._fields, _cells(view, headings, 4), strict=True):
            self._build_heading(view, cell, column)
        for index, row in scrolling_list(view, rows, self._list, len(pupils), height):
            self._build_row(view, row, pupils[index])
        view.first_focus = f"sort.{self._column}"

    def _build_heading(self, view: View, box: Box, column: str) -> None:
        chosen = column == self._column
        look = bright(theme.TILE) if chosen else PLAIN
        face = blank_button(view, f"sort.{column}", box, partial(self._sort, column), look, radius=12).face
        words, is_name = face.inset(14 if column == "name" else 3, 0), column == "name"
        if chosen:
            mark, words = words.cut_right(18) if is_name else words.inset(0, 2).cut_bottom(16, -2)
            view.icon(mark.inset(-2), "down" if self._falling else "up", look.ink)
        text = self.tr(f"class.{column}")
        view.text(words, text, colour=look.ink, bold=True, align="left" if is_name else "centre", wrap=True)

    def _build_row(self, view: View, box: Box, pupil: Pupil) -> None:
        tr, accuracy, change = self.tr, pupil.accuracy, pupil.change
        view.card(box, radius=12)
        name, *cells, day = _cells(view, box.inset(0, 4), 0)
        view.text(
            name.inset(14, 0), pupil.name or tr("players.unnamed"), theme.LARGE, bold=True, foreign=True
        )
        figures = (
            (str(pupil.rounds), theme.TEXT),
            accuracy is not None and (tr("unit.percent", n=accuracy), theme.accuracy_colour(accuracy)),
            (str(pupil.rating), theme.TEXT),
            (str(pupil.stars), theme.ACCENT if pupil.stars else theme.TEXT),
            change is not None and (signed(change), theme.change_colour(change)),
        )
        for figure, cell in zip(figures, cells, strict=True):
            text, colour = figure or (_NO_FIGURE, theme.MUTED)
            view.text(cell, text, theme.LARGE, colour if pupil.rounds else theme.MUTED, align="centre")
        played = tr.date(pupil.last_played) if pupil.last_played else _NO_FIGURE
        view.text(day, played, colour=theme.MUTED, align="centre")

    def _load(self) -> ClassTable | list[Pupil]:
        self._has_pin = self.club.pin.is_set
        table = ClassTable(self.club, _ROWS_IN_SIGHT)
        by_name = self._column == "name" and not self._falling
        return table if by_name else in_order(table, self._column, self._falling)

    def _sort(self, column: str) -> None:
        """Figures start with the highest. A second tap turns the order round."""
        falling = not self._falling if column == self._column else column != "name"

        def show(pupils: list[Pupil]) -> None:
            self._column, self._falling, self._pupils, self._list = column, falling, pupils, ListState()

        self.off_frame(partial(in_order, self._pupils or (), column, falling), show)


def choose_folder(context: Context, save_in: Callable[[Path], None]) -> Scene:
    """The browser, for the folder to save the table in."""
    return BrowserScene(context, Errand("table", lambda folder: (Exit.BACK, Step(partial(save_in, folder)))))
