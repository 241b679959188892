"""Where a world's levels stand on its map."""

import math

from game.logic.journey.levels import LEVELS_IN_A_WORLD, World
from game.ui.engine.layout import Box
from game.ui.widgets.pointing import Spot

_WINDING = (
    *((0.02, 1.0), (0.34, 0.96), (0.66, 0.99), (0.95, 0.8), (0.66, 0.56)),
    *((0.34, 0.56), (0.04, 0.38), (0.28, 0.1), (0.6, 0.13), (0.93, 0.0)),
)
"""Three bends, for a field that is too narrow for ten levels side by side."""


def _wave(index: int, world: World) -> Spot:
    """From the lower left to the upper right, by other hills in each world."""
    across = index / (LEVELS_IN_A_WORLD - 1)
    swing = math.sin(math.pi * across) ** 0.5 if across < 1 else 0
    hills = math.sin(index * (0.9 + 0.07 * world.number) + 2.1 * world.number + 1)
    return across, min(1.0, max(0.0, 0.92 - 0.88 * across + 0.4 * swing * hills))


def stops(field: Box, world: World) -> list[Spot]:
    """The middle of each level's button."""
    shares = (
        [_wave(index, world) for index in range(LEVELS_IN_A_WORLD)] if field.h < field.w * 0.45 else _WINDING
    )
    return [(field.x + across * field.w, field.y + down * field.h) for across, down in shares]
