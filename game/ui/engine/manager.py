"""pygame_gui's manager, as the toolkit needs it."""

from typing import Any

import pygame
import pygame_gui

from game.ui.engine.loop import ignore_events

_NOWHERE = (-1, -1)
# We read the widgets at once, so the news that they post would only wake the loop.
_POSTED = (
    pygame.USEREVENT,
    pygame_gui.UI_BUTTON_ON_HOVERED,
    pygame_gui.UI_BUTTON_ON_UNHOVERED,
    pygame_gui.UI_BUTTON_START_PRESS,
    pygame_gui.UI_BUTTON_PRESSED,
    pygame_gui.UI_HORIZONTAL_SLIDER_MOVED,
    pygame_gui.UI_TEXT_ENTRY_CHANGED,
)


class Manager(pygame_gui.UIManager):
    """Follows the pointer that it is given, which may be a finger, instead of the real mouse."""

    pointer = _NOWHERE

    def __init__(self, size: tuple[int, int], theme: Any) -> None:
        ignore_events(_POSTED)
        super().__init__(size, theme, enable_live_theme_updates=False)

    def lift_pointer(self) -> None:
        self.pointer = _NOWHERE

    def calculate_scaled_mouse_position(self, position: tuple[int, int]) -> tuple[int, int]:
        return self.pointer
