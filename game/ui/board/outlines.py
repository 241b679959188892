"""Outlines around chunks: solid for one that was held, dashed for one that was lost."""

import math
from collections.abc import Sequence

from game.logic.chunks import Chunk
from game.logic.position import Placement
from game.ui import theme
from game.ui.board.drawing import draw_piece
from game.ui.board.geometry import Geometry
from game.ui.board.marks import GHOST_ALPHA
from game.ui.engine import paint
from game.ui.engine.layout import Box
from game.ui.engine.view import View

_OUTSIDER_ALPHA = 70


def _outline(geometry: Geometry, chunk: Chunk, held: bool) -> str:
    side, colour = geometry.side, theme.MARK_CORRECT if held else theme.MARK_WRONG
    cells = [geometry.cell(square) for square in chunk.squares]
    stroke = f'stroke="{colour}" stroke-width="{side / 20}"'
    dashes = "" if held else f' stroke-dasharray="{side / 9} {side / 14}"'
    shapes = []
    for index, (column, row) in enumerate(cells):
        corner = f'x="{(column + 0.05) * side}" y="{(row + 0.05) * side}" rx="{side / 5}"'
        size = f'width="{side * 0.9}" height="{side * 0.9}"'
        shapes.append(f'<rect {corner} {size} fill="{colour}" fill-opacity="0.2" {stroke}{dashes}/>')
        if index:
            # Each square is tied to the nearest one before it.
            near = min(cells[:index], key=lambda cell: math.dist(cell, (column, row)))
            ends = " ".join(f"{(x + 0.5) * side},{(y + 0.5) * side}" for x, y in (near, (column, row)))
            tie = f'stroke="{colour}" stroke-width="{side / 7}" stroke-opacity="0.75"'
            shapes.append(f'<polyline points="{ends}" {tie}/>')
    return "".join(shapes)


def draw_number(view: View, box: Box, number: int, held: bool) -> None:
    view.card(box.square(), theme.MARK_CORRECT if held else theme.MARK_WRONG, box.w)
    view.text(box, str(number), 16, bold=True, align="centre")


def draw_chunks(
    view: View, geometry: Geometry, chunks: Sequence[Chunk], original: Placement, attempt: Placement
) -> None:
    whole = [chunk.held(original, attempt) == len(chunk.squares) for chunk in chunks]
    if chunks:
        source = "".join(_outline(geometry, chunk, held) for chunk, held in zip(chunks, whole, strict=True))
        view.add(geometry.area, paint.image, paint.shapes, geometry.area[2:], source)
    members = {square for chunk in chunks for square in chunk.squares}
    for square, letter in original.items():
        alpha = 255 if attempt.get(square) == letter else GHOST_ALPHA
        draw_piece(
            view,
            geometry.square_area(square),
            letter,
            alpha if square in members or not chunks else _OUTSIDER_ALPHA,
        )
    for number, (chunk, held) in enumerate(zip(chunks, whole, strict=True), 1):
        corner = view.frame.units(geometry.square_area(chunk.squares[0]))
        draw_number(view, corner.cut_right(26)[0].cut_top(26)[0], number, held)
