"""Misses by square."""

from collections.abc import Mapping

import chess
import pygame

from game.ui import theme
from game.ui.board.geometry import Geometry
from game.ui.board.layout import board_area
from game.ui.engine.layout import Box
from game.ui.engine.view import View

_AXIS = 22
_SHADES = 10
_SPOKEN = 5
"""How many of the most missed squares are said."""


def heat_map(view: View, box: Box, shares: Mapping[chess.Square, float]) -> None:
    """Each square holds its figure, so the map does not rely on colour."""
    frame, whole = view.frame, box.square()
    geometry = Geometry(
        board_area(frame, whole.cut_left(_AXIS)[1].cut_bottom(_AXIS)[1]), view.settings.black_side
    )
    board = frame.units(geometry.area)
    for square in chess.SQUARES:
        cell, (column, row) = frame.units(geometry.square_area(square)), geometry.cell(square)
        name = chess.square_name(square)
        if column == 0:
            view.text(cell._replace(x=board.x - _AXIS, w=_AXIS), name[1], colour=theme.MUTED)
        if row == 7:
            under = cell._replace(y=board.bottom + 2, h=_AXIS - 2)
            view.text(under, name[0], colour=theme.MUTED, align="centre")
        if square not in shares:
            view.card(cell.inset(1.5), theme.BACKGROUND, 4)
            continue
        heat = round(shares[square] * _SHADES) / _SHADES
        fill = pygame.Color(theme.BUTTON).lerp(theme.HOT, min(1.0, heat * 1.25)).hex[:7]
        view.card(cell.inset(1.5), fill, 4)
        ink = theme.TEXT if heat else theme.MUTED
        view.text(cell, str(round(100 * shares[square])), colour=ink, align="centre")
    worst = sorted(filter(shares.__getitem__, shares), key=lambda square: -shares[square])[:_SPOKEN]
    words = "; ".join(f"{chess.square_name(square)}: {round(100 * shares[square])}" for square in worst)
    view.describe(whole, words, instead=True)
