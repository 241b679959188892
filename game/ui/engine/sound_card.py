"""Looks for a sound card without holding up a frame.

Shutting SDL's audio down takes 100 ms with ALSA, also after a failed try, and pygame keeps Python's lock
meanwhile. A call through ctypes lets go of it, so another thread can do that waiting.
"""

import ctypes

import pygame

from game.ui.engine.native_stderr import native_errors_hidden
from game.ui.engine.sdl import loaded_sdl

_AUDIO, _SIGNED_16_BIT, _ANY_CHANGE = 0x10, 0x8010, 0xF


class _AudioSpec(ctypes.Structure):
    _fields_ = (
        *(("freq", ctypes.c_int), ("format", ctypes.c_uint16)),
        *(("channels", ctypes.c_uint8), ("silence", ctypes.c_uint8)),
        *(("samples", ctypes.c_uint16), ("padding", ctypes.c_uint16), ("size", ctypes.c_uint32)),
        *(("callback", ctypes.c_void_p), ("userdata", ctypes.c_void_p)),
    )


def look() -> bool:
    """Close the mixer, and say whether it is worth opening. No other thread may use it meanwhile."""
    if not (sdl := loaded_sdl()):
        pygame.mixer.quit()
        return True
    with native_errors_hidden():
        # SDL counts its users, and the last to leave does the waiting.
        held = pygame.mixer.get_init() and not sdl.SDL_InitSubSystem(_AUDIO)
        pygame.mixer.quit()
        if held:
            sdl.SDL_QuitSubSystem(_AUDIO)
        if sdl.SDL_InitSubSystem(_AUDIO):
            return False
        wanted = _AudioSpec(freq=44100, format=_SIGNED_16_BIT, channels=2, samples=512)
        if device := sdl.SDL_OpenAudioDevice(None, 0, ctypes.byref(wanted), None, _ANY_CHANGE):
            sdl.SDL_CloseAudioDevice(device)
        sdl.SDL_QuitSubSystem(_AUDIO)
    return bool(device)
