"""Lives as large hearts, of which one may break."""

from game.logic.message import message
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.motion import ease_out, progress
from game.ui.engine.view import View
from game.ui.shell.context import Context

SIDE = 56
BREAK_MS = 480
_STEPS = 12
"""Each step of the break has a colour, and so a sprite, of its own."""


def hearts(view: View, box: Box, left: int, total: int, broken: float = 1) -> None:
    """A row in the middle of the box. `broken` is how far the last loss has come."""
    view.describe(box, message("reader.lives", n=left))
    side = min(SIDE, box.h, box.w / total)
    for index, cell in enumerate(box.centred(side * total).columns(total)):
        heart, share = cell.square(side * 0.94), broken if index == left else 1
        if index < left or share == 0:
            view.icon(heart, "heart", theme.CORAL)
            continue
        # The halves spring apart, and settle with the crack still open.
        apart = side * (0.035 * share + 0.6 * share * (1 - share))
        colour = theme.mix(theme.CORAL, theme.TRACK, share**2)
        view.icon(heart.moved(-apart, apart / 2), "heart-left", colour)
        view.icon(heart.moved(apart, apart / 2), "heart-right", colour)


class Heartbreak:
    """Times the breaking of a heart. Call `update` on every frame, and put `pulse` in the scene's own."""

    def __init__(self, context: Context, start: int | None) -> None:
        """Time a break from its start. Without one, nothing breaks."""
        self._context, self._start, self._heard = context, start, False

    def update(self) -> None:
        if self._start is not None and not self._heard and self._context.now >= self._start:
            self._heard = True
            self._context.audio.play("heart")

    def pulse(self) -> float:
        """How far the break has come, from 0 while the heart is whole to 1."""
        if self._start is None or self._context.settings.reduced_motion:
            return 1
        return round(_STEPS * ease_out(progress(self._context.now, self._start, BREAK_MS))) / _STEPS
