"""The players' faces, on which the game opens when there are several."""

import math
from functools import cache, partial

from game.club.players.haunts import Pride, pride_of
from game.colours import disc_colours
from game.config.bindings import SHOULDER_STEPS, Action
from game.ui import entrances, theme
from game.ui.engine.layout import Box, Frame
from game.ui.engine.view import Callback, View
from game.ui.exits import Exit, Way, to
from game.ui.panels.avatar import show_avatar
from game.ui.panels.player_grid import pager
from game.ui.scenes.players.group_faces import GroupFacesScene, take_seat
from game.ui.scenes.players.name import NameScene, Purpose
from game.ui.scenes.players.panels.player_row import shown_name
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.badges import CHIP_HEIGHT, chip, chip_width, emblem
from game.ui.widgets.button import BARE, CARD, WELL, blank_button, button

_CARD = (244, 340)
_HEADING = 72
_MOST_CARDS = 8
"""On one page, with that for a new player."""
_PRIDES = {
    "journey": ("flag", theme.GREEN),
    "train": ("flame", theme.CORAL),
    "arcade": ("bolt", theme.PINK),
    "scores": ("trophy", theme.BLUE),
}


def _places(frame: Frame, room: Box, count: int) -> tuple[Box, list[Box]]:
    """The heading, and under it the cards in as few rows as fit, each row centred."""
    gap = frame.space + 8
    rows = math.ceil(count / (5 if frame.wide else 2 if count <= 4 else 3))
    columns = math.ceil(count / rows)
    block = room.centred(columns * (_CARD[0] + gap) - gap, _HEADING + rows * (_CARD[1] + gap) + 24)
    heading, block = block.cut_top(_HEADING, gap + 24 * (rows == 1))
    cells = block.grid(columns, rows, gap)[:count]
    shift = (rows * columns - count) * (cells[0].w + gap) / 2
    last_row = (rows - 1) * columns
    cells[last_row:] = [cell.moved(shift, 0) for cell in cells[last_row:]]
    return heading._replace(x=room.x, w=room.w).inset(theme.TOUCH + 8, 0), cells


def _after_naming(context: Context, before: str) -> Way:
    """A new player begins with the guided boards. Without one, the faces stay."""
    return () if context.session.profile.player.id == before else (Exit.HOME, entrances.GUIDE)


class FacesScene(Scene):
    screen = "faces"
    tells_notices = True
    takes_files = True

    def enter(self) -> None:
        self._players, self._last = self.club.players.faces(), self.profile.player.id
        self._colours = disc_colours([player.settings.avatar for player in self._players])
        self._pride = cache(partial(pride_of, self.club))
        self._groups = self.club.groups.to_choose_from()
        self._cards = [*(player.id for player in self._players), *(group.id for group, _ in self._groups)]
        own = {self._last, *(group.id for group in self.club.groups.of(self._last))}
        self._focus = next((at for at, card in enumerate(self._cards) if card in own), -1)
        self._page = max(0, self._focus) // (_MOST_CARDS - 1)
        self._pages = math.ceil(len(self._cards) / (_MOST_CARDS - 1))

    def close(self) -> None:
        self.ask_to_quit(self.tr("quit.text"))

    def act(self, action: Action) -> None:
        self._turn(SHOULDER_STEPS.get(action, 0))

    def build(self, view: View) -> None:
        frame, first = view.frame, self._page * (_MOST_CARDS - 1)
        room, shown = frame.area, range(len(self._cards))[first : first + _MOST_CARDS - 1]
        if self._pages > 1:
            foot, room = room.cut_bottom(theme.TOUCH, frame.gap)
            pager(view, foot, self.tr, self._page, self._pages, self._turn)
        heading, cells = _places(frame, room, _MOST_CARDS if self._pages > 1 else len(shown) + 1)
        view.text(heading, self.tr("who.title"), 52, bold=True, align="centre", title=True)
        for at, cell in zip(shown, cells, strict=False):
            (self._build_face if at < len(self._players) else self._build_group)(view, cell, at)
            if at == self._focus or not view.first_focus:
                view.first_focus = f"face.{at}"
        self._build_new(view, cells[len(shown)])
        corner = frame.area.cut_top(theme.TOUCH)[0].cut_right(theme.TOUCH)[0]
        button(view, "quit", corner, "", self.close, icon="power", look=BARE)

    def _build_face(self, view: View, box: Box, at: int) -> None:
        player = self._players[at]
        name, choose = shown_name(self.tr, player), partial(take_seat, self, player)
        picture, figure = self._build_card(view, box, at, name, choose)
        show_avatar(view, picture, player.settings.avatar, self._colours[at])
        if pride := self._pride(player):
            self._draw_pride(view, figure, pride)

    def _build_group(self, view: View, box: Box, at: int) -> None:
        group, size = self._groups[at - len(self._players)]
        choose = partial(self.go, to(GroupFacesScene, group))
        picture, figure = self._build_card(view, box, at, group.name, choose)
        emblem(view, picture, "people", theme.TILE)
        chip(view, figure.centred(chip_width(view, str(size), "person")), str(size), "person", theme.TILE)

    def _build_card(self, view: View, box: Box, at: int, name: str, choose: Callback) -> tuple[Box, Box]:
        """Draw a card with its name, and return the places of its picture and its figure."""
        face = blank_button(view, f"face.{at}", box, choose, CARD, at == self._focus, theme.CARD_RADIUS).face
        picture, words, figure = self._parts(face)
        view.text(words, name, 34 if face.h > 280 else theme.FIGURE, bold=True, align="centre", foreign=True)
        return picture, figure

    def _draw_pride(self, view: View, box: Box, pride: Pride) -> None:
        text, (icon, colour) = self.tr(pride.figure), _PRIDES[pride.part]
        chip(view, box.centred(chip_width(view, text, icon)), text, icon, colour)

    def _build_new(self, view: View, box: Box) -> None:
        naming = to(NameScene, Purpose.ADD, (Exit.BACK, to(_after_naming, self._last)))
        face = blank_button(view, "add", box, partial(self.go, naming), WELL, radius=theme.CARD_RADIUS).face
        view.card(face, theme.CARD, line=2)
        picture, name, _ = self._parts(face)
        view.icon(picture.square().inset(picture.square().w * 0.24), "plus", theme.MUTED)
        view.text(name, self.tr("who.new"), theme.FIGURE, theme.MUTED, bold=True, align="centre")

    @staticmethod
    def _parts(face: Box) -> tuple[Box, Box, Box]:
        """A card's picture, name and figure."""
        roomy = face.h > 280
        figure, rest = face.inset(8, 26 if roomy else 10).cut_bottom(CHIP_HEIGHT, 8 * roomy)
        name, picture = rest.cut_bottom(46 if roomy else 38, 10 * roomy)
        return picture.inset(12, 0 if roomy else 4), name, figure

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % max(1, self._pages)
