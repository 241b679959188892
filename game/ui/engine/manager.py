"""pygame_gui's manager, as the toolkit needs it."""

from typing import Any

import pygame
import pygame_gui
from pygame_gui.core import UIAppearanceTheme
from pygame_gui.core.surface_cache import SurfaceCache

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


class _Shapes(SurfaceCache):
    """Keeps each of our few shapes as it is. pygame_gui would pack them on a sheet of 4 MB."""

    def __init__(self) -> None:
        self.cache_short_term_lookup, self.cache_long_term_lookup = {}, {}

    def update(self) -> None:
        pass


class _Theme(UIAppearanceTheme):
    """Our theme alone. pygame_gui's default one, for dozens of widgets, is slow to read."""

    def load_theme(self, file_path: Any) -> None:
        if isinstance(file_path, dict):
            super().load_theme(file_path)


class Manager(pygame_gui.UIManager):
    """Follows the pointer that it is given, which may be a finger, instead of the real mouse."""

    pointer = _NOWHERE

    def __init__(self, size: tuple[int, int], theme: Any) -> None:
        ignore_events(_POSTED)
        super().__init__(size, theme, enable_live_theme_updates=False)

    def create_new_theme(self, theme_path: Any = None) -> UIAppearanceTheme:
        theme = _Theme(self.resource_loader, "en")
        theme.shape_cache = _Shapes()
        theme.load_theme(theme_path)
        return theme

    def lift_pointer(self) -> None:
        self.pointer = _NOWHERE

    def calculate_scaled_mouse_position(self, position: tuple[int, int]) -> tuple[int, int]:
        return self.pointer
