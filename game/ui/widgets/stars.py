"""Three large stars that arrive one by one, each with its note."""

from game.logic.round.scoring import MOST_STARS
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.shell.context import Context
from game.ui.widgets.badges import stars

BEAT_MS = 260
"""From one star to the next."""
_POP = (0.35, 0.7, 1.0, 1.2, 1.25, 1.12)
"""A star's sizes as it arrives. They are few, because each is a sprite."""
_POP_STEP_MS = 35


class ArrivingStars:
    """Times and draws the stars' arrival.

    Call `update` on every frame, put `pulse` in the scene's own, and `draw` in its `build`.
    """

    def __init__(self, context: Context, earned: int, start: int | None) -> None:
        """The first star comes at `start`. Without one they are all there, and silent."""
        self._context, self._earned = context, earned
        self._start = context.now - (MOST_STARS + 1) * BEAT_MS if start is None else start
        self._heard = earned if start is None else 0

    @property
    def end(self) -> int:
        """The time by which the last star has settled."""
        return self._start + self._earned * BEAT_MS

    def update(self) -> None:
        due = min(self._earned, (self._context.now - self._start) // BEAT_MS + 1)
        if due > self._heard:
            self._heard = due
            self._context.audio.play(f"star{due}")

    def pulse(self) -> tuple[float, ...]:
        """The size of each star now."""
        return tuple(self._size(index) for index in range(MOST_STARS))

    def draw(self, view: View, box: Box) -> None:
        stars(view, box, self._earned, self.pulse())

    def _size(self, index: int) -> float:
        step = (self._context.now - self._start - index * BEAT_MS) // _POP_STEP_MS
        if index >= self._earned or self._context.settings.reduced_motion or step >= len(_POP):
            return 1.0
        return _POP[step] if step >= 0 else 0.0
