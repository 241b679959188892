"""SDL itself, for the few calls that pygame does not offer."""

import ctypes
import sys
from functools import cache

import pygame


@cache
def loaded_sdl() -> ctypes.CDLL | None:
    """The SDL that pygame has loaded, if it can be reached."""
    try:
        library = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
    except (OSError, AttributeError):
        return None
    return library if hasattr(library, "SDL_OpenAudioDevice") else None
