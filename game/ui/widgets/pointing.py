"""The hand that shows where to tap, and the dotted way that it takes."""

import math
from functools import lru_cache

import pygame

from game.assets import asset_folder
from game.ui import theme
from game.ui.engine import assets
from game.ui.engine.layout import Box
from game.ui.engine.view import View

Spot = tuple[float, float]
"""A point in layout units."""

FINGERTIP = (0.38, 0.05)
_SAG = 0.13
_DOT, _DOT_STEP = 10, 24
_TAP_MS, _TAPS = 700, 3


@lru_cache(maxsize=2)
def hand_image(side: int) -> pygame.Surface:
    return assets.render_svg((asset_folder("sprites") / "hand.svg").read_bytes(), (side, side))


def middle(box: Box) -> Spot:
    return box.x + box.w / 2, box.y + box.h / 2


def around(spot: Spot, side: float) -> Box:
    return Box(spot[0] - side / 2, spot[1] - side / 2, side, side)


def along(start: Spot, end: Spot, share: float) -> Spot:
    """A point on the way, which sags like a rope."""
    across, down = end[0] - start[0], end[1] - start[1]
    sag = math.copysign(4 * _SAG * share * (1 - share), across)
    return start[0] + across * share - down * sag, start[1] + down * share + across * sag


def draw_way(view: View, start: Box, end: Box) -> None:
    """Dots from one box to the other."""
    count = max(1, round(math.dist(middle(start), middle(end)) / _DOT_STEP))
    for index in range(count):
        x, y = spot = along(middle(start), middle(end), index / count)
        if not any(
            box.x - _DOT < x < box.right + _DOT and box.y - _DOT < y < box.bottom + _DOT
            for box in (start, end)
        ):
            view.card(around(spot, _DOT + 3), theme.RIM, _DOT)
            view.card(around(spot, _DOT), theme.TEXT, _DOT)


def draw_hand(view: View, tip: Spot, side: float, arrived_ms: int = -1) -> None:
    """The hand with its fingertip on a spot. Once it has arrived it taps a few times, and then waits."""
    lift = 0.0
    if 0 <= arrived_ms < _TAPS * _TAP_MS and not view.settings.reduced_motion:
        lift = side * 0.12 * math.sin(math.pi * arrived_ms / _TAP_MS) ** 2
    left, top = tip[0] - side * FINGERTIP[0] + lift / 2, tip[1] - side * FINGERTIP[1] + lift
    view.sprite(Box(left, top, side, side), hand_image)
