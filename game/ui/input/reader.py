"""Hands each event to the part that knows its device."""

from collections.abc import Iterator

import pygame

from game.config.bindings import Bindings
from game.ui.engine.display import Display
from game.ui.input.buttons import Buttons
from game.ui.input.intents import Intent
from game.ui.input.pads import PAD_EVENTS, Pads
from game.ui.input.pointers import POINTER_EVENTS, Pointers


class InputReader:
    def __init__(self, display: Display, bindings: Bindings, cabinet: bool) -> None:
        self.pointers = Pointers(display)
        self.buttons = Buttons(bindings, cabinet)
        self.pads = Pads()

    def read(self, event: pygame.Event, now: int, typing: bool, focus_shown: bool) -> Iterator[Intent]:
        if event.type in POINTER_EVENTS:
            if event.type in (pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN):
                self.buttons.pointer_pressed()
            yield from self.pointers.read(event, now)
        elif event.type == pygame.KEYDOWN:
            yield from self.buttons.key_down(event, now, typing, focus_shown)
        elif event.type == pygame.KEYUP:
            yield from self.buttons.key_up(event, now)
        elif event.type == pygame.TEXTINPUT:
            yield from self.buttons.text(event.text)
        elif event.type in PAD_EVENTS:
            for name, down in self.pads.read(event):
                yield from self.buttons.pad(name, down, now)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.buttons.let_go()
            yield from self.pointers.cancel_all()
