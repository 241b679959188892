"""Shows a class list with what it would add, lets the coach choose its columns, and then adds it."""

from collections import Counter
from functools import partial
from pathlib import Path

from game.club.coach.class_list import add_class, likely_columns, names_in, preview
from game.importing.tables.name_list import NameList
from game.importing.tables.name_table import Columns, ListRows, NameTable
from game.logic.coach.groups import Group
from game.logic.coach.roster import MOST_NAMES, Candidate, Fate
from game.logic.message import Message, message
from game.ui import entrances, theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import to
from game.ui.shell.browser import BrowserScene, Errand
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.badges import with_emblem
from game.ui.widgets.button import PLAIN, blank_button, bright, button, choice_row, main_button
from game.ui.widgets.page import empty_state
from game.ui.widgets.scroller import ListState, list_well, list_width, scrolling_list

_SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx", ".ods")
_READINGS = ("by_row", "by_cell")
_ROW = 66
_HEADING = 68
_NARROWEST_COLUMN = 132
_GAP = 6


class AddClassScene(Scene):
    screen = "add_class"
    takes_files = True

    def __init__(self, context: Context, sources: list[Path | str], group: Group | None = None) -> None:
        super().__init__(context)
        self._sources, self._chosen, self._group = sources, group, group.name if group else ""
        self._found: NameList | Message = message("roster.about", n=MOST_NAMES)
        self._reading, self._columns = _READINGS[0], Columns()
        self._filled: list[int] = []
        """The columns that hold anything, in the order in which they are shown."""
        self._page, self._list = 0, ListState()
        self._planned: list[Candidate] = []
        self._rows: ListRows = []
        """The table's row for each of the planned."""
        self._namesakes = Counter[str]()
        self._taps = Counter[int]()
        """How often each row was tapped."""

    def enter(self) -> None:
        if self._sources:
            self.bring(self._sources)

    def bring(self, sources: list[Path | str]) -> None:
        taken = sources.copy()
        sources.clear()

        def show(found: NameList | Message) -> None:
            self.started = self.context.now
            if isinstance(found, Message):
                self._found = found
            else:
                self._read(found, _READINGS[not found.likely_by_row])

        self.off_frame(partial(names_in, taken), show)

    def _read(self, found: NameList, reading: str) -> None:
        table = _table(found, reading)
        columns = likely_columns(table, self._group)

        def show(planned: list[Candidate]) -> None:
            self._found, self._reading, self._page, self._list = found, reading, 0, ListState()
            chosen = (*table.columns.name, table.columns.group)
            filled = (at for at in range(len(table.header)) if table.cells(at))
            # Of an export's thirty columns, those that matter come first.
            self._filled = sorted(filled, key=lambda at: at not in chosen)
            self._show(table, columns, planned)

        self.off_frame(partial(preview, self.club, table, columns, self._group), show)

    def _tap_column(self, table: NameTable, column: int) -> None:
        columns = self._columns.tapped(column)
        self.off_frame(
            partial(preview, self.club, table, columns, self._group), partial(self._show, table, columns)
        )

    def _show(self, table: NameTable, columns: Columns, planned: list[Candidate]) -> None:
        self._rows = [
            row for row, named in zip(table.rows, table.groups(columns.group), strict=True) for _ in named
        ]
        self._columns, self._planned, self._taps = columns, planned, Counter()
        self._namesakes = Counter(
            name for name, _ in {(one.name.casefold(), one.key or at) for at, one in enumerate(planned)}
        )

    def _candidate(self, index: int) -> Candidate:
        fates = self._planned[index].choices()
        return self._planned[index]._replace(fate=fates[self._taps[index] % len(fates)])

    def build(self, view: View) -> None:
        tr, frame, found = self.tr, view.frame, self._found
        has_columns = len(self._filled) > 1
        caption = (
            "" if isinstance(found, Message) else tr("roster.columns" if has_columns else "roster.preview")
        )
        main, tools, body = self.page(view, tr("class.add"), caption, others="tools")
        group = self._chosen
        browse = to(BrowserScene, Errand("names", lambda file: to(AddClassScene, [file], group), _SUFFIXES))
        file, paste = tools.columns(2, frame.gap)
        if isinstance(found, Message):
            view.card(body)
            empty_state(
                view, body, "people", tr(found), theme.CORAL if found.key == "roster.about" else theme.ACCENT
            )
            self.link(view, "file", file if frame.wide else tools, "roster.file", browse, "folder")
            main_button(view, main, tr("roster.paste"), self.paste_clipboard, "copy")
            return
        if found.encodings:
            note, body = body.cut_bottom(48, _GAP)
            view.text(note, tr("import.encoding", encoding=found.encodings), colour=theme.MUTED, wrap=True)
        if found.by_row is not found.by_cell:
            tabs, body = body.cut_top(theme.TOUCH, frame.gap)
            options = [(reading, tr(f"roster.{reading}")) for reading in _READINGS]
            choice_row(view, "reading", tabs, options, self._reading, partial(self._read, found))
        added = [one for one in map(self._candidate, range(len(self._planned))) if one.is_added]
        self._build_table(view, list_well(view, body), _table(found, self._reading), added)
        self.link(view, "file", file, "roster.file", browse, "folder")
        button(view, "paste", paste, tr("roster.paste"), self.paste_clipboard, icon="copy")
        add = partial(self.go, entrances.ADD_CLASS(partial(self._add, added))) if added else None
        people = {(one.name, one.key or at) for at, one in enumerate(added)}
        main_button(view, main, tr("roster.add", n=len(people)), add)

    def _build_table(self, view: View, box: Box, table: NameTable, added: list[Candidate]) -> None:
        places: dict[int, Box] = {}
        if len(self._filled) > 1:
            top, box = box.cut_top(_HEADING, _GAP)
            top = top.inset(0, 2)
            places = self._build_headings(view, top, list_width(box, len(self._rows), _ROW), table)
            sizes = Counter(one.group for one in added if one.group)
            summary = " · ".join(f"{group} ({size})" for group, size in sorted(sizes.items()))
            room = top._replace(w=min(place.x for place in places.values()) - top.x).inset(14, 0)
            view.text(room, summary, colour=theme.CORAL, bold=True, wrap=True, foreign=True)
        for index, row in scrolling_list(
            view,
            box,
            self._list,
            len(self._rows),
            _ROW,
            lambda index: self._taps.update([index]),
            toggles=True,
        ):
            candidate = self._candidate(index)
            view.card(row, theme.CARD if candidate.is_added else theme.WELL, theme.RADIUS)
            left = min((place.x for place in places.values()), default=row.right)
            self._build_candidate(view, row._replace(w=left - row.x), candidate)
            for at, place in places.items():
                is_read = candidate.is_added and at in (*self._columns.name, self._columns.group)
                cell = row._replace(x=place.x, w=place.w).inset(10, 4)
                view.text(
                    cell, self._rows[index][at], colour=theme.TEXT if is_read else theme.MUTED, foreign=True
                )

    def _build_headings(self, view: View, top: Box, width: float, table: NameTable) -> dict[int, Box]:
        """A button for each column on show. Returns their boxes."""
        room = top._replace(w=width).cut_left(max(270, width * 0.3))[1]
        if len(self._filled) > max(2, room.w // _NARROWEST_COLUMN):
            more = top.cut_right(theme.TOUCH)[0]
            room = room._replace(w=more.x - 12 - room.x)
            button(view, "more", more, "", self._turn_page, icon="right", tip="roster.more_columns")
        count = min(len(self._filled), max(2, int(room.w // _NARROWEST_COLUMN)))
        pages = range(0, len(self._filled), count)
        start = min(pages[self._page % len(pages)], len(self._filled) - count)
        shown = self._filled[start : start + count]
        places = dict(zip(sorted(shown), room.columns(count, _GAP), strict=True))
        for at, place in places.items():
            role, look = "–", PLAIN
            if at in (name := self._columns.name):
                role = self.tr("class.name") + (f" {name.index(at) + 1}" if len(name) > 1 else "")
                look = bright(theme.GREEN)
            elif at == self._columns.group:
                role, look = self.tr("roster.group"), bright(theme.CORAL)
            face = blank_button(view, f"column.{at}", place, partial(self._tap_column, table, at), look).face
            above, below = face.inset(10, 4).rows(2)
            view.text(above if table.header[at] else face.inset(10, 4), role, colour=look.ink, bold=True)
            if table.header[at]:
                view.text(below, table.header[at], colour=look.ink, foreign=True)
        return places

    def _turn_page(self) -> None:
        self._page += 1

    def _build_candidate(self, view: View, box: Box, candidate: Candidate) -> None:
        note = self.tr(f"roster.{candidate.fate}", n=MOST_NAMES)
        if candidate.fate is Fate.NEW and candidate.in_full:
            note = self.tr("roster.shortened", name=candidate.in_full)
        elif candidate.fate is Fate.NEW and (
            candidate.player or self._namesakes[candidate.name.casefold()] > 1
        ):
            note = self.tr("roster.namesake")
        mark = ("check", theme.GOOD) if candidate.is_added else ("minus", theme.MUTED)
        name, words = with_emblem(view, box.inset(10, 4), *mark, 32).centred(h=52).cut_top(28)
        ink = theme.TEXT if candidate.is_added else theme.MUTED
        view.text(name, candidate.name, theme.LARGE, ink, bold=True, foreign=True)
        view.text(words, note, colour=theme.MUTED, foreign=bool(candidate.in_full))

    def _add(self, added: list[Candidate]) -> None:
        self.club.worker.run(partial(add_class, self.club, added, self.profile.own_settings))
        self.close()


def _table(found: NameList, reading: str) -> NameTable:
    return found.by_row if reading == "by_row" else found.by_cell
