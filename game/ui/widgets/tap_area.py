"""A part of the screen that takes taps without looking like a button."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.ui.engine.control import ScanStop, group
from game.ui.engine.layout import Area
from game.ui.engine.view import View
from game.ui.input.intents import Pointer
from game.ui.widgets.button import Button

Pixel = tuple[int, int]


class TapArea(Button):
    """An unseen button that knows where it was tapped. No arrow leads to it, so it needs a key too."""

    focusable = False
    position: Pixel = (0, 0)
    spots: Sequence[Area] = ()
    """The places in it that one switch can tap."""

    def on_pointer(self, pointer: Pointer) -> bool:
        self.position = pointer.position
        return super().on_pointer(pointer)

    def stops(self) -> Sequence[ScanStop]:
        stops = [
            ScanStop(spot, partial(self._tap, spot.center), stays=True)
            for spot in map(pygame.Rect, self.spots)
        ]
        return [group(stops)] if stops else []

    def _tap(self, position: Pixel) -> None:
        self.position = position
        self.activate()


def tap_area(
    view: View, key: str, area: Area, tapped: Callable[[Pixel], None], spots: Sequence[Area] = ()
) -> None:
    widget = view.control(key, area, TapArea, TapArea)
    widget.spots = spots
    widget.command = lambda: tapped(widget.position)
