"""The picture of a level's pattern."""

import pygame

from game.logic.journey.boards import Example
from game.logic.position.fen import placement_of
from game.ui import theme
from game.ui.board.drawing import draw_board, draw_piece
from game.ui.engine import paint
from game.ui.engine.layout import Area
from game.ui.engine.view import View

_OUTSIDER_ALPHA = 90


def draw_example(view: View, area: Area, example: Example) -> None:
    """The pattern's squares are lit and joined, and other pieces are faint."""
    geometry = draw_board(view, area)
    side, shapes = geometry.side, []
    for square in example.squares:
        column, row = geometry.cell(square)
        place = f'x="{column + 0.06}" y="{row + 0.06}" width="0.88" height="0.88" rx="0.2"'
        shapes.append(f'<rect {place} fill="{theme.GREEN}" stroke="{theme.MARK_EDGE}" stroke-width="0.06"/>')
    for line in example.lines:
        start, end = (pygame.Vector2(geometry.cell(square)).elementwise() + 0.5 for square in line)
        stroke = f'stroke="{theme.MARK_EDGE}" stroke-width="0.1" stroke-linecap="round"'
        shapes.append(f'<path d="M{start.x} {start.y}L{end.x} {end.y}" {stroke}/>')
    view.add(area, paint.image, paint.shapes, area[2:], f'<g transform="scale({side})">{"".join(shapes)}</g>')
    shown = {*example.squares, *(square for line in example.lines for square in line)}
    for square, letter in placement_of(example.fen).items():
        draw_piece(view, geometry.square_area(square), letter, 255 if square in shown else _OUTSIDER_ALPHA)
