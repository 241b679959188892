"""Notices input from a gamepad while the loop sleeps, as SDL would poll it a thousand times a second."""

import ctypes
import os
import select
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress

import pygame

from game.ui.engine.sdl import loaded_sdl


def pad_files() -> list[bytes]:
    """The device files of the pads, if all are Linux's event devices, which are silent while left alone."""
    if not (path_of := getattr(loaded_sdl(), "SDL_JoystickPathForIndex", None)):
        return []
    path_of.restype = ctypes.c_char_p
    files = [path_of(index) or b"" for index in range(pygame.joystick.get_count())]
    return files if all(file.startswith(b"/dev/input/") for file in files) else []


class PadWatch:
    """Calls `stirred` when a pad stirs. Each reader of a device has its own queue, so SDL loses nothing."""

    def __init__(self, stirred: Callable[[], None]) -> None:
        self._stirred = stirred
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
            self._stirred()
