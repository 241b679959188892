"""What stands beside the board while a Journey's position is studied."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.ui import theme
from game.ui.board.layout import RoundLayout
from game.ui.engine import assets
from game.ui.engine.layout import Box
from game.ui.engine.view import View

_CLOSES_MS, _LID_STEPS = 3000, 24


class Onlookers(NamedTuple):
    """The places of the timer or the eye, the player's figure, and the magpie if she is there."""

    sign: Box
    figure: Box
    magpie: Box | None


def onlookers(layout: RoundLayout, with_magpie: bool) -> Onlookers:
    ground, count = layout.body, 1 + with_magpie
    if layout.aside:
        sign = layout.aside
    elif ground.h > 0.8 * ground.w:
        sign, ground = ground.rows((4, 5), 8)
    else:
        sign, ground = ground.centred(240 * (count + 1)).columns((0.8, count), 8)
    side = min(260, ground.h, ground.w / count)
    figure, *others = ground.cut_bottom(side)[0].centred(side * count).columns(count)
    magpie = others[0].cut_bottom(side * 0.85)[0] if others else None
    return Onlookers(sign.inset(8).square(190), figure, magpie)


@lru_cache(maxsize=2)
def eye_image(open_share: float, side: int) -> pygame.Surface:
    edge = f"M16 50Q50 {86 - 72 * open_share:.1f} 84 50"
    shapes = (
        f'<circle cx="50" cy="50" r="49" fill="{theme.WELL}"/>'
        f'<path d="M16 50Q50 14 84 50Q50 86 16 50Z" fill="{theme.TEXT}"/>'
        f'<circle cx="50" cy="50" r="15" fill="{theme.BLUE}"/>'
        f'<circle cx="50" cy="50" r="8" fill="{theme.WELL}"/>'
        f'<circle cx="45" cy="45" r="3.4" fill="{theme.TEXT}"/>'
        f'<path d="{edge}Q50 12 16 50Z" fill="{theme.TRACK}"/>'
        f'<path d="{edge}" fill="none" stroke="{theme.ACCENT}" stroke-width="4" stroke-linecap="round"/>'
    )
    return assets.drawing((side, side), shapes, (100, 100))


def show_eye(view: View, box: Box, left_ms: int) -> None:
    """In place of a clock: an eye that falls shut as the look ends."""
    steps = 3 if view.settings.reduced_motion else _LID_STEPS
    view.sprite(box, eye_image, min(1.0, math.ceil(left_ms / _CLOSES_MS * steps) / steps))
