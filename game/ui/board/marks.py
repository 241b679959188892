"""The comparison of an attempt with the original. Each mark has a shape as well as a colour."""

import math
from functools import lru_cache

import pygame

from game.logic.position.fen import Placement
from game.logic.round.mistakes import MOST_ARROWS, ways_home
from game.logic.round.scoring import marks_of
from game.ui import theme
from game.ui.board.drawing import draw_piece, draw_pieces
from game.ui.board.geometry import Geometry
from game.ui.engine import assets, paint
from game.ui.engine.layout import Area
from game.ui.engine.view import View

MARKS = {
    "correct": (theme.MARK_CORRECT, theme.MARK_EDGE, "M6.8 12.4l3.6 3.6 6.6-7.4"),
    "wrong": (theme.MARK_WRONG, "#FFFFFF", "M8 8l8 8M16 8l-8 8"),
    "missed": (theme.MARK_MISSED, "#FFFFFF", "M7 12h10"),
}
"""The colour of each mark, and the colour and path of its sign."""
GHOST_ALPHA = 155


@lru_cache(maxsize=6)
def frame_image(mark: str, side: int) -> pygame.Surface:
    colour, dashes = MARKS[mark][0], ' stroke-dasharray="7 5"' if mark == "missed" else ""
    shape = f'<rect x="4.5" y="4.5" width="81" height="81" rx="7"{dashes}'
    # The edge is at least a pixel and a half wide.
    edge = f'{shape} fill="none" stroke="{theme.MARK_EDGE}" stroke-width="{3 + 2 * max(1.6, 135 / side)}"/>'
    line = f'{shape} fill="{colour}" fill-opacity="0.16" stroke="{colour}" stroke-width="3"/>'
    return assets.drawing((side, side), edge + line, (90, 90))


@lru_cache(maxsize=12)
def _badge(mark: str, side: int) -> pygame.Surface:
    colour, ink, path = MARKS[mark]
    stroke = f'fill="none" stroke="{ink}" stroke-width="2.8" stroke-linecap="round" stroke-linejoin="round"'
    disc = f'<circle cx="12" cy="12" r="11" fill="{colour}" stroke="{theme.MARK_EDGE}" stroke-width="2"/>'
    return assets.drawing((side, side), f'{disc}<path d="{path}" {stroke}/>', (24, 24))


def draw_badge(view: View, area: Area, mark: str) -> None:
    view.add(area, paint.image, _badge, mark, area[2])


def draw_mark(view: View, square: Area, mark: str) -> None:
    """The badge in a square's corner."""
    x, y, side, _ = square
    badge = max(14, round(side * (0.38 if view.settings.high_contrast else 0.3)))
    draw_badge(view, (x + side - badge, y, badge, badge), mark)


def draw_dot(view: View, square: Area) -> None:
    """It marks a square that a piece can go to."""
    box = view.frame.units(square)
    dot = view.disc(box.square(box.w * 0.3), theme.MARK_EDGE)
    view.disc(dot.inset(max(2, dot.w * 0.12)), theme.MARK_CORRECT)


def draw_comparison(
    view: View,
    geometry: Geometry,
    original: Placement,
    attempt: Placement,
    shown: float = 1.0,
    start: Placement | None = None,
) -> None:
    """Draw the marks that compare an attempt with the original.

    `shown` runs from 0 to 1 while the marks appear one after another: the ticks first, the arrows last.
    """
    marks = marks_of(original, attempt, start)
    draw_pieces(view, geometry, {square: attempt[square] for square in attempt if square not in marks})
    squares = sorted(marks, key=lambda square: (marks[square] != "correct", geometry.cell(square)[::-1]))
    marked = squares[: round(shown * len(squares))]
    for square in squares:
        area, truth, placed = geometry.square_area(square), original.get(square), attempt.get(square)
        if square not in marked:
            if placed:
                draw_piece(view, area, placed)
            continue
        x, y, side, _ = area
        if truth != placed:
            view.add(area, paint.image, frame_image, marks[square], side)
        if truth and placed and truth != placed:
            small, edge = round(side * 0.6), side // 22
            draw_piece(view, (x + side - small - edge, y + side - small - edge, small, small), truth, 170)
            draw_piece(view, (x + edge, y + edge, small, small), placed)
        elif placed:
            draw_piece(view, area, placed)
        elif truth:
            draw_piece(view, area, truth, GHOST_ALPHA)
    if shown >= 1:
        for placed_on, stood_on in ways_home(original, attempt):
            draw_arrow(view, geometry.square_area(placed_on), geometry.square_area(stood_on))
    for square in marked:
        draw_mark(view, geometry.square_area(square), marks[square])


def draw_arrow(view: View, start: Area, end: Area, *, colour: str = theme.MARK_MISSED) -> None:
    x, y, w, h = pygame.Rect(start).union(end)
    side = start[2]
    across, down = (end[0] - start[0]) // side, (end[1] - start[1]) // side
    view.add((x, y, w, h), paint.image, _arrow, across, down, side, colour)


@lru_cache(maxsize=MOST_ARROWS)
def _arrow(across: int, down: int, side: int, colour: str) -> pygame.Surface:
    """An arrow that starts and ends off the squares' middles, so that both pieces stay in sight."""
    tail, tip = 0.3 * side, (math.hypot(across, down) - 0.24) * side
    neck, shaft, barb = tip - 0.28 * side, 0.07 * side, 0.19 * side
    outline = f"M{tail} {-shaft}H{neck}V{-barb}L{tip} 0L{neck} {barb}V{shaft}H{tail}Z"
    origin = f"{(0.5 - min(0, across)) * side} {(0.5 - min(0, down)) * side}"
    place = f'transform="translate({origin}) rotate({math.degrees(math.atan2(down, across))})"'
    edge = f'stroke="{theme.MARK_EDGE}" stroke-width="{max(1.5, side / 30)}"'
    style = f'fill="{colour}" {edge} stroke-linejoin="round"'
    size = ((abs(across) + 1) * side, (abs(down) + 1) * side)
    return assets.drawing(size, f'<path d="{outline}" {place} {style}/>')
