"""Shows the mouse's arrow only while the mouse is in use, as the system moves it to a finger."""

import pygame

from game.ui.input.intents import Pointer, Touch

IN_USE_MS = 10_000
"""Where several play, one's finger does not hide the arrow of another who has moved it since."""


class MouseArrow:
    """Hides the arrow at a touch, and shows it when the mouse moves."""

    def __init__(self, in_kiosk: bool) -> None:
        self._in_kiosk = in_kiosk
        self._used_at = -IN_USE_MS

    def follow(self, pointer: Pointer, now: int, seated: bool) -> None:
        if not pointer.finger:
            is_first, self._used_at = self._used_at < 0, now
            # A kiosk that opens under the mouse hears of a move that nobody made.
            if is_first and pointer.touch is Touch.HOVER and self._in_kiosk:
                return
        elif seated and now - self._used_at < IN_USE_MS:
            return
        if pygame.mouse.get_visible() == pointer.finger:
            pygame.mouse.set_visible(not pointer.finger)
