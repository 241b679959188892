"""The rhythm of a result: ticks on rising notes, the other marks at once, and then the stars."""

from collections.abc import Mapping

from game.logic.round.scoring import MOST_STARS
from game.ui.board.layout import round_layout
from game.ui.engine.view import View
from game.ui.shell.context import Context
from game.ui.widgets.confetti import confetti
from game.ui.widgets.hearts import Heartbreak
from game.ui.widgets.stars import ArrivingStars

BEAT_MS = 90
_NOTES = 8
_LEAD_MS = 120


class Reveal:
    """Times the marks, the stars and the lost heart of a result, and plays their sounds."""

    def __init__(
        self, context: Context, marks: Mapping[int, str], earned: int | None, fresh: bool, lost_life: bool
    ) -> None:
        """Plan the beats.

        One that is not `fresh` is over, and silent. `earned` is None where no stars are given.
        """
        self._context, self._start = context, context.now + _LEAD_MS
        ticks = sum(mark == "correct" for mark in marks.values())
        notes = min(_NOTES, ticks)
        self._beats = [(f"note{n}", n * ticks // notes / len(marks)) for n in range(1, notes + 1)]
        """Each beat's sound, and the share of the marks that is on show from then on."""
        if ticks < len(marks):
            self._beats.append(("mark", 1.0))
        stars_from = self._start + (len(self._beats) + 1) * BEAT_MS
        self.stars = ArrivingStars(context, earned or 0, stars_from if fresh else None)
        self.heart = Heartbreak(context, self.stars.end if fresh and lost_life else None)
        self._played = 0 if fresh else len(self._beats)
        self._last_sound = (
            {0: "poor", MOST_STARS: "perfect"}.get(earned) if fresh and earned is not None else None
        )

    def update(self) -> None:
        now, audio = self._context.now, self._context.audio
        due = min(len(self._beats), (now - self._start) // BEAT_MS + 1)
        if due > self._played:
            self._played = due
            audio.play(self._beats[due - 1][0])
        self.stars.update()
        if self._last_sound and now >= self.stars.end:
            audio.play(self._last_sound)
            self._last_sound = None
        self.heart.update()

    @property
    def shown(self) -> float:
        """The share of the marks that has arrived."""
        if self._context.settings.reduced_motion:
            return 1.0
        return self._beats[self._played - 1][1] if self._played else 0.0

    def pulse(self) -> object:
        return self.shown, self.stars.pulse(), self.heart.pulse()

    def celebrate(self, view: View) -> None:
        """Draw confetti over the board, once the stars are there."""
        confetti(view, view.frame.units(round_layout(view.frame).board), self._context.now - self.stars.end)
