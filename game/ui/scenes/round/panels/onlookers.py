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
    """The places of the timer or the eyes, the player's figure, and the magpie if she is there."""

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
    down = min(16.9, 17 - 31 * open_share)
    half, y = math.sqrt(17**2 - down**2), 52 + down
    lid = f"M{x - half:.2f} {y:.2f}A17 17 0 {int(down > 0)} 1 {x + half:.2f} {y:.2f}Z"
    return (
        f'<circle cx="{x}" cy="52" r="16.6" fill="{theme.TEXT}"/>'
        f'<circle cx="{x - 4}" cy="52" r="10" fill="{theme.WELL}"/>'
        f'<circle cx="{x - 7.5}" cy="48" r="3.6" fill="{theme.TEXT}"/>'
        f'<circle cx="{x - 0.5}" cy="56" r="1.6" fill="{theme.TEXT}"/>'
        f'<path d="{lid}" fill="{theme.VIOLET}"/>'
        f'<path d="M{x - 9} 28Q{x} 22 {x + 9} 28" fill="none" stroke="{theme.VIOLET}" stroke-width="3"'
        ' stroke-linecap="round"/>'
    )


@lru_cache(maxsize=2)
def eyes_image(open_share: float, side: int) -> pygame.Surface:
    disc = f'<circle cx="50" cy="50" r="49" fill="{theme.WELL}"/>'
    return assets.drawing((side, side), disc + _eye(31, open_share) + _eye(69, open_share), (100, 100))


def show_eyes(view: View, box: Box, left_ms: int) -> None:
    """In place of a clock: two eyes that fall shut as the look ends."""
    steps = 3 if view.settings.reduced_motion else _LID_STEPS
    view.sprite(box, eyes_image, min(1.0, math.ceil(left_ms / _CLOSES_MS * steps) / steps))
