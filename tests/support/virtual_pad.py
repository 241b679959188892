"""A gamepad that SDL takes for plugged in, with a pipe for the device file that a real one has."""

import ctypes
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from game.ui.engine.sdl import loaded_sdl

_GAME_CONTROLLER = 1


@contextmanager
def virtual_pad(folder: Path) -> Iterator[Callable[[int, bool], None]]:
    """Gives the call that moves a button down or up. The joystick module must be started."""
    sdl, file = loaded_sdl(), folder / "pad"
    assert sdl is not None
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    index = sdl.SDL_JoystickAttachVirtual(_GAME_CONTROLLER, 6, 15, 0)
    device = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
    os.mkfifo(file)

    def move(button: int, down: bool) -> None:
        sdl.SDL_JoystickSetVirtualButton(device, button, down)
        pipe.write(b"!")

    with file.open("r+b", buffering=0) as pipe:
        try:
            with patch("game.ui.engine.loop.pad_files", lambda: [bytes(file)]):
                yield move
        finally:
            sdl.SDL_JoystickDetachVirtual(index)
