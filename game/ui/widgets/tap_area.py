"""A part of the screen that takes taps without looking like a button."""

from collections.abc import Callable

from game.ui.engine.layout import Area
from game.ui.engine.view import View
from game.ui.input.intents import Pointer
from game.ui.widgets.button import Button

Pixel = tuple[int, int]


class TapArea(Button):
    """An unseen button that knows where it was tapped. No arrow leads to it, so it needs a key too."""

    focusable = False
    position: Pixel = (0, 0)

    def on_pointer(self, pointer: Pointer) -> bool:
        self.position = pointer.position
        return super().on_pointer(pointer)


def tap_area(view: View, key: str, area: Area, tapped: Callable[[Pixel], None]) -> None:
    widget = view.control(key, area, TapArea, TapArea)
    widget.command = lambda: tapped(widget.position)
