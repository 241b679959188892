"""The player's figure on the map, and its hop to the next level."""

import math
from collections.abc import Sequence

from game.ui.engine.layout import Box
from game.ui.engine.motion import progress
from game.ui.engine.view import View
from game.ui.panels.figure import Mood, show_figure
from game.ui.shell.context import Context

_WAIT_MS, _BOUND_MS = 400, 330
"""It waits until the map has come in."""
_SIZE = 1.35


class Hop:
    """Three bounds along the road from the level before, or else one on the spot. It holds up no input."""

    def __init__(self, context: Context, along_the_road: bool) -> None:
        self._context, self._travels = context, along_the_road
        self._began = context.now + _WAIT_MS * along_the_road
        self._bounds, self._heard = 3 if along_the_road else 1, 0
        self._start = self._end = Box(0, 0, 0, 0)

    @property
    def under_way(self) -> bool:
        return self._share < 1

    @property
    def _share(self) -> float:
        if self._context.settings.reduced_motion:
            return 1.0
        return max(0.0, progress(self._context.now, self._began, self._bounds * _BOUND_MS))

    def update(self) -> None:
        """Each landing on the road is one note higher."""
        if self._travels and (landed := int(self._share * self._bounds)) > self._heard:
            self._heard = landed
            self._context.audio.play(f"note{2 * landed}")

    def build(self, view: View, levels: Sequence[Box]) -> None:
        """`levels` are the world's buttons up to the one that it stands on."""
        self._start = self._end = _standing_on(levels[-1])
        if self._travels:
            # Into a new world it comes from the left.
            before = levels[-2] if len(levels) > 1 else levels[0].moved(-levels[0].w * 0.8, levels[0].w * 0.4)
            self._start = _standing_on(before)
        if not self.under_way:
            show_figure(view, self._end)

    def floating(self, view: View) -> None:
        if self.under_way:
            start, end, share = self._start, self._end, self._share
            lift = end.h * 0.3 * abs(math.sin(math.pi * share * self._bounds))
            place = start.moved((end.x - start.x) * share, (end.y - start.y) * share - lift)
            show_figure(view, place, Mood.GLAD if self._travels else Mood.STILL)


def _standing_on(level: Box) -> Box:
    side = level.w * _SIZE
    return Box(level.x + (level.w - side) / 2, level.y + level.w * 0.16 - side, side, side)
