"""Rectangles, which a screen or a page is cut into."""

from collections.abc import Sequence
from typing import NamedTuple


class Box(NamedTuple):
    """A rectangle in layout units, or on paper in millimetres."""

    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.w, self.h)

    def centred(self, w: float | None = None, h: float | None = None) -> "Box":
        w, h = self.w if w is None else min(w, self.w), self.h if h is None else min(h, self.h)
        return Box(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)

    def square(self, most: float = 1e9) -> "Box":
        side = min(self.w, self.h, most)
        return self.centred(side, side)

    def cut_top(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Cut a slice off the top, and return it with the rest. The other three sides work alike."""
        x, y, w, h = self
        return Box(x, y, w, size), Box(x, y + size + gap, w, h - size - gap)

    def cut_bottom(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, h = self
        return Box(x, y + h - size, w, size), Box(x, y, w, h - size - gap)

    def cut_left(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, h = self
        return Box(x, y, size, h), Box(x + size + gap, y, w - size - gap, h)

    def cut_right(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, h = self
        return Box(x + w - size, y, size, h), Box(x, y, w - size - gap, h)

    def columns(self, weights: int | Sequence[float], gap: float = 0) -> list["Box"]:
        return [Box(self.x + start, self.y, size, self.h) for start, size in _shares(self.w, weights, gap)]

    def rows(self, weights: int | Sequence[float], gap: float = 0) -> list["Box"]:
        return [Box(self.x, self.y + start, self.w, size) for start, size in _shares(self.h, weights, gap)]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]

    def spread(self, *heights: float) -> list["Box"]:
        """Rows of these heights, with the spare room shared out between them."""
        return self.rows(heights, max(0, self.h - sum(heights)) / max(1, len(heights) - 1))


def _shares(length: float, weights: int | Sequence[float], gap: float) -> list[tuple[float, float]]:
    parts = [1.0] * weights if isinstance(weights, int) else weights
    unit = (length - gap * (len(parts) - 1)) / (sum(parts) or 1)
    shares, start = [], 0.0
    for part in parts:
        shares.append((start, part * unit))
        start += part * unit + gap
    return shares
