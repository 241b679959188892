"""The QR code beside those who have come. The lobby is made of it, and a game opens it for late joiners."""

from functools import partial

from game.ui import theme
from game.ui.engine.layout import HEADER, Box
from game.ui.engine.view import Callback, View
from game.ui.exits import to
from game.ui.scenes.live.base import RoomScene
from game.ui.scenes.live.panels.crowd import crowd
from game.ui.scenes.live.panels.joining import join_panel, two_tone
from game.ui.scenes.live.players import RoomPlayersScene
from game.ui.widgets.button import DANGER, PLAIN, button, main_button
from game.ui.widgets.page import close_button, empty_state

_CHIME_MS = 400
"""The least time between the sounds of two arrivals."""


class DoorScene(RoomScene):
    screen = "live_door"
    _count = _chimed_at = 0

    @property
    def seems_blocked(self) -> bool:
        return False

    @property
    def forward(self) -> Callback | None:
        return self.close

    def enter(self) -> None:
        self._count = len(self.room.lobby().seats)

    def update(self) -> None:
        super().update()
        before, self._count = self._count, len(self.room.lobby().seats)
        if self._count > before and self.context.now - self._chimed_at >= _CHIME_MS:
            self._chimed_at = self.context.now
            self.context.audio.play("pick")

    def pulse(self) -> object:
        return self.room.lobby(), self.seems_blocked

    def build(self, view: View) -> None:
        frame = view.frame
        if frame.wide:
            joining, rest = frame.area.cut_left(min(480, frame.area.w * 0.41), 2 * frame.space)
            header, rest = rest.cut_top(HEADER, frame.gap)
        else:
            header, rest = frame.area.cut_top(HEADER, frame.space)
            joining, rest = rest.cut_top(max(290, rest.w * 0.46), frame.space)
        actions, card = rest.cut_bottom(frame.main_height, frame.space)
        join_panel(view, joining, self.tr, self.host)
        self._build_header(view, header)
        self._build_crowd(view, card)
        self.build_actions(view, actions)

    def build_actions(self, view: View, row: Box) -> None:
        main_button(view, row, self.tr("projector.resume"), self.close, "play")

    def _build_header(self, view: View, box: Box) -> None:
        tr, lobby, group = self.tr, self.room.lobby(), self.room.group
        tools, words = box.cut_right(3 * theme.TOUCH + 20, 12)
        players, lock, close = tools.centred(h=theme.TOUCH).columns(3, 10)
        managing = partial(self.go, to(RoomPlayersScene))
        button(view, "players", players, "", managing, icon="people", tip="players.title")
        tip, look = ("live.unlock", DANGER) if lobby.locked else ("live.lock", PLAIN)
        button(
            view, "lock", lock, "", partial(self.room.lock, not lobby.locked), icon="lock", look=look, tip=tip
        )
        close_button(view, close, self.close)
        caption, title = words.cut_top(20)
        name, colour = self.unless_unsaved(group.name if group else tr("mode.live"))
        view.text(caption.moved(0, -3), name, colour=colour, foreign=True)
        count = str(len(lobby.present))
        if group:
            pupils = sum(bool(seat.player) for seat in lobby.present)
            count = tr("unit.of", part=pupils, whole=self._pupils)
            if guests := len(lobby.present) - pupils:
                count = f"{count} {tr('unit.rise', n=guests)}"
        view.title = name
        two_tone(view, title, tr("live.here"), count, theme.GOOD, theme.TITLE)

    @property
    def _pupils(self) -> int:
        lobby = self.room.lobby()
        return len(lobby.absent) + sum(bool(seat.player) for seat in lobby.seats)

    def _build_crowd(self, view: View, card: Box) -> None:
        view.card(card)
        if present := self.room.lobby().present:
            expected = self._pupils if self.room.group else 0
            crowd(view, card.inset(12), self.tr, present, expected, self.face_of)
        elif self.room.lobby().strangers:
            row, words = card.inset(view.frame.padding).cut_bottom(theme.TOUCH, 8)
            empty_state(view, words, "people", self.tr("live.strangers"), theme.ACCENT)
            button(view, "free_all", row.centred(420), self.tr("live.free_all"), self.free_all_names)
        elif self.seems_blocked:
            empty_state(view, card, "globe", self.tr("live.net.nobody"), theme.CORAL)
        else:
            empty_state(view, card, "people", self.tr("live.waiting"), theme.ACCENT)
