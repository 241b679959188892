"""Keys and gamepad buttons while several play: all are buttons, and each device repeats by itself."""

from collections.abc import Iterator

import pygame

from game.config.bindings import DONE_KEYS, SECOND_STICK_KEYS, Action, Bindings
from game.ui.input.buttons import REPEAT_DELAY_MS, REPEAT_MS, REPEATING, is_shortcut
from game.ui.input.intents import KEYBOARD, SECOND_STICK, Device, Intent, Press, Signal
from game.ui.input.keys import key_name, key_names

_SHORTCUT_KEYS = ("key:left ctrl", "key:left alt")

_FOR_ALL = (Action.FULLSCREEN, Action.SPEAK, Action.READ_SCREEN)


class SeatButtons:
    """Turns keys and gamepad buttons into actions, each with its device."""

    def __init__(self, bindings: Bindings) -> None:
        self._actions = {name: action for action, names in bindings.items() for name in names}
        self._repeats: dict[Device, tuple[str, Action, int]] = {}
        self._lone_shift = False

    def stop_repeat(self) -> None:
        self._repeats.clear()

    def repeats(self, now: int) -> Iterator[Intent]:
        for device, (name, action, due) in list(self._repeats.items()):
            if now >= due and device in self._repeats:
                self._repeats[device] = (name, action, now + REPEAT_MS)
                yield Press(device, action)

    def pad_down(self, device: Device, name: str, now: int) -> Iterator[Intent]:
        yield Signal(name)
        yield from self._press(device, name, self._actions.get(name), now)

    def on_second_stick(self, event: pygame.Event) -> bool:
        """Whether a key is the second stick's. One that the config binds belongs to the first."""
        place = key_names(event)[0]
        return place in SECOND_STICK_KEYS and place not in self._actions

    def key_down(self, event: pygame.Event, now: int, typist: bool) -> Iterator[Intent]:
        """Read a key. For a `typist`, Ctrl and Alt are modifiers and not a cabinet's buttons."""
        place, name = key_names(event)[0], key_name(event, self._actions)
        action = self._actions.get(name)
        yield Signal(name)
        if place in DONE_KEYS:
            yield Press(place, Action.MAIN)
        elif self.on_second_stick(event):
            yield from self._press(SECOND_STICK, place, self._actions.get(SECOND_STICK_KEYS[place]), now)
        elif action and (action in _FOR_ALL or name == "key:escape"):
            yield action
        elif typist and is_shortcut(event, "z"):
            yield Press(KEYBOARD, Action.UNDO)
        elif not (typist and name in _SHORTCUT_KEYS):
            yield from self._press(KEYBOARD, place, action, now)

    def key_down_among_letters(self, event: pygame.Event, now: int, typist: bool) -> Iterator[Intent]:
        """Read a key while the keyboard types.

        There is then no second stick, and Shift is a button only if it comes up unused.
        """
        self._lone_shift = event.key == pygame.K_LSHIFT
        if not (self._lone_shift or self.on_second_stick(event)):
            yield from self.key_down(event, now, typist)

    def key_up(self, event: pygame.Event) -> Iterator[Intent]:
        if self._lone_shift and event.key == pygame.K_LSHIFT:
            self._lone_shift = False
            if action := self._actions.get("key:left shift"):
                yield Press(KEYBOARD, action)
        for device in (KEYBOARD, SECOND_STICK):
            self.release(device, key_names(event)[0])

    def release(self, device: Device, name: str) -> None:
        if device in self._repeats and self._repeats[device][0] == name:
            del self._repeats[device]

    def _press(self, device: Device, name: str, action: Action | None, now: int) -> Iterator[Intent]:
        if action and action is not Action.OPERATOR:
            if action in REPEATING:
                self._repeats[device] = (name, action, now + REPEAT_DELAY_MS)
            yield Press(device, action)
