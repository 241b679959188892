"""Chunks on the board: each is one shape, with a colour and a number of its own."""

import math
from collections.abc import Sequence
from itertools import combinations

from game.logic.position.chunks import Chunk
from game.logic.position.fen import Placement
from game.ui import theme
from game.ui.board.drawing import draw_piece
from game.ui.board.geometry import Geometry
from game.ui.board.marks import GHOST_ALPHA, draw_mark
from game.ui.engine import paint
from game.ui.engine.layout import Box
from game.ui.engine.view import View

COLOURS = (theme.BLUE, theme.GREEN, theme.PINK, theme.ACCENT, theme.VIOLET, theme.CORAL, "#7FE9E9", "#D4EE62")
_OUTSIDER_ALPHA = 90
_MARGIN, _EDGE, _TIE = 0.08, 0.03, 0.14
"""In squares."""
Cell = tuple[int, int]


def _ties(cells: Sequence[Cell], side: int, colour: str, grow: float) -> str:
    """Lines that join all the cells by the shortest ways."""
    joined, lines = [cells[0]], ""
    while ways := [(start, end) for start in joined for end in cells if end not in joined]:
        way = min(ways, key=lambda way: math.dist(*way))
        joined.append(way[1])
        ends = " ".join(f"{(x + 0.5) * side},{(y + 0.5) * side}" for x, y in way)
        lines += f'<polyline points="{ends}" stroke="{colour}" stroke-width="{(_TIE + 2 * grow) * side}"/>'
    return lines


def _patches(cells: Sequence[Cell], side: int, colour: str, grow: float) -> str:
    """A patch under each cell. Those of neighbours melt into one."""
    blocks = [(cell, cell) for cell in cells]
    blocks += [
        (first, last)
        for first, last in combinations(sorted(cells), 2)
        if math.dist(first, last) < 2 and {(first[0], last[1]), (last[0], first[1])} <= set(cells)
    ]
    margin, shapes = _MARGIN - grow, ""
    for (left, y1), (right, y2) in blocks:
        corner = (
            f'x="{(left + margin) * side}" y="{(min(y1, y2) + margin) * side}" rx="{(0.18 + grow) * side}"'
        )
        width, height = ((span + 1 - 2 * margin) * side for span in (right - left, abs(y2 - y1)))
        shapes += f'<rect {corner} width="{width}" height="{height}" fill="{colour}"/>'
    return shapes


def _shapes(geometry: Geometry, chunks: Sequence[Chunk]) -> str:
    """The chunks' shapes. Ties lie under all patches, so no chunk paints over another's piece."""
    side, under, over = geometry.side, "", ""
    for chunk, colour in zip(chunks, COLOURS, strict=False):
        cells = [geometry.cell(square) for square in chunk.squares]
        under += _ties(cells, side, theme.ON_ACCENT, _EDGE) + _patches(cells, side, theme.ON_ACCENT, _EDGE)
        under += _ties(cells, side, colour, 0)
        over += _patches(cells, side, colour, 0)
    return under + over


def draw_number(view: View, box: Box, index: int) -> None:
    disc = view.disc(box, theme.ON_ACCENT)
    view.card(disc.inset(2), COLOURS[index], disc.w)
    view.text(disc, str(index + 1), colour=theme.ON_ACCENT, bold=True, align="centre")


def draw_chunks(
    view: View, geometry: Geometry, chunks: Sequence[Chunk], original: Placement, attempt: Placement
) -> None:
    if chunks:
        view.add(geometry.area, paint.image, paint.shapes, geometry.area[2:], _shapes(geometry, chunks))
    members = {square for chunk in chunks for square in chunk.squares}
    for square, letter in original.items():
        area, held = geometry.square_area(square), attempt.get(square) == letter
        if chunks and square not in members:
            draw_piece(view, area, letter, _OUTSIDER_ALPHA)
            continue
        draw_piece(view, area, letter, 255 if held else GHOST_ALPHA)
        if not held:
            draw_mark(view, area, "missed")
    for index, chunk in enumerate(chunks):
        corner = view.frame.units(geometry.square_area(chunk.squares[0]))
        draw_number(view, corner._replace(w=28, h=28), index)
