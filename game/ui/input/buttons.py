"""Keys and gamepad buttons as actions, with repeat.

An arcade encoder is a keyboard that sends Ctrl, Alt, Shift, letters and digits as its buttons.
In a cabinet they are buttons until someone types a text. At a desk they stop being buttons at the
first sign of a real keyboard or mouse, and a modifier acts only if it comes up unused.
"""

from collections.abc import Iterator

import pygame

from game.config.bindings import DIRECTIONS, Action, Bindings
from game.ui.engine import clipboard
from game.ui.input.intents import Intent, Paste, Signal, Text, TextEdit
from game.ui.input.keys import key_name, key_names

REPEAT_DELAY_MS, REPEAT_MS = 380, 90
OPERATOR_HOLD_MS = 3000
REPEATING = {*DIRECTIONS, Action.NEXT_PIECE, Action.PREVIOUS_PIECE}
_MODIFIERS = ("ctrl", "alt", "shift")
_EDIT_KEYS = (pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_HOME, pygame.K_END)
_COINS = ("key:5", "key:6")


def is_shortcut(event: pygame.Event, letter: str) -> bool:
    """Whether Ctrl or Cmd is down with this letter's key, or the key in its place on a US keyboard."""
    modifiers = getattr(event, "mod", 0)
    command = modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not modifiers & pygame.KMOD_ALT
    return bool(command) and f"key:{letter}" in key_names(event)


class Buttons:
    """Turns one player's keys and gamepad buttons into actions."""

    def __init__(self, bindings: Bindings, cabinet: bool) -> None:
        self._cabinet = cabinet
        self._actions = {name: action for action, names in bindings.items() for name in names}
        self._repeat: tuple[str, Intent, int] | None = None
        self._lone_modifier: str | None = None
        self._silenced: set[str] = set()
        self._last_key = ""
        self.forget_player()

    def forget_player(self) -> None:
        self.typist = False
        self.on_stick = False
        """The last input came from a gamepad or an arcade panel."""

    def pointer_pressed(self) -> None:
        self._lone_modifier, self.on_stick = None, False
        self.typist |= not self._cabinet

    def shortcut_used(self) -> None:
        """Note a shortcut, so that its modifier does not act as a button when it comes up."""
        self._lone_modifier = None

    def let_go(self) -> None:
        self._repeat = self._lone_modifier = None
        self._silenced.clear()

    def repeats(self, now: int) -> Iterator[Intent]:
        if self._repeat and now >= self._repeat[2]:
            name, intent, _ = self._repeat
            self._repeat = (name, intent, now + REPEAT_MS)
            yield intent

    def stop_repeat(self) -> None:
        self._repeat = None

    def pad(self, name: str, down: bool, now: int) -> Iterator[Intent]:
        if down:
            self.on_stick = True
            yield Signal(name)
            yield from self._act(name, now)
        else:
            self._release(name)

    def text(self, text: str) -> Iterator[Intent]:
        # SDL sends the character of a key that has just acted as a button, too.
        if self._silenced.isdisjoint((self._last_key, f"key:{'space' if text == ' ' else text.lower()}")):
            yield Text(text)

    def key_down(self, event: pygame.Event, now: int, typing: bool, focus_shown: bool) -> Iterator[Intent]:
        name = self._last_key = key_name(event, self._actions)
        key, modifiers = name.removeprefix("key:"), getattr(event, "mod", 0)
        yield Signal(name)
        if self._cabinet and key.endswith(_MODIFIERS):
            yield from self._modifier(name, now)
            return
        if self._actions.get(name) is Action.OPERATOR:
            self.on_stick = False
        if self._actions.get(name) not in DIRECTIONS:
            self._lone_modifier = name if key.endswith(_MODIFIERS) else None
        if key.endswith(_MODIFIERS):
            return
        self.typist |= key in ("return", "tab") and not self._cabinet
        if (is_shortcut(event, "z") or is_shortcut(event, "v")) and not self.on_stick:
            self._silenced.add(name)
            yield Action.UNDO if is_shortcut(event, "z") else Paste(clipboard.get())
        elif key == "tab" and modifiers & pygame.KMOD_SHIFT:
            yield Action.PREVIOUS_CONTROL
        elif typing and (
            event.key in _EDIT_KEYS or (key in ("left", "right") and self.typist and not focus_shown)
        ):
            self._repeat = (name, TextEdit(event.key), now + REPEAT_DELAY_MS)
            yield TextEdit(event.key)
        elif len(key) == 1 or key == "space":
            yield from self._printable(name, now, typing, focus_shown)
        else:
            yield from self._act(name, now)

    def key_up(self, event: pygame.Event, now: int) -> Iterator[Intent]:
        name = key_name(event, self._actions)
        self._release(name)
        if name == self._lone_modifier:
            self._lone_modifier = None
            yield from self._modifier(name, now)

    def _modifier(self, name: str, now: int) -> Iterator[Intent]:
        if self._actions.get(name) is Action.SELECT and (self._cabinet or not self.typist):
            self.typist, self.on_stick = False, True
        # A typist often presses Shift or Alt without using it.
        if self.on_stick or (self._cabinet and not self.typist):
            yield from self._act(name, now, may_repeat=self._cabinet)

    def _printable(self, name: str, now: int, typing: bool, focus_shown: bool) -> Iterator[Intent]:
        if name == "key:space":
            is_button = focus_shown or not typing
        elif name in self._actions:
            is_button = self.on_stick or not (typing or self.typist)
            self.on_stick |= is_button and self._actions[name] is Action.MAIN
        else:
            # A cabinet's coin slots and spare buttons do nothing.
            spare = name in _COINS or (self._cabinet and not typing)
            is_button = self.on_stick and spare
            if not spare:
                self.typist, self.on_stick = True, False
        if is_button:
            self._silenced.add(name)
            yield from self._act(name, now)

    def _act(self, name: str, now: int, may_repeat: bool = True) -> Iterator[Intent]:
        if action := self._actions.get(name):
            if action is Action.OPERATOR and not name.startswith("key:"):
                # Visitors press every button, so this one must be held.
                self._repeat = (name, action, now + OPERATOR_HOLD_MS)
                return
            if action in REPEATING and may_repeat:
                self._repeat = (name, action, now + REPEAT_DELAY_MS)
            yield action

    def _release(self, name: str) -> None:
        self._silenced.discard(name)
        if self._repeat and self._repeat[0] == name:
            self._repeat = None
