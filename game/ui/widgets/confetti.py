"""A small celebration."""

import math
from functools import cache
from random import Random

from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View

LENGTH_MS = 1500
_BETWEEN_MS = 400
_COLOURS = (theme.ACCENT, theme.GOOD, theme.INFO, theme.BAD, theme.TEXT)


@cache
def _flakes() -> list[tuple[float, float, float]]:
    rng = Random(0)
    return [(rng.uniform(-0.55, 0.55), rng.uniform(0.9, 1.9), rng.uniform(6, 14)) for _ in range(36)]


def confetti(view: View, box: Box, elapsed_ms: int) -> None:
    """A burst from the middle of the box, as it looks after this time."""
    if view.settings.reduced_motion or not 0 < elapsed_ms < LENGTH_MS:
        return
    share = elapsed_ms / LENGTH_MS
    size = 16 * min(1.0, 4 * (1 - share))
    for index, (drift, lift, spin) in enumerate(_flakes()):
        x = box.x + box.w * (0.5 + drift * (1 - (1 - share) ** 2) * 0.85)
        y = box.y + box.h * (0.55 - lift * share + 1.35 * share**2)
        flake = Box(x, y, size, size * (0.3 + 0.7 * abs(math.cos(spin * share))))
        view.card(flake, _COLOURS[index % len(_COLOURS)], 2)


def bursts(view: View, count: int, elapsed_ms: int) -> None:
    """Confetti across the screen, one burst after another."""
    for index, part in enumerate(view.frame.area.columns(count)):
        confetti(view, part, elapsed_ms - _BETWEEN_MS * index)
