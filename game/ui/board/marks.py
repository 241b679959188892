"""The comparison of an attempt with the original. Each mark has a shape as well as a colour."""

from functools import lru_cache

import pygame

from game.logic.position import Placement
from game.ui import theme
from game.ui.board.drawing import draw_piece
from game.ui.board.geometry import Geometry
from game.ui.engine import assets, paint
from game.ui.engine.layout import Area
from game.ui.engine.view import View

MARKS = {
    "correct": (theme.MARK_CORRECT, "M6.6 12.4l3.8 3.8 7-7.8"),
    "wrong": (theme.MARK_WRONG, "M8 8l8 8M16 8l-8 8"),
    "missed": (theme.MARK_MISSED, "M7 12h10"),
}
GHOST_ALPHA = 155


@lru_cache(maxsize=6)
def frame_image(mark: str, side: int) -> pygame.Surface:
    colour, dashes = MARKS[mark][0], ' stroke-dasharray="7 5"' if mark == "missed" else ""
    shape = '<rect x="4.5" y="4.5" width="81" height="81" rx="7" stroke-width="3.2" fill-opacity="0.16"'
    return assets.drawing((side, side), f'{shape} fill="{colour}" stroke="{colour}"{dashes}/>', (90, 90))


@lru_cache(maxsize=12)
def _badge(mark: str, side: int) -> pygame.Surface:
    colour, path = MARKS[mark]
    stroke = 'fill="none" stroke="#fff" stroke-width="2.8" stroke-linecap="round" stroke-linejoin="round"'
    shapes = f'<circle cx="12" cy="12" r="12" fill="{colour}"/><path d="{path}" {stroke}/>'
    return assets.drawing((side, side), shapes, (24, 24))


def draw_badge(view: View, area: Area, mark: str, alpha: int = 255) -> None:
    view.add(area, paint.faded_image, alpha, _badge, mark, area[2])


def draw_comparison(
    view: View, geometry: Geometry, original: Placement, attempt: Placement, shown: float = 1.0
) -> None:
    """`shown` runs from 0 to 1 while the marks appear one after another."""
    squares = sorted({*original, *attempt}, key=lambda square: geometry.cell(square)[::-1])
    for index, square in enumerate(squares):
        area, truth, placed = geometry.square_area(square), original.get(square), attempt.get(square)
        # In a few steps, so that a fading mark is not painted anew on every frame.
        alpha = round(4 * min(1.0, max(0.0, shown * len(squares) - index))) * 255 // 4
        if not alpha:
            if placed:
                draw_piece(view, area, placed)
            continue
        x, y, side, _ = area
        mark = "correct" if truth == placed else "wrong" if placed else "missed"
        view.add(area, paint.faded_image, alpha, frame_image, mark, side)
        if truth and placed and truth != placed:
            small, edge = round(side * 0.6), side // 22
            draw_piece(view, (x + side - small - edge, y + side - small - edge, small, small), truth, 170)
            draw_piece(view, (x + edge, y + edge, small, small), placed)
        elif placed:
            draw_piece(view, area, placed)
        elif truth:
            draw_piece(view, area, truth, GHOST_ALPHA * alpha // 255)
        badge = max(14, round(side * 0.28))
        draw_badge(view, (x + side - badge, y, badge, badge), mark, alpha)
