"""A line's moves as on a score sheet."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial

import pygame

from game import spoken
from game.i18n import Translator
from game.logic.position.moves import Ply
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.figurine import figurine
from game.ui.widgets.tap_area import Pixel, tap_area

_ROW, _LOWEST_ROW, _NARROWEST_COLUMN, _WIDEST_COLUMN = 80, 40, 320, 460
PADDING = 12


def _rows_of(plies: Sequence[Ply]) -> int:
    return plies[-1].number - plies[0].number + 1


def _shape(box: Box, rows: int) -> tuple[int, int]:
    """How many columns, and how many rows in each."""
    fit = max(1, int(box.h // _LOWEST_ROW))
    columns = max(1, min(int(box.w // _NARROWEST_COLUMN), math.ceil(rows / max(1, box.h // (0.8 * _ROW)))))
    each = min(fit, math.ceil(rows / columns))
    return min(columns, math.ceil(rows / each)), each


def sheet_box(box: Box, plies: Sequence[Ply]) -> Box:
    """The part of a box that a card around these moves needs."""
    columns, rows = _shape(box.inset(PADDING), _rows_of(plies))
    return box.centred(columns * _WIDEST_COLUMN + 2 * PADDING, rows * _ROW + 2 * PADDING)


def move_list(
    view: View, box: Box, plies: Sequence[Ply], given: int, current: int, fills: Mapping[int, str]
) -> dict[int, Box]:
    """The first `given` moves, and empty places for the rest. `fills` colours moves by their index.

    Where not all fit, the rows on show are the first that take in the `current` move and, given room, the
    next. Returns the place of each move on show.
    """
    columns, rows = _shape(box, _rows_of(plies))
    last = plies[min(max(0, current + (columns * rows > 1)), len(plies) - 1)]
    first, cells = max(plies[0].number, last.number + 1 - columns * rows), {}
    sheet = box.centred(columns * _WIDEST_COLUMN, rows * _ROW)
    places = [row for column in sheet.columns(columns, 8) for row in column.rows(rows)]
    pad = min(6, places[0].h / 16)
    size = theme.FIGURE if places[0].h > 60 else theme.LARGE
    for index, ply in enumerate(plies):
        if not 0 <= ply.number - first < len(places):
            continue
        number, pair = places[ply.number - first].inset(0, pad).cut_left(2 * size + 8, 4)
        if ply.white or not index:
            view.text(number, f"{ply.number}.", size, theme.MUTED, align="centre", spoken="")
        white, black = pair.columns(2, 2 * pad)
        if not (ply.white or index):
            view.text(white, "…", size, theme.MUTED, align="centre")
        cells[index] = cell = white if ply.white else black
        view.card(cell, fills.get(index, theme.WELL), min(theme.RADIUS, cell.h / 4))
        if index < given:
            ink = theme.ON_ACCENT if index in fills else theme.TEXT
            figurine(view, cell.inset(4, 1), ply.san, ply.white, size + 2, ink)
            view.describe(cell, partial(_in_words, ply), instead=True)
    return cells


def _in_words(ply: Ply, tr: Translator) -> str:
    return f"{ply.number}, {spoken.move(tr, ply)}"


def tappable_moves(view: View, box: Box, cells: Mapping[int, Box], pick: Callable[[int], None]) -> None:
    """Let a sheet's moves be tapped.

    A tap anywhere in the box picks the nearest move, since a row may be lower than a finger.
    """
    centres = {index: pygame.Rect(view.frame.px(cell)).center for index, cell in cells.items()}

    def tapped(point: Pixel) -> None:
        pick(min(centres, key=lambda index: math.dist(centres[index], point)))

    tap_area(view, "moves", view.frame.px(box), tapped, [view.frame.px(cell) for cell in cells.values()])
