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
LEAST_SIZE = (320, 320)
_UNSEEN_DRIVERS = ("offscreen", "dummy")
# These scale a window's pixels unless it asks for high DPI, which only `pygame.Window` can.
_SCALING_DRIVERS = ("cocoa", "wayland")
SDL_DEFAULTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_X11_WMCLASS": "chess-memory",
    "SDL_VIDEO_WAYLAND_WMCLASS": "chess-memory",
    "SDL_IME_SHOW_UI": "1",
    "SDL_TOUCH_MOUSE_EVENTS": "0",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
}
# Without a GPU, the accelerated path is slower and larger, and repaints the whole window.
X11_DEFAULTS = {"SDL_FRAMEBUFFER_ACCELERATION": "0"}


class NoDisplayError(Exception):
    """No window can be opened."""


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


def _within(size: tuple[int, int], screen: tuple[int, int]) -> tuple[int, int]:
    """A window size, cut so that the title bar and the desktop's own bars stay in reach."""
    return min(size[0], screen[0] * 19 // 20), min(size[1], screen[1] * 17 // 20)


class Display:
    """The window: its size, rotation and full screen, and where a pointer lies on its canvas."""

    def __init__(
        self, size: tuple[int, int] | None, fullscreen: bool, rotation: int = 0, rotate_touch: bool = True
    ) -> None:
        """Open the window. `rotation` turns the picture clockwise, in degrees."""
        self._high_dpi = start_video() in _SCALING_DRIVERS
        pygame.font.init()
        desktop = pygame.display.get_desktop_sizes()[0]
        self._windowed_size = size or _within(DEFAULT_SIZE, desktop)
        self.fullscreen = fullscreen
        self._rotation = rotation
        self._touch_rotation = rotation if rotate_touch else 0
        self._window: pygame.Window | None = None
        self._own_canvas: pygame.Surface | None = None
        try:
            self._open()
            self._set_least_size()
        except pygame.error as error:
            raise NoDisplayError(f"the window could not be opened: {error}") from None

    @property
    def canvas(self) -> pygame.Surface:
        """The surface to draw on.

        Never below the least size, which a window manager may ignore: `present` then shrinks it.
        """
        screen = self._screen()
        width, height = map(max, screen.get_size(), LEAST_SIZE)
        if not self._rotation and (width, height) == screen.get_size():
            return screen
        size = (height, width) if self._rotation % 180 else (width, height)
        if not self._own_canvas or self._own_canvas.get_size() != size:
            self._own_canvas = pygame.Surface(size).convert()
        return self._own_canvas

    def present(self, patches: list[pygame.Rect]) -> None:
        if min(self._screen().get_size()) < min(LEAST_SIZE):
            patches = [self._shrink()]
        elif self._rotation:
            patches = [self._turn(patch) for patch in patches]
        if self._window:
            self._window.flip()
        else:
            pygame.display.update(patches)

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self.fullscreen:
            return
        self.fullscreen = fullscreen
        if self._window and fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self._window:
            self._window.set_windowed()
        elif fullscreen:
            self._windowed_size = pygame.display.get_window_size()
            pygame.display.set_mode((0, 0), pygame.FULLSCREEN | pygame.RESIZABLE)
        else:
            screen = pygame.Rect(pygame.display.get_window_position(), pygame.display.get_window_size())
            # SDL ignores a new size until the window has left full screen, so this takes two steps.
            pygame.display.set_mode((0, 0), pygame.RESIZABLE)
            window = pygame.display.set_mode(_within(self._windowed_size, screen.size), pygame.RESIZABLE)
            pygame.display.set_window_position(window.get_rect(center=screen.center).topleft)
        self._set_least_size()

    def allow_screensaver(self, allowed: bool) -> None:
        pygame.display.set_allow_screensaver(allowed)

    def from_finger(self, x: float, y: float) -> tuple[int, int]:
        """The canvas pixel under a point that is given as shares of the window."""
        return self._to_canvas(x, y, self._touch_rotation)

    def from_mouse(self, position: tuple[int, int]) -> tuple[int, int]:
        width, height = self._window_size()
        return self._to_canvas((position[0] + 0.5) / width, (position[1] + 0.5) / height, self._rotation)

    def to_window(self, area: tuple[int, int, int, int]) -> pygame.Rect:
        """Where a part of the canvas lies in the window, in the units that the system counts in."""
        screen = self._screen().get_size()
        turned = Viewport((0, 0, *screen), self._rotation).to_screen(area)
        return pygame.Rect([length * self._window_size()[0] // screen[0] for length in turned])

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
            self._window = pygame.Window(
                TITLE,
                self._windowed_size,
                allow_high_dpi=True,
                resizable=True,
                fullscreen_desktop=self.fullscreen,
            )
            self._window.set_icon(window_icon())
            self._window.get_surface()
            return
        pygame.display.set_caption(TITLE)
        pygame.display.set_icon(window_icon())
        if self.fullscreen:
            pygame.display.set_mode((0, 0), pygame.FULLSCREEN | pygame.RESIZABLE)
        else:
            pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)

    def _set_least_size(self) -> None:
        # `pygame.display` has no call for it, and its window can be reached in no other way.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            window = self._window or pygame.Window.from_display_module()
        window.minimum_size = LEAST_SIZE

    def _shrink(self) -> pygame.Rect:
        screen, picture = self._screen(), pygame.transform.rotate(self.canvas, -self._rotation)
        return screen.blit(pygame.transform.smoothscale(picture, screen.get_size()), (0, 0))

    def _turn(self, patch: pygame.Rect) -> pygame.Rect:
        corner = Viewport((0, 0, *self._screen().get_size()), self._rotation).to_screen(patch)
        return self._screen().blit(
            pygame.transform.rotate(self.canvas.subsurface(patch), -self._rotation), corner
        )
