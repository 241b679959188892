"""Hands each event to the part that knows its device."""

from collections.abc import Iterable, Iterator

import pygame

from game.config.bindings import Action, Bindings
from game.ui.engine.display import Display
from game.ui.input.buttons import Buttons
from game.ui.input.intents import Composition, Intent, Text
from game.ui.input.pads import PAD_EVENTS, Pads
from game.ui.input.pointers import POINTER_EVENTS, Pointers
from game.ui.input.seat_buttons import SeatButtons
from game.ui.input.text_input import TextInput

_ALT_KEYS = {"key:left alt": pygame.KMOD_LALT, "key:right alt": pygame.KMOD_RALT}


class InputReader:
    """Turns pygame's events into intents."""

    def __init__(self, display: Display, bindings: Bindings, cabinet: bool) -> None:
        self.pointers = Pointers(display)
        self.buttons = Buttons(bindings, cabinet)
        self.pads = Pads()
        self.text_input = TextInput(display)
        self._cabinet = cabinet
        # In a cabinet, a bound Alt is a button like any other.
        bound = {name for names in bindings.values() for name in names} if cabinet else set()
        self._alt_keys = sum(modifier for name, modifier in _ALT_KEYS.items() if name not in bound)
        self._seat_buttons = SeatButtons(bindings)

    def repeats(self, now: int) -> Iterator[Intent]:
        yield from self.buttons.repeats(now)
        yield from self._seat_buttons.repeats(now)

    def stop_repeat(self) -> None:
        self.buttons.stop_repeat()
        self._seat_buttons.stop_repeat()

    def _is_alt_enter(self, event: pygame.Event) -> bool:
        enter = event.key in (pygame.K_RETURN, pygame.K_KP_ENTER)
        return enter and bool(getattr(event, "mod", 0) & self._alt_keys)

    def _key_down(
        self, event: pygame.Event, now: int, typing: bool, focus_shown: bool, seated: bool
    ) -> Iterator[Intent]:
        if self._is_alt_enter(event):
            self.buttons.shortcut_used()
            yield Action.FULLSCREEN
        elif not seated:
            yield from self.buttons.key_down(event, now, typing, focus_shown)
        elif typing:
            yield from self._seat_buttons.key_down_among_letters(event, now, self.buttons.typist)
        else:
            # Whoever uses the second stick has an arcade panel, or shares the keyboard as one.
            self.buttons.typist &= not (self._cabinet or self._seat_buttons.on_second_stick(event))
            yield from self._seat_buttons.key_down(event, now, self.buttons.typist)

    def _typed(self, typed: Iterable[Composition | Text], typing: bool, seated: bool) -> Iterator[Intent]:
        for intent in typed:
            if isinstance(intent, Text) and not seated:
                yield from self.buttons.text(intent.text)
            elif typing or not seated:
                yield intent

    def read(
        self, event: pygame.Event, now: int, typing: bool, focus_shown: bool, seated: bool
    ) -> Iterator[Intent]:
        """The intents in an event.

        A release reaches both kinds of buttons, since the screen may have changed since the press.
        """
        if event.type in POINTER_EVENTS:
            if event.type in (pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN) and not seated:
                self.buttons.pointer_pressed()
                yield from self.text_input.finish(now)
            yield from self.pointers.read(event, now)
        elif event.type == pygame.KEYDOWN and not self.text_input.owns(event, now):
            yield from self._key_down(event, now, typing, focus_shown, seated)
            yield from self._typed(self.text_input.of_key(event), typing, seated)
        elif event.type == pygame.KEYUP:
            yield from self._seat_buttons.key_up(event)
            yield from self.buttons.key_up(event, now)
        elif event.type == pygame.TEXTINPUT:
            yield from self._typed(self.text_input.committed(event.text, now), typing, seated)
        elif event.type == pygame.TEXTEDITING:
            yield from self.text_input.edited(event, now)
        elif event.type in PAD_EVENTS:
            for device, name, down in self.pads.read(event):
                if not down:
                    self._seat_buttons.release(device, name)
                if down and seated:
                    self.buttons.on_stick = True
                    yield from self._seat_buttons.pad_down(device, name, now)
                else:
                    yield from self.buttons.pad(name, down, now)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.buttons.let_go()
            yield from self.text_input.finish(now)
            self._seat_buttons.stop_repeat()
            yield from self.pointers.cancel_all()
