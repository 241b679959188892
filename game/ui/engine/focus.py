"""Which control an arrow leads to."""

from collections.abc import Mapping

import pygame


def neighbour(origin: pygame.Rect, others: Mapping[str, pygame.Rect], across: int, down: int) -> str | None:
    """The nearest control in that direction, preferring those in line with the origin."""

    def spans(rect: pygame.Rect) -> tuple[list[int], tuple[int, int]]:
        horizontal, vertical = (rect.left, rect.right), (rect.top, rect.bottom)
        along, aside = (horizontal, vertical) if across else (vertical, horizontal)
        return sorted(edge * (across or down) for edge in along), aside

    (_, front), (low, high) = spans(origin)
    costs = {}
    for key, rect in others.items():
        (near, _), (other_low, other_high) = spans(rect)
        if near >= front - 2:
            beside = max(other_low - high, low - other_high, -1) + 1
            off_centre = abs(other_low + other_high - low - high) / 2
            costs[key] = near - front + 4 * beside + (high - low if beside else 0) + off_centre / 20
    return min(costs, key=costs.__getitem__, default=None)
