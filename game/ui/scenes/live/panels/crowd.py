"""Who has come: a face for each while they fit, and then the newest and a count of the others."""

from collections.abc import Callable, Sequence

from game.i18n import Translator
from game.logic.live.seating import LobbySeat, SeatFace
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.avatar import show_avatar
from game.ui.panels.faces import Face
from game.ui.widgets.badges import chip, emblem

_CELLS = ((156, 160), (124, 128), (124, 100), (200, 42))
"""The least width and height of a place, from roomy to dense."""
_NICKNAME_WIDTH = 156


def crowd(
    view: View,
    box: Box,
    tr: Translator,
    seats: Sequence[LobbySeat],
    expected: int,
    face_of: Callable[[SeatFace], Face],
) -> None:
    """There is room for those `expected` from the start, so that nobody's face moves when another comes."""
    least = 0 if all(seat.player for seat in seats) else _NICKNAME_WIDTH
    grids = [(max(1, int(box.w // w)), max(1, int(box.h // h))) for w, h in _CELLS if w >= least]
    needed = max(expected, len(seats))
    cells = box.grid(*next((grid for grid in grids if grid[0] * grid[1] >= needed), grids[-1]))
    first = 0
    if len(seats) > len(cells) > 1:
        first = len(seats) - len(cells) + 1
        chip(view, cells.pop().centred(140), tr("unit.rise", n=first), "people")
    for index in range(first, len(seats)):
        # A newcomer takes the place of the oldest, so only one place is painted anew.
        _member(view, cells[index % len(cells)], face_of(seats[index].face), seats[index].away)


def _member(view: View, cell: Box, face: Face, away: bool) -> None:
    ink = theme.MUTED if away else theme.TEXT
    if cell.h < 90:
        picture, name = cell.inset(6, 3).cut_left(min(56, cell.h - 6), 8)
        view.text(name, face.name, theme.LARGE, ink, bold=True, foreign=True)
    else:
        name, picture = cell.inset(10 if cell.w >= _NICKNAME_WIDTH else 5, 5).centred(h=150).cut_bottom(30, 2)
        size = theme.FIGURE if cell.h >= 160 else theme.LARGE
        view.text(name, face.name, size, ink, bold=True, align="centre", foreign=True)
    if away:
        emblem(view, picture, "hourglass", theme.DISABLED)
    else:
        show_avatar(view, picture, face.avatar, face.colour)
