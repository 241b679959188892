"""A board that leans a little, to be looked at rather than played on."""

import math
from functools import lru_cache
from typing import NamedTuple

import chess
import pygame

from game.ui import theme
from game.ui.board.drawing import piece_side
from game.ui.board.pieces import piece_image
from game.ui.engine import assets, paint
from game.ui.engine.layout import Area
from game.ui.engine.view import View

_SPAN = 9.1
"""In squares: the board with its rim, its shadow and the room that it needs to lean."""


@paint.scenery
@lru_cache(maxsize=1)
def _board(side: int, degrees: float, colours: str, rim: str) -> pygame.Surface:
    light, dark, _ = theme.BOARDS[colours]
    squares = "".join(f"M{at % 8 - 4} {at // 8 - 4}h1v1h-1z" for at in range(64) if (at + at // 8) % 2)
    frame = 'x="-4.06" y="-4.06" width="8.12" height="8.12" rx="0.2"'
    shapes = f"""<g transform="translate({side / 2} {side / 2}) scale({side / _SPAN}) rotate({degrees})">
        <rect x="-4.1" y="-4" width="8.26" height="8.26" rx="0.3" fill-opacity="0.3"/>
        <rect {frame} fill="{light}"/><path d="{squares}" fill="{dark}"/>
        <rect {frame} fill="none" stroke="{rim}" stroke-width="0.14"/></g>"""
    return assets.drawing((side, side), shapes)


@lru_cache(maxsize=8)
def _piece(piece_set: str, letter: str, side: int, degrees: float) -> pygame.Surface:
    return pygame.transform.rotozoom(piece_image(piece_set, letter, 2 * side), -degrees, 0.5)


@lru_cache(maxsize=2)
def _spot(side: int, degrees: float, colour: str) -> pygame.Surface:
    shape = f"""<rect transform="translate(60 60) rotate({degrees})" x="-49" y="-49" width="98" height="98"
        rx="12" fill="{colour}" stroke="{theme.TEXT}" stroke-width="7"/>"""
    return assets.drawing((side, side), shape, (120, 120))


class TiltedBoard(NamedTuple):
    area: Area
    degrees: float

    def around(self, square: chess.Square, squares: float) -> Area:
        """An upright area, this many squares wide, with the same middle as the square."""
        x, y, side, _ = self.area
        offset = pygame.Vector2(chess.square_file(square) - 3.5, 3.5 - chess.square_rank(square))
        across, down = offset.rotate(self.degrees) * side / _SPAN
        width = math.ceil(squares * side / _SPAN)
        return round(x + (side - width) / 2 + across), round(y + (side - width) / 2 + down), width, width

    def draw(self, view: View, rim: str) -> None:
        view.add(self.area, paint.image, _board, self.area[2], self.degrees, view.settings.board_colours, rim)

    def light(self, view: View, square: chess.Square, colour: str) -> None:
        area = self.around(square, 1.2)
        view.add(area, paint.image, _spot, area[2], self.degrees, colour)

    def draw_piece(self, view: View, square: chess.Square, letter: str) -> None:
        place = pygame.Rect(self.around(square, 1))
        looks = (view.settings.piece_set, letter, piece_side(place.w), self.degrees)
        x, y, w, h = _piece(*looks).get_rect(center=place.center)
        view.add((x, y, w, h), paint.image, _piece, *looks)
