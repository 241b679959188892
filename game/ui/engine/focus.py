"""Which control has the focus, where an arrow leads, and the ring that shows it."""

from collections.abc import Mapping

import pygame

from game.config.bindings import DIRECTIONS, Action
from game.ui import theme
from game.ui.engine import paint
from game.ui.engine.control import Control
from game.ui.engine.view import View

MOVES = {*DIRECTIONS, Action.NEXT_CONTROL, Action.PREVIOUS_CONTROL}


def focused(view: View, chosen: str | None) -> str | None:
    choices = (chosen, view.first_focus, "main", *view.controls)
    return next((key for key in choices if key in view.controls and view.controls[key].focusable), None)


def step(view: View, key: str, action: Action) -> str:
    """Where one of `MOVES` takes the focus."""
    controls = {name: control for name, control in view.controls.items() if control.focusable}
    if action in DIRECTIONS:
        if controls[key].nudge(*DIRECTIONS[action]):
            return key
        others = {name: control.area for name, control in controls.items() if name != key}
        return neighbour(controls[key].focus_area(), others, *DIRECTIONS[action]) or key
    keys = list(controls)
    return keys[(keys.index(key) + (1 if action is Action.NEXT_CONTROL else -1)) % len(keys)]


def draw_ring(view: View, control: Control) -> None:
    ring, line = control.focus_area(), view.frame.length(3)
    for grow, colour, width in ((2 * line + 1, theme.BACKGROUND, line + 2), (2 * line, theme.TEXT, line)):
        x, y, w, h = ring.inflate(2 * grow, 2 * grow)
        view.add((x, y, w, h), paint.panel, colour, view.frame.length(theme.RADIUS) + grow, width)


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
