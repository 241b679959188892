"""The one bridge to pygame_gui: it gets our input and our clock, and gives back elements to paint."""

import json
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from string import Template
from typing import Any

import pygame
from pygame_gui.core import UIElement

from game.ui import theme
from game.ui.engine.layout import Area, Frame
from game.ui.engine.manager import Manager

KNOB = 32
_THEME_FILE = Path(__file__).with_name("theme.json")
_SIZES = {"KNOB": KNOB, "FIGURE": theme.FIGURE}


def _theme_for(frame: Frame) -> Any:
    """The theme file, with each `$NAME` filled in: colours from `ui.theme`, sizes in this frame's pixels."""
    sizes = {name: frame.length(units) for name, units in _SIZES.items()}
    source = Template(_THEME_FILE.read_text(encoding="utf-8"))
    return json.loads(source.substitute(vars(theme) | sizes, CLEAR="#00000000"))


def _paint(surface: pygame.Surface, area: Area, pixels: bytes) -> None:
    picture = pygame.image.frombuffer(pixels, area[2:], "BGRA")
    surface.blit(picture, area, special_flags=pygame.BLEND_PREMULTIPLIED)


def untie_text(widget: UIElement) -> None:
    """Make a widget's text rows hold their layout weakly.

    A text layout and its rows hold each other, which keeps their pictures until a full collection.
    """
    if widget.drawable_shape and (layout := widget.drawable_shape.text_box_layout):
        for row in layout.layout_rows:
            row.layout = weakref.proxy(layout)


class Toolkit:
    """Owns pygame_gui's manager, and works its widgets.

    Each widget stands hidden at the origin, and is shown alone to take input or be drawn. So the stage
    decides which finger goes where, and the view decides what lies on top.
    """

    accent = theme.ACCENT
    """The main button's colour, which a kiosk's operator may choose."""

    def __init__(self) -> None:
        self._now: int | None = None
        self._manager: Manager | None = None

    @property
    def manager(self) -> Manager:
        assert self._manager, "the toolkit has not been given a size"
        return self._manager

    def resize(self, frame: Frame) -> None:
        if not self._manager:
            self._manager = Manager(frame.size, _theme_for(frame))
            return
        self.manager.set_window_resolution(frame.size)
        # The shapes and fonts cached for the old size go with the old theme.
        self.manager.set_ui_theme(self.manager.create_new_theme(_theme_for(frame)))

    def tick(self, now: int) -> None:
        earlier, self._now = now if self._now is None else self._now, now
        # The manager's root container is always there.
        if len(self.manager.get_sprite_group().sprites()) > 1:
            self.manager.update((now - earlier) / 1000)

    def drag(self, widget: UIElement, start: tuple[int, int], end: tuple[int, int]) -> None:
        """Give a widget a whole stroke. The manager knows one pointer, so none may stay down."""
        with self._alone(widget) as manager:
            manager.pointer = start
            manager.process_events(pygame.Event(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=start))
            manager.update(0)
            manager.pointer = end
            manager.update(0)
            manager.process_events(pygame.Event(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT, pos=end))
            manager.lift_pointer()

    def focus(self, widget: UIElement) -> None:
        if not widget.is_focused:
            self.manager.set_focus_set(widget)
            # A focused entry turns on pygame's key repeat, but `input.buttons` repeats keys itself.
            pygame.key.set_repeat()

    def type_text(self, widget: UIElement, text: str) -> None:
        with self._alone(widget) as manager:
            manager.process_events(pygame.Event(pygame.TEXTINPUT, text=text))

    def press_key(self, widget: UIElement, key: int) -> None:
        with self._alone(widget) as manager:
            manager.process_events(pygame.Event(pygame.KEYDOWN, key=key, mod=pygame.KMOD_NONE))

    def picture(
        self, widget: UIElement, position: tuple[int, int]
    ) -> tuple[Area, Callable[..., None], bytes]:
        """The widget as arguments for `View.add`: its pixels, so that the same look is not painted again."""
        sheet = pygame.Surface(widget.rect.size, pygame.SRCALPHA)
        with self._alone(widget) as manager:
            manager.update(0)
            manager.draw_ui(sheet)
        x, y, w, h = used = sheet.get_bounding_rect()
        pixels = pygame.image.tobytes(sheet.subsurface(used), "BGRA")
        return (position[0] + x, position[1] + y, w, h), _paint, pixels

    def remove(self, widget: UIElement) -> None:
        widget.kill()  # type: ignore[no-untyped-call]
        # The group notes the place of every killed widget, and never forgets it.
        self.manager.get_sprite_group().lostsprites.clear()

    @contextmanager
    def _alone(self, widget: UIElement) -> Iterator[Manager]:
        widget.show()  # type: ignore[no-untyped-call]
        try:
            yield self.manager
        finally:
            widget.hide()  # type: ignore[no-untyped-call]
