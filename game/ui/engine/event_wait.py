"""Sleeps until there is input. `pygame.event.wait` would poll a thousand times a second."""

import ctypes
from collections.abc import Callable
from functools import cache

import pygame


def wait_for_event(milliseconds: int) -> bool:
    """Wait for an event, and leave it on the queue. False, at once, where only polling notices input."""
    # SDL itself polls once a millisecond with a pad plugged in, and on a bare console.
    has_pad = pygame.joystick.get_init() and pygame.joystick.get_count()
    if has_pad or pygame.display.get_driver() != "x11" or not (wait := _sdl_wait()):
        return False
    wait(None, milliseconds)
    return True


@cache
def _sdl_wait() -> Callable[[None, int], int] | None:
    """SDL's own wait, looked up through pygame's module so that it is from the SDL that pygame loaded."""
    try:
        return ctypes.CDLL(pygame.base.__file__).SDL_WaitEventTimeout
    except (OSError, AttributeError):
        return None
