"""Sleeps until there is input. `pygame.event.wait` would poll a thousand times a second."""

import ctypes
import os
import select
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

import pygame

from game.ui.engine.sdl import loaded_sdl

_PAD_STIRRED = pygame.event.custom_type()
_POLLS_PADS = b"SDL_AUTO_UPDATE_JOYSTICKS"


def wait_for_event(milliseconds: int) -> bool:
    """Wait for an event, and leave it on the queue. False where the caller has to poll for input."""
    # SDL itself polls once a millisecond on a bare console, and with a pad plugged in.
    if pygame.display.get_driver() != "x11" or not (sdl := loaded_sdl()):
        return False
    if not (pygame.joystick.get_init() and pygame.joystick.get_count()):
        sdl.SDL_WaitEventTimeout(None, milliseconds)
        return True
    # The watch comes first: SDL then reads what came before it, and it notices what comes after.
    if hasattr(select, "epoll") and (files := pad_files()) and _pad_watch().arm(files):
        pygame.event.pump()
        if sdl.SDL_SetHint(_POLLS_PADS, b"0"):
            sdl.SDL_WaitEventTimeout(None, milliseconds)
            sdl.SDL_SetHint(_POLLS_PADS, b"1")
        pygame.event.clear(_PAD_STIRRED, pump=False)
    # A trembling stick must not wake the loop more often than polling would.
    return False


def pad_files() -> list[bytes]:
    """The device files of the pads, if all are Linux's event devices, which are silent while left alone."""
    if not (path_of := getattr(loaded_sdl(), "SDL_JoystickPathForIndex", None)):
        return []
    path_of.restype = ctypes.c_char_p
    files = [path_of(index) or b"" for index in range(pygame.joystick.get_count())]
    return files if all(file.startswith(b"/dev/input/") for file in files) else []


class _PadWatch:
    """Posts an event when a pad stirs. Each reader of a device has its own queue, so SDL loses nothing."""

    def __init__(self) -> None:
        self._poll = select.epoll()
        self._open: dict[bytes, int] = {}
        threading.Thread(target=self._watch, name="pads", daemon=True).start()

    def arm(self, files: Sequence[bytes]) -> bool:
        """Watch for the next stir of these. False if one cannot be read, as when it was just unplugged."""
        try:
            for file in self._open.keys() - files:
                os.close(self._open.pop(file))
            for file in files:
                self._arm(file)
        except OSError:
            while self._open:
                os.close(self._open.popitem()[1])
            return False
        return True

    def _arm(self, file: bytes) -> None:
        if file not in self._open:
            self._open[file] = os.open(file, os.O_RDONLY | os.O_NONBLOCK)
            self._poll.register(self._open[file], select.EPOLLONESHOT)
        with suppress(BlockingIOError):
            while os.read(self._open[file], 4096):
                pass
        self._poll.modify(self._open[file], select.EPOLLIN | select.EPOLLONESHOT)

    def _watch(self) -> None:
        while self._poll.poll():
            with suppress(pygame.error):
                pygame.event.post(pygame.Event(_PAD_STIRRED))


_pad_watch = cache(_PadWatch)
