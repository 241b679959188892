"""The room's names in the order of the alphabet: remove a player, readmit one, or free a name."""

from functools import partial
from typing import NamedTuple

from game.logic.live.seating import Lobby
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.faces import Face, show_face
from game.ui.scenes.live.base import RoomScene
from game.ui.scenes.live.panels.joining import in_one_line
from game.ui.shell.context import Context
from game.ui.widgets.button import button, main_button
from game.ui.widgets.page import empty_card
from game.ui.widgets.scroller import ListState, list_card, pick_list

_COLOURS = {"live.here": theme.GOOD, "live.away": theme.ACCENT, "live.removed": theme.BAD}


class _Row(NamedTuple):
    face: Face
    state: str
    """A text key."""
    seat: int | None
    player: str
    held: bool
    """A device has this name, and no other can take it."""

    @property
    def who(self) -> str | int | None:
        return self.player or self.seat


class RoomPlayersScene(RoomScene):
    screen = "live_players"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._list = ListState()
        self._chosen: str | int | None = None
        """Not a row's number, since the rows move as players come."""
        self._listed: tuple[Lobby, list[_Row]] | None = None

    def pulse(self) -> object:
        return self.room.lobby()

    @property
    def _rows(self) -> list[_Row]:
        lobby = self.room.lobby()
        if not (self._listed and self._listed[0] is lobby):
            rows = [
                _Row(
                    self.face_of(one.face),
                    "device.taken" if one.taken else "live.absent",
                    None,
                    one.player,
                    one.taken,
                )
                for one in lobby.absent
            ]
            for seat in lobby.seats:
                state = "live.removed" if seat.removed else "live.away" if seat.away else "live.here"
                rows.append(_Row(self.face_of(seat.face), state, seat.seat, seat.player, bool(seat.player)))
            self._listed = lobby, sorted(rows, key=lambda row: (not row.player, row.face.name.casefold()))
        return self._listed[1]

    def build(self, view: View) -> None:
        tr, rows = self.tr, self._rows
        main, tools, body = self.page(
            view, tr("players.title"), in_one_line(tr, self.host), foreign=True, others="tools"
        )
        if not rows:
            empty_card(view, body, "people", tr("live.waiting"), theme.ACCENT)
        for index, box in (
            pick_list(view, body, self._list, len(rows), theme.TOUCH + 4, partial(self._pick, rows))
            if rows
            else ()
        ):
            row = rows[index]
            list_card(view, box, row.who == self._chosen)
            state, name = box.inset(12, 5).cut_right(min(300, box.w * 0.45), 8)
            show_face(view, name, row.face)
            view.text(
                state, tr(row.state), colour=_COLOURS.get(row.state, theme.MUTED), align="right", wrap=True
            )
        self._build_tools(view, tools, next((row for row in rows if row.who == self._chosen), None))
        main_button(view, main, tr("common.done"), self.close)

    def _build_tools(self, view: View, box: Box, row: _Row | None) -> None:
        tr, room = self.tr, self.room
        door, one, everybody = box.columns(3, view.frame.gap)
        if row and row.seat is not None and row.state == "live.removed":
            button(view, "readmit", door, tr("live.readmit"), partial(room.readmit, row.seat), icon="undo")
        else:
            remove = partial(room.remove, row.seat) if row and row.seat is not None else None
            button(view, "remove", door, tr("operator.remove"), remove, icon="door")
        free = partial(self._free, row) if row and row.held else None
        button(view, "free", one, tr("live.free"), free, icon="person")
        free_all = self.free_all_names if any(row.held for row in self._rows) else None
        button(view, "free_all", everybody, tr("live.free_all"), free_all, icon="people")

    def _pick(self, rows: list[_Row], index: int) -> None:
        self._chosen = rows[index].who

    def _free(self, row: _Row) -> None:
        self.confirm(row.face.name, "live.free_text", "live.free", partial(self.room.forget, row.player))
