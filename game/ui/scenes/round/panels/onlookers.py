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
_LINE = 'stroke="#8A5A34" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round"'


class Onlookers(NamedTuple):
    """The places of the timer or the moon, the player's figure, and the magpie if she is there."""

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


def _eye(x: float, open_share: float) -> str:
    """A round eye that looks towards the board, under a lid that comes down from the top."""
    down = 9 - 21 * open_share
    half, y = math.sqrt(12**2 - down**2), 44 + down
    lid = f"M{x - half:.2f} {y:.2f}A12 12 0 {int(down > 0)} 1 {x + half:.2f} {y:.2f}Z"
    return (
        f'<circle cx="{x}" cy="44" r="12" fill="#FFFFFF" {_LINE}/>'
        f'<circle cx="{x - 3}" cy="44" r="7.4" fill="{theme.WELL}"/>'
        f'<circle cx="{x - 5.5}" cy="41" r="2.6" fill="#FFFFFF"/>'
        f'<path d="{lid}" fill="#F5CF6E" {_LINE}/>'
    )


@lru_cache(maxsize=2)
def moon_image(open_share: float, side: int) -> pygame.Surface:
    face = (
        '<circle cx="50" cy="50" r="50" fill="#FFF3C4" opacity="0.35"/>'
        f'<circle cx="50" cy="50" r="44" fill="#FFE9A8" {_LINE}/>'
        '<g fill="#F5CF6E"><circle cx="58" cy="18" r="5"/><circle cx="69" cy="24" r="2.5"/></g>'
        f'<g fill="{theme.PINK}"><circle cx="24" cy="64" r="6"/><circle cx="76" cy="64" r="6"/></g>'
        f'<path d="M40 68Q50 78 60 68" fill="none" {_LINE}/>'
    )
    return assets.drawing((side, side), face + _eye(35, open_share) + _eye(65, open_share), (100, 100))


def show_moon(view: View, box: Box, left_ms: int) -> None:
    """In place of a clock: a moon whose eyes fall shut as the look ends."""
    steps = 3 if view.settings.reduced_motion else _LID_STEPS
    view.sprite(box, moon_image, min(1.0, math.ceil(left_ms / _CLOSES_MS * steps) / steps))
