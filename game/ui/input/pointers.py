"""Mouse and fingers: each contact counts once. What it means is up to the control that it is on."""

import math
from collections.abc import Iterator

import pygame

from game.ui.engine.display import Display
from game.ui.input.intents import Pointer, Scroll, Touch

ECHO_MS = 250
"""Some panels report one tap as a finger and again as a mouse."""
_TREMBLE = 0.02
"""How far a still finger moves, as a share of the window's shorter side."""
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

ContactKey = tuple[str, int, int]
"""The kind of device, and which of its fingers or buttons."""


class Pointers:
    """Turns mouse and finger events into `Pointer`s, without the echoes that some panels send."""

    def __init__(self, display: Display) -> None:
        self._display = display
        self._contacts: dict[ContactKey, tuple[Pointer, Pointer]] = {}
        """Each one's press, and the last news of it."""
        self._edges: list[tuple[str, int, tuple[int, int]]] = []
        """The latest presses and releases: of which kind of device, when and where."""
        self._mouse = (0, 0)
        self._count = 0

    def read(self, event: pygame.Event, now: int) -> Iterator[Pointer | Scroll]:
        if event.type == pygame.MOUSEWHEEL:
            yield Scroll(self._mouse, -event.y)
        elif event.type in _FINGER_EVENTS:
            key = ("finger", getattr(event, "touch_id", 0), event.finger_id)
            yield from self._track(
                _FINGER_EVENTS[event.type], key, self._display.from_finger(event.x, event.y), now
            )
        elif (button := getattr(event, "button", pygame.BUTTON_LEFT)) in (
            pygame.BUTTON_LEFT,
            pygame.BUTTON_RIGHT,
        ):
            kind = "touch mouse" if getattr(event, "touch", False) else "mouse"
            self._mouse = self._display.from_mouse(event.pos)
            key = (kind, 0, button)
            if event.type != pygame.MOUSEMOTION or key in self._contacts:
                yield from self._track(_MOUSE_EVENTS[event.type], key, self._mouse, now)
            elif kind == "mouse" and not self._is_echo(kind, self._mouse, now):
                yield Pointer(Touch.HOVER, 0, self._mouse)

    def cancel_all(self) -> Iterator[Pointer]:
        return self._cancel(list(self._contacts))

    def _track(self, touch: Touch, key: ContactKey, position: tuple[int, int], now: int) -> Iterator[Pointer]:
        if touch is Touch.PRESS:
            yield from self._press(key, position, now)
        elif key in self._contacts:
            press, last = self._contacts[key]
            strayed = max(last.strayed, math.dist(position, press.position) / self._tremble())
            pointer = press._replace(touch=touch, position=position, held_ms=now - press.at, strayed=strayed)
            self._contacts[key] = (press, pointer)
            if touch is Touch.RELEASE:
                del self._contacts[key]
                self._note_edge(key, position, now)
            yield pointer

    def _press(self, key: ContactKey, position: tuple[int, int], now: int) -> Iterator[Pointer]:
        if self._is_echo(key[0], position, now):
            return
        yield from self._cancel([key] if key in self._contacts else [])
        self._count += 1
        secondary = key[0] == "mouse" and key[2] == pygame.BUTTON_RIGHT
        pointer = Pointer(Touch.PRESS, self._count, position, key[0] != "mouse", secondary, now)
        self._contacts[key] = (pointer, pointer)
        self._note_edge(key, position, now)
        yield pointer

    def _note_edge(self, key: ContactKey, position: tuple[int, int], now: int) -> None:
        self._edges = [edge for edge in self._edges if now - edge[1] <= ECHO_MS]
        self._edges.append((key[0], now, position))

    def _cancel(self, keys: list[ContactKey]) -> Iterator[Pointer]:
        for key in keys:
            yield self._contacts.pop(key)[1]._replace(touch=Touch.CANCEL)

    def _is_echo(self, kind: str, position: tuple[int, int], now: int) -> bool:
        places = [place for other, at, place in self._edges if other != kind and now - at <= ECHO_MS]
        places += [last.position for key, (_, last) in self._contacts.items() if key[0] != kind]
        return any(math.dist(position, place) <= 2 * self._tremble() for place in places)

    def _tremble(self) -> float:
        return _TREMBLE * min(self._display.canvas.get_size())
