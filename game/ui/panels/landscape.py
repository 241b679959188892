"""A world's landscape, and the road through it."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.assets import asset_folder
from game.logic.journey.levels import World
from game.ui import theme
from game.ui.board.layout import round_layout
from game.ui.engine import assets, paint
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.widgets.pointing import Spot

HORIZON = 0.37
"""How far down a landscape the horizon lies, however it is cropped."""
_WIDTH, _HEIGHT = 1600, 1400
"""Of every drawing in sprites/worlds. The middle 960 hold what a tall window must not lose."""
_ROADS = {
    "meadow": ("#F3E2B3", "#B99660"),
    "forest": ("#D9BF8C", "#7A5A3A"),
    "desert": ("#FFEFCB", "#A9553A"),
    "sea": ("#F0CF96", "#8A5A34"),
    "mountain": ("#FFFFFF", "#6470B4"),
    "sky": ("#FFF3C4", "#9273D0"),
}
"""Each road's surface and edge."""
_SKIES = {
    "meadow": "#0F4296",
    "forest": "#0B2B3A",
    "desert": "#5A2466",
    "sea": "#08478A",
    "mountain": "#222C72",
    "sky": "#3A1C80",
}
"""The deep blue, or its like, that the top of each sky has behind a round's heading."""
_DEEP, _DEEP_FADES = 0.93, 110
"""How fully that colour covers the sky, and over how many units it clears below the heading."""


def _shade(width: int, colour: str, opacity: float, full: float, clear: float) -> str:
    """Darkens the top of the sky, so that a heading can be read on it. It fades from `full` to `clear`."""
    stops = "".join(
        f'<stop offset="{down / clear:.3f}" stop-color="{colour}" stop-opacity="{share * opacity:.3f}"/>'
        for down, share in ((0, 1), (full, 1), ((full + clear) / 2, 0.4), (clear, 0))
    )
    fade = f'<linearGradient id="shade" x1="0%" y1="0%" x2="0%" y2="100%">{stops}</linearGradient>'
    return f'<defs>{fade}</defs><rect width="{width}" height="{clear:.0f}" fill="url(#shade)"/>'


@paint.opaque
@paint.scenery
@lru_cache(maxsize=2)
def _picture(world: str, size: tuple[int, int], over: str) -> pygame.Surface:
    """The drawing fills the size and is cropped, never stretched."""
    source = (asset_folder("sprites") / "worlds" / f"{world}.svg").read_text(encoding="utf-8")
    shapes = source.partition(">")[2].rpartition("</svg>")[0]
    width, height = size
    scale = max(width / _WIDTH, height / _HEIGHT)
    left, top = (width - _WIDTH * scale) / 2, (height - _HEIGHT * scale) * HORIZON
    landscape = f'<g transform="translate({left:.2f} {top:.2f}) scale({scale:.5f})">{shapes}</g>'
    return assets.drawing(size, landscape + over).convert()


def _curve(points: Sequence[Spot]) -> str:
    """A smooth line through the points (a Catmull-Rom spline), as an SVG path."""
    at = [pygame.Vector2(point) for point in (points[0], *points, points[-1])]
    path = f"M{at[0].x:.1f} {at[0].y:.1f}"
    for before, start, end, after in zip(at, at[1:], at[2:], at[3:], strict=False):
        handles = (start + (end - before) / 5, end - (after - start) / 5, end)
        path += "C" + " ".join(f"{handle.x:.1f} {handle.y:.1f}" for handle in handles)
    return path


def _road(world: str, points: Sequence[Spot], unit: float) -> str:
    surface, edge = _ROADS[world]
    line = f'<path d="{_curve(points)}" fill="none" stroke-linecap="round" stroke-linejoin="round"'
    return (
        f'{line} stroke="{edge}" stroke-width="{36 * unit}" transform="translate(0 {3 * unit})"/>'
        f'{line} stroke="{surface}" stroke-width="{30 * unit}"/>'
        f'{line} stroke="{edge}" stroke-width="{5 * unit}" stroke-dasharray="{5 * unit} {14 * unit}"/>'
    )


def draw_scenery(view: View, box: Box, world: World, stops: Sequence[Spot] = ()) -> None:
    """The world's landscape: the map's, with a road through the stops, or else that of a level's screens.

    Those share one picture, on which any text in a round's header can be read.
    """
    area, scale = view.frame.px(box), view.frame.scale
    if stops:
        points = [((x - box.x) * scale, (y - box.y) * scale) for x, y in stops]
        over = _shade(area[2], theme.RAIL, 0.6, area[3] / 50, area[3] / 5) + _road(world.name, points, scale)
    else:
        heading = round_layout(view.frame).header.bottom + 4
        over = _shade(area[2], _SKIES[world.name], _DEEP, heading * scale, (heading + _DEEP_FADES) * scale)
    view.add(area, paint.image, _picture, world.name, area[2:], over)
