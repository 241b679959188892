"""The pictures of a celebration: a medal in rays of light, and a disc for each round."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.logic.round.summary import Medal
from game.ui import theme
from game.ui.engine import assets
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.charts import Column

_RAYS = 14
_MOST_DISC = 56


@lru_cache(maxsize=1)
def _medal(won: bool, side: int) -> pygame.Surface:
    def point(turn: float, radius: float) -> str:
        return f"{50 + radius * math.sin(turn * math.tau):.2f} {50 - radius * math.cos(turn * math.tau):.2f}"

    rays = "".join(
        f"M50 50L{point((ray - 0.25) / _RAYS, 50)}L{point((ray + 0.25) / _RAYS, 50)}Z" for ray in range(_RAYS)
    )
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{theme.ACCENT}" stop-opacity="{opacity}"/>'
        for offset, opacity in ((0.3, 0.4), (1, 0))
    )
    metal = theme.ACCENT if won else theme.TRACK
    rim = theme.mix(metal, theme.RAIL, 0.3)
    honours = (
        f'<radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="49">{stops}'
        f'</radialGradient><path d="{rays}" fill="url(#glow)"/>'
        f'<path d="M39 62L31 88L40 85L45 93L52 66Z" fill="{theme.CORAL}"/>'
        f'<path d="M61 62L69 88L60 85L55 93L48 66Z" fill="{theme.VIOLET}"/>'
    )
    disc = (
        f'<circle cx="50" cy="51.5" r="23" fill="{rim}"/>'
        f'<circle cx="50" cy="50" r="23" fill="{metal}"/>'
        f'<circle cx="50" cy="50" r="19" fill="none" stroke="{rim}" stroke-width="0.8"/>'
    )
    return assets.drawing((side, side), honours * won + disc, (100, 100))


def medal_picture(view: View, box: Box, medal: Medal) -> Box:
    """Without a star it is a plain disc. Returns the place for the stars, above it."""
    whole = box.square(560)
    place = whole.cut_bottom(whole.h * 0.9)[0].square()
    view.sprite(place, _medal, medal.stars > 0)
    view.icon(place.square(place.w * 0.24), medal.icon, theme.ON_ACCENT if medal.stars else theme.TEXT)
    return whole.cut_top(whole.h * 0.31)[0]


def round_discs(view: View, box: Box, columns: Sequence[Column], legend: str, grown: float) -> None:
    """Each disc holds its value, over its label. They light up in turn while `grown` runs to 1."""
    words, box = box.cut_top(22, 4)
    view.text(words, legend, colour=theme.MUTED, align="centre")
    cells = box.centred((_MOST_DISC + 10) * len(columns)).columns(len(columns), 4)
    for index, (column, cell) in enumerate(zip(columns, cells, strict=True)):
        label, place = cell.cut_bottom(20, 2)
        lit = column.value > 0 and grown * len(columns) > index
        disc = view.disc(place.square(_MOST_DISC), column.colour if lit else theme.BUTTON)
        ink = theme.ON_ACCENT if lit else theme.MUTED
        view.text(disc.inset(3), column.shown, theme.LARGE, ink, bold=True, align="centre")
        view.text(label, column.label, colour=theme.MUTED, align="centre")
