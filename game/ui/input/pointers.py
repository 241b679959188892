"""Mouse and fingers: each tap counts once, and a palm or a stray finger counts for nothing."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import pygame

from game.ui.engine.display import Display
from game.ui.input.intents import Pointer, Scroll, Touch

ECHO_MS = 250
"""Some panels report one tap as a finger and again as a mouse."""
PALM_MS = 60
"""Three contacts within this time are a palm."""
RESTING_MS = 400
"""A contact that has lain still this long while another one taps is resting."""
LONGEST_TAP_MS = 1200
DRAG_PAUSE_MS = 700
_SLOP = 0.02
"""Of the window's shorter side."""
_DRAG_SLOPS = 3
"""A palm shifts less than this; a contact that went further is a drag, and other fingers wait for it."""
_FINGER_EVENTS = {
    pygame.FINGERDOWN: Touch.PRESS,
    pygame.FINGERMOTION: Touch.MOVE,
    pygame.FINGERUP: Touch.RELEASE,
}
_MOUSE_EVENTS = {
    pygame.MOUSEBUTTONDOWN: Touch.PRESS,
    pygame.MOUSEMOTION: Touch.MOVE,
    pygame.MOUSEBUTTONUP: Touch.RELEASE,
}
POINTER_EVENTS = {*_FINGER_EVENTS, *_MOUSE_EVENTS, pygame.MOUSEWHEEL}

Source = tuple[str, int, int]
"""The kind of device, and which of its fingers or buttons."""


@dataclass(slots=True)
class _Contact:
    pointer: Pointer
    pressed: int
    anchor: tuple[int, int]
    moved: int | None = None


class Pointers:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._contacts: dict[Source, _Contact] = {}
        self._last_edges: dict[str, tuple[int, tuple[int, int]]] = {}
        self._palm_at = -math.inf
        self._mouse = (0, 0)
        self._count = 0

    def read(self, event: pygame.Event, now: int) -> Iterator[Pointer | Scroll]:
        if event.type == pygame.MOUSEWHEEL:
            yield Scroll(self._mouse, -event.y)
        elif event.type in _FINGER_EVENTS:
            source = ("finger", getattr(event, "touch_id", 0), event.finger_id)
            yield from self._track(
                _FINGER_EVENTS[event.type], source, self._display.from_finger(event.x, event.y), now
            )
        elif (button := getattr(event, "button", pygame.BUTTON_LEFT)) in (
            pygame.BUTTON_LEFT,
            pygame.BUTTON_RIGHT,
        ):
            kind = "touch mouse" if getattr(event, "touch", False) else "mouse"
            self._mouse = self._display.from_mouse(event.pos)
            source = (kind, 0, button)
            if event.type != pygame.MOUSEMOTION or source in self._contacts:
                yield from self._track(_MOUSE_EVENTS[event.type], source, self._mouse, now)
            elif kind == "mouse" and not self._is_echo(kind, self._mouse, now):
                yield Pointer(Touch.HOVER, 0, self._mouse)

    def cancel_all(self) -> Iterator[Pointer]:
        return self._cancel(list(self._contacts))

    def _track(self, touch: Touch, source: Source, position: tuple[int, int], now: int) -> Iterator[Pointer]:
        if touch is Touch.PRESS:
            yield from self._press(source, position, now)
        elif contact := self._contacts.get(source):
            if math.dist(position, contact.anchor) > self._slop():
                contact.anchor, contact.moved = position, now
            if touch is Touch.RELEASE:
                del self._contacts[source]
                self._last_edges[source[0]] = (now, position)
                if (
                    contact.pointer.finger
                    and contact.moved is None
                    and now - contact.pressed > LONGEST_TAP_MS
                ):
                    touch = Touch.CANCEL
                yield from self._cancel(self._resting(now))
            yield contact.pointer._replace(touch=touch, position=position)

    def _press(self, source: Source, position: tuple[int, int], now: int) -> Iterator[Pointer]:
        if self._is_echo(source[0], position, now) or now - self._palm_at <= 2 * PALM_MS:
            return
        yield from self._cancel([source] if source in self._contacts else [])
        for other, contact in list(self._contacts.items()):
            if contact.moved is None:
                continue
            far = math.dist(contact.anchor, contact.pointer.position) > _DRAG_SLOPS * self._slop()
            if far and now - contact.moved < DRAG_PAUSE_MS:
                return
            if now - contact.pressed > RESTING_MS:
                yield from self._cancel([other])
        together = [other for other, contact in self._contacts.items() if now - contact.pressed <= PALM_MS]
        if len(together) >= 2:
            self._palm_at = now
            yield from self._cancel(together)
            return
        self._count += 1
        secondary = source[0] == "mouse" and source[2] == pygame.BUTTON_RIGHT
        pointer = Pointer(Touch.PRESS, self._count, position, source[0] != "mouse", secondary, now)
        self._contacts[source] = _Contact(pointer, now, position)
        self._last_edges[source[0]] = (now, position)
        yield pointer

    def _resting(self, now: int) -> list[Source]:
        still = ((source, contact) for source, contact in self._contacts.items() if contact.moved is None)
        return [source for source, contact in still if now - contact.pressed > RESTING_MS]

    def _cancel(self, sources: list[Source]) -> Iterator[Pointer]:
        for source in sources:
            yield self._contacts.pop(source).pointer._replace(touch=Touch.CANCEL)

    def _is_echo(self, kind: str, position: tuple[int, int], now: int) -> bool:
        places = [
            place for other, (at, place) in self._last_edges.items() if other != kind and now - at <= ECHO_MS
        ]
        places += [contact.anchor for source, contact in self._contacts.items() if source[0] != kind]
        return any(math.dist(position, place) <= 2 * self._slop() for place in places)

    def _slop(self) -> float:
        return _SLOP * min(self._display.canvas.get_size())
