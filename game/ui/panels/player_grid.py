"""Many players at a glance: a whole class on one page, and the choice of which class."""

import math
from collections.abc import Callable, Container, Mapping, Sequence
from functools import partial

from game.colours import disc_colours
from game.i18n import Translator
from game.logic.coach.groups import Group
from game.logic.players.player import Player
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.avatar import show_avatar
from game.ui.widgets.badges import emblem
from game.ui.widgets.button import CARD, blank_button, button
from game.ui.widgets.scroller import list_well

_GAP = 6
_LEAST_WIDTH, _MOST_HEIGHT = 260, 104


def pager(view: View, box: Box, tr: Translator, page: int, pages: int, turn: Callable[[int], object]) -> None:
    """Two arrows, and the number of the page between them."""
    middle = _between_arrows(view, "", box.centred(300), turn)
    count = tr("unit.of", part=page + 1, whole=pages)
    view.text(middle, count, theme.LARGE, theme.MUTED, bold=True, align="centre")


def group_stepper(
    view: View, box: Box, tr: Translator, group: Group | None, step: Callable[[int], object]
) -> None:
    """Two arrows that lead through the groups. None stands for the players who are no pupils."""
    middle = _between_arrows(view, "group.", box, step)
    view.card(middle, theme.WELL, theme.RADIUS)
    name = group.name if group else tr("players.title")
    view.text(middle.inset(8, 2), name, theme.LARGE, bold=True, align="centre", foreign=True)


def _between_arrows(view: View, prefix: str, box: Box, step: Callable[[int], object]) -> Box:
    left, rest = box.cut_left(theme.TOUCH, 8)
    right, middle = rest.cut_right(theme.TOUCH, 8)
    button(view, f"{prefix}previous", left, "", partial(step, -1), icon="left", tip="duel.previous_player")
    button(view, f"{prefix}next", right, "", partial(step, 1), icon="right", tip="duel.next_player")
    return middle


class PlayerGrid:
    """A button for each player, row by row, on as few pages as fit."""

    def __init__(self, players: Sequence[Player] = (), notes: Mapping[str, str] | None = None) -> None:
        """`notes` are the lines under the names, by id."""
        self.players, self._notes = players, notes or {}
        self._colours = disc_colours([player.settings.avatar for player in players])
        self._anchor, self._per_page = 0, max(1, len(players))

    def show(self, player: str) -> None:
        """Turn to this player's page."""
        self._anchor = next((at for at, one in enumerate(self.players) if one.id == player), 0)

    def turn(self, step: int) -> None:
        pages = max(1, math.ceil(len(self.players) / self._per_page))
        self._anchor = (self._anchor // self._per_page + step) % pages * self._per_page

    def build(
        self, view: View, box: Box, tr: Translator, pick: Callable[[Player], object], chosen: Container[str]
    ) -> None:
        room, count = list_well(view, box).inset(0, 2), len(self.players)
        columns = max(1, int((room.w + _GAP) // (_LEAST_WIDTH - 20 * (not view.frame.wide))))
        if count > columns * self._rows_in(room):
            foot, room = room.cut_bottom(theme.TOUCH, _GAP)
            self._per_page = size = columns * self._rows_in(room)
            pager(view, foot, tr, self._anchor // size, math.ceil(count / size), self.turn)
        else:
            self._per_page = max(1, count)
        rows, first = math.ceil(self._per_page / columns), self._anchor // self._per_page * self._per_page
        cells = room.cut_top(min(room.h, rows * (_MOST_HEIGHT + _GAP) - _GAP))[0].grid(columns, rows, _GAP)
        view.first_focus = f"player.{first}"
        for at, cell in zip(range(first, count), cells, strict=False):
            self._build_player(view, cell, tr, at, pick, self.players[at].id in chosen)

    @staticmethod
    def _rows_in(room: Box) -> int:
        return max(1, int((room.h + _GAP) // (theme.TOUCH + _GAP)))

    def _build_player(
        self, view: View, box: Box, tr: Translator, at: int, pick: Callable[[Player], object], chosen: bool
    ) -> None:
        player = self.players[at]
        face = blank_button(view, f"player.{at}", box, partial(pick, player), CARD, chosen).face
        picture, words = face.inset(10, 4).cut_left(min(52, face.h - 14), 10)
        show_avatar(view, picture, player.settings.avatar, self._colours[at])
        if chosen:
            emblem(
                view, picture.square().cut_right(24)[0].cut_bottom(24)[0].moved(6, 2), "check", theme.ACCENT
            )
        if note := self._notes.get(player.id):
            words, below = words.centred(h=50).cut_top(27)
            view.text(below, note, colour=theme.MUTED, foreign=True)
        view.text(words, player.name or tr("players.unnamed"), theme.LARGE, bold=True, foreign=True)
