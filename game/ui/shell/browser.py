"""Choose a file or a folder, with a finger or a stick. It only looks: it changes no file."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.club import folders
from game.club.folders import Item, ItemKind
from game.config.bindings import SHOULDER_STEPS, Action
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import Callback, View
from game.ui.exits import Way
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.badges import with_emblem
from game.ui.widgets.button import button, main_button
from game.ui.widgets.page import empty_state
from game.ui.widgets.scroller import ListState, list_card, pick_list

_ROW = theme.TOUCH + 8
_ROWS_A_JUMP = 10
_PATIENCE_MS = 250
"""Most folders are read sooner, and a notice that they are being read would only flicker."""


class Errand(NamedTuple):
    """What a file or a folder is chosen for."""

    name: str
    """The screen's texts are `files.NAME` and `files.NAME_title`."""
    then: Callable[[Path], Way]
    suffixes: tuple[str, ...] = ()
    """Those of the files on offer. Without any, a folder is chosen."""
    whole_folder: bool = False
    """A folder may be taken in place of a file."""


class BrowserScene(Scene):
    """The file browser, which ends by doing its `Errand` with what was chosen."""

    screen = "browser"

    def __init__(self, context: Context, errand: Errand) -> None:
        super().__init__(context)
        self._errand = errand
        self._words = f"files.{errand.name}"
        self._folder: Path | None = None
        """None is the list of places."""
        self._place: Path | None = None
        self._items: list[Item] | None = None
        self._listing: Future[list[Item]]

    @property
    def reading(self) -> bool:
        return self._items is None

    def enter(self) -> None:
        self._open(self._folder)

    def update(self) -> None:
        if not self.reading or not self._listing.done():
            return
        try:
            self._items = self._listing.result()
        except OSError:
            self._items, self._unreadable = [], True
        paths = [item.path for item in self._items]
        self._list = ListState(paths.index(self._came_from) if self._came_from in paths else 0)

    def pulse(self) -> object:
        return self._listing, self.reading, self._slow

    def back(self) -> None:
        """Back retraces the way in, and the X leaves at once."""
        if self.dialog or not self._folder:
            super().back()
        else:
            self._up()

    def act(self, action: Action) -> None:
        if step := SHOULDER_STEPS.get(action):
            self._list.cursor += step * _ROWS_A_JUMP
            self._list.show_cursor = True

    def build(self, view: View) -> None:
        tr, frame, folder = self.tr, view.frame, self._folder
        main, tools, body = self.page(
            view, tr(f"{self._words}_title"), self._where(view), foreign=True, others="tools"
        )
        if self._items:
            for index, row in pick_list(view, body, self._list, len(self._items), _ROW, self._pick):
                self._build_item(view, row, self._items[index])
        else:
            view.card(body)
            if not self.reading or self._slow:
                empty_state(view, body, "folder", tr(self._why_empty()), theme.ACCENT)
        cells = tools.columns((3, 3, 4) if self._errand.whole_folder else 2, frame.gap)
        to_places = partial(self._open, None) if folder else None
        button(view, "places", cells[0], tr("files.places"), to_places, icon="home")
        button(view, "up", cells[1], tr("files.up"), self._up if folder else None, icon="up")
        if self._errand.whole_folder:
            whole = partial(self.go, self._errand.then(folder)) if folder and self._items else None
            button(view, "folder", cells[2], tr("files.whole_folder"), whole, icon="folder")
        main_button(view, main, tr(self._words), self._main_action())

    def _build_item(self, view: View, box: Box, item: Item) -> None:
        chosen, is_file = item.path == self._file, item.kind is ItemKind.FILE
        list_card(view, box, chosen)
        colour = theme.BLUE if is_file else theme.ACCENT
        rest = with_emblem(view, box.inset(14, 6), item.kind.name.lower(), colour, 44)
        mark, name = rest.cut_right(22, 10)
        title = item.title if isinstance(item.title, str) else self.tr(item.title)
        view.text(name, title, theme.LARGE, bold=not is_file, foreign=True)
        if chosen or not is_file:
            view.icon(mark, "check" if chosen else "right", theme.ACCENT if chosen else theme.MUTED)

    def _why_empty(self) -> str:
        if self.reading:
            return "files.reading"
        if self._unreadable:
            return "files.unreadable"
        return "files.empty" if self._errand.suffixes else "files.no_folders"

    def _where(self, view: View) -> str:
        """The path, of which the end matters most."""
        if not self._folder:
            return self.tr("files.places")
        text, room = folders.printable(self._folder)[-200:], view.frame.area.w - 2 * theme.TOUCH
        while view.text_width(text, theme.BODY) > room and len(text) > 8:
            text = f"…{text[6:]}"
        return text

    @property
    def _slow(self) -> bool:
        return self.reading and self.context.now - self._asked_at > _PATIENCE_MS

    def _main_action(self) -> Callback | None:
        chosen = self._file
        if not (self._errand.suffixes or self.reading or self._unreadable):
            chosen = self._folder
        return partial(self.go, self._errand.then(chosen)) if chosen else None

    def _wants(self, name: str) -> bool:
        return name.lower().endswith(self._errand.suffixes)

    def _open(self, folder: Path | None) -> None:
        self._came_from = self._folder if folder else self._place
        self._folder = folder
        self._file: Path | None = None
        self._items = None
        self._list, self._unreadable = ListState(), False
        # The rest keeps a double tap from going two folders deep.
        self._asked_at = self.started = self.context.now
        self._listing = folders.look_up(
            partial(folders.contents, folder, self._wants) if folder else self.context.places
        )

    def _up(self) -> None:
        if self._folder:
            self._open(None if self._folder == self._place else self._folder.parent)

    def _pick(self, index: int) -> None:
        if not self._items:
            return
        item = self._items[index]
        if item.kind is ItemKind.FILE:
            self._file = item.path
            return
        self._place = self._place if self._folder else item.path
        self._open(item.path)
