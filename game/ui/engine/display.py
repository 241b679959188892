"""The window, and the canvas that the game draws on."""

import os
import sys
import warnings
from pathlib import Path

import pygame

from game.ui.engine.assets import window_icon
from game.ui.engine.native_stderr import native_errors_hidden
from game.ui.engine.turning import Viewport

TITLE = "Chess Memory"
DEFAULT_SIZE = (1280, 800)
_UNSEEN_DRIVERS = ("offscreen", "dummy")
# These scale a window's pixels unless it asks for high DPI, which only `pygame.Window` can.
_SCALING_DRIVERS = ("cocoa", "wayland")
SDL_DEFAULTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_X11_WMCLASS": "chess-memory",
    "SDL_VIDEO_WAYLAND_WMCLASS": "chess-memory",
    "SDL_TOUCH_MOUSE_EVENTS": "0",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
}
# Without a GPU, the accelerated path is slower and larger, and repaints the whole window.
X11_DEFAULTS = {"SDL_FRAMEBUFFER_ACCELERATION": "0"}


class NoDisplayError(Exception):
    pass


def _set_defaults(settings: dict[str, str]) -> None:
    for name, value in settings.items():
        os.environ.setdefault(name, value)


def start_video() -> str:
    """Start SDL's video with the game's settings, and return the driver. The user's environment wins."""
    # Importing pygame names the window's class after the script, which is no choice of the user's.
    if os.environ.get("SDL_VIDEO_X11_WMCLASS") == Path(sys.argv[0]).name:
        del os.environ["SDL_VIDEO_X11_WMCLASS"]
    _set_defaults(SDL_DEFAULTS)
    advice = "start it from a desktop or set DISPLAY (docs/kiosk-install.md covers a bare console)"
    try:
        with native_errors_hidden():
            pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(f"no display ({error}): {advice}") from None
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", ""):
        raise NoDisplayError(f"no display was found: {advice}")
    if driver == "x11":
        _set_defaults(X11_DEFAULTS)
    return driver


class Display:
    def __init__(
        self, size: tuple[int, int] | None, fullscreen: bool, rotation: int = 0, rotate_touch: bool = True
    ) -> None:
        """`rotation` turns the picture clockwise, in degrees."""
        self._high_dpi = start_video() in _SCALING_DRIVERS
        pygame.font.init()
        desktop = pygame.display.get_desktop_sizes()[0]
        self._windowed_size = size or (min(DEFAULT_SIZE[0], desktop[0]), min(DEFAULT_SIZE[1], desktop[1]))
        self._fullscreen = self._opened_fullscreen = fullscreen
        self._rotation = rotation
        self._touch_rotation = rotation if rotate_touch else 0
        self._window: pygame.Window | None = None
        self._handle: pygame.Window | None = None
        self._turned: pygame.Surface | None = None
        try:
            self._open()
        except pygame.error as error:
            raise NoDisplayError(f"the window could not be opened: {error}") from None

    @property
    def canvas(self) -> pygame.Surface:
        screen = self._screen()
        if not self._rotation:
            return screen
        width, height = screen.get_size()
        size = (width, height) if self._rotation == 180 else (height, width)
        if not self._turned or self._turned.get_size() != size:
            self._turned = pygame.Surface(size).convert()
        return self._turned

    def present(self, patches: list[pygame.Rect]) -> None:
        if self._rotation:
            patches = [self._turn(patch) for patch in patches]
        if self._window:
            self._window.flip()
        else:
            pygame.display.update(patches)

    def toggle_fullscreen(self) -> None:
        self._fullscreen = not self._fullscreen
        with warnings.catch_warnings():
            # A second `set_mode` would keep the desktop's size, so SDL's own switch is used.
            warnings.simplefilter("ignore", DeprecationWarning)
            self._handle = self._handle or pygame.Window.from_display_module()
        if self._fullscreen:
            self._handle.set_fullscreen(desktop=True)
        else:
            self._handle.set_windowed()
            self._handle.resizable = True
            if self._opened_fullscreen:
                self._opened_fullscreen = False
                self._handle.size = self._windowed_size
                self._handle.position = pygame.WINDOWPOS_CENTERED

    def from_finger(self, x: float, y: float) -> tuple[int, int]:
        """The canvas pixel under a point that is given as shares of the window."""
        return self._to_canvas(x, y, self._touch_rotation)

    def from_mouse(self, position: tuple[int, int]) -> tuple[int, int]:
        width, height = self._window_size()
        return self._to_canvas((position[0] + 0.5) / width, (position[1] + 0.5) / height, self._rotation)

    def _to_canvas(self, x: float, y: float, rotation: int) -> tuple[int, int]:
        x, y = {0: (x, y), 90: (y, 1 - x), 180: (1 - x, 1 - y), 270: (1 - y, x)}[rotation]
        width, height = self.canvas.get_size()
        return min(width - 1, int(x * width)), min(height - 1, int(y * height))

    def _window_size(self) -> tuple[int, int]:
        return self._window.size if self._window else self._screen().get_size()

    def _screen(self) -> pygame.Surface:
        screen = self._window.get_surface() if self._window else pygame.display.get_surface()
        assert screen is not None
        return screen

    def _open(self) -> None:
        if self._high_dpi:
            self._window = self._handle = pygame.Window(
                TITLE,
                self._windowed_size,
                allow_high_dpi=True,
                resizable=True,
                fullscreen_desktop=self._fullscreen,
            )
            self._window.set_icon(window_icon())
            self._window.get_surface()
            return
        pygame.display.set_caption(TITLE)
        pygame.display.set_icon(window_icon())
        if self._fullscreen:
            pygame.display.set_mode((0, 0), pygame.FULLSCREEN | pygame.RESIZABLE)
        else:
            pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)

    def _turn(self, patch: pygame.Rect) -> pygame.Rect:
        corner = Viewport((0, 0, *self._screen().get_size()), self._rotation).to_screen(patch)
        return self._screen().blit(
            pygame.transform.rotate(self.canvas.subsurface(patch), -self._rotation), corner
        )
