"""Tells a hand on the mouse from a trembling sensor."""

import math


class MouseMovement:
    """Tells whether the mouse has moved far enough from where it lay."""

    def __init__(self, pixels: int = 40) -> None:
        self._pixels = pixels
        self.rest: tuple[int, int] | None = None
        """Where the mouse lay. The first position heard of, until it is set."""

    def has_moved(self, position: tuple[int, int]) -> bool:
        self.rest = self.rest or position
        return math.dist(self.rest, position) >= self._pixels
