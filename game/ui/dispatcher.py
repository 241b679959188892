"""Gives each input to the first that wants it: the switch, a kiosk's guard, the scene, or a control."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from game.config.bindings import Action
from game.ui.input.intents import (
    Composition,
    Intent,
    Paste,
    Pointer,
    Press,
    Scroll,
    Signal,
    Text,
    TextEdit,
    Touch,
)
from game.ui.input.mouse_arrow import MouseArrow
from game.ui.input.reader import InputReader
from game.ui.shell.context import Context
from game.ui.shell.narrator import Narrator
from game.ui.shell.scanner import Scanner
from game.ui.shell.stage import Stage

if TYPE_CHECKING:
    from game.ui.scenes.kiosk.guard import KioskGuard


class Dispatcher:
    """Carries the devices' events to the stage. It navigates after each, ready for the next."""

    def __init__(
        self,
        context: Context,
        stage: Stage,
        reader: InputReader,
        *,
        narrator: Narrator,
        scanner: Scanner,
        guard: "KioskGuard | None",
        navigate: Callable[[], None],
        running: Callable[[], bool],
    ) -> None:
        self._context, self._stage, self._reader = context, stage, reader
        self._narrator, self._scanner, self._guard = narrator, scanner, guard
        self._navigate, self._running = navigate, running
        self._arrow = MouseArrow(in_kiosk=bool(context.kiosk))
        self.last_input = 0

    def take(self, event: pygame.Event, now: int) -> None:
        scene = self._stage.scene
        intents = self._reader.read(event, now, scene.typing, self._stage.show_focus, scene.seated)
        if self._scanner.kiosk_keys:
            heard = list(intents)
            if self._starts_scanning(heard):
                self._reader.stop_repeat()
                return
            intents = iter(heard)
        if not self._context.scanning:
            for intent in intents:
                self._dispatch(intent)
            return
        for intent in self._scanner.sift(intents):
            self._dispatch(intent)
        if not scene.seated:
            self._reader.stop_repeat()
        self._navigate()

    def _starts_scanning(self, intents: list[Intent]) -> bool:
        """A kiosk's switch is first of all a sign of life, which wakes it and keeps the visit going."""
        for intent in intents:
            if isinstance(intent, Signal) and intent.name in self._scanner.kiosk_keys:
                self._dispatch(intent)
                return self._scanner.take_up(intent.name)
        return False

    def repeat_held(self, now: int) -> None:
        for intent in self._reader.repeats(now):
            self._dispatch(intent)

    def follow_text_field(self) -> None:
        """An input method would swallow the key that is the switch."""
        types = self._stage.scene.spells and not self._context.scanning
        for cleared in self._reader.text_input.follow(self._stage.view.text_field if types else None):
            self._deliver(cleared)

    def _dispatch(self, intent: Intent) -> None:
        if not self._running():
            return
        stage = self._stage
        self.last_input = self._context.now
        self._context.on_stick = self._reader.buttons.on_stick
        if isinstance(intent, Pointer):
            self._arrow.follow(intent, self._context.now, stage.scene.seated)
        if self._guard and self._guard.takes_coin(intent):
            return
        if intent is Action.SPEAK:
            self._context.switch_speech()
            stage.refresh()
        self._narrator.notice(intent)
        if intent is Action.READ_SCREEN:
            return
        if stage.scene.waiting:
            if isinstance(intent, Pointer) and intent.touch in (Touch.RELEASE, Touch.CANCEL):
                stage.point(intent._replace(touch=Touch.CANCEL))
        elif (self._guard and self._guard.intercept(intent)) or stage.scene.intercept(intent):
            stage.refresh()
        else:
            self._deliver(intent)
        stage.show_focus |= self._context.on_stick
        self._navigate()

    def _deliver(self, intent: Intent) -> None:
        stage = self._stage
        if isinstance(intent, Pointer):
            stage.point(intent)
        elif isinstance(intent, Scroll):
            stage.scroll(intent)
        elif isinstance(intent, Press):
            stage.press(intent)
        elif intent is Action.FULLSCREEN:
            self._context.fullscreen = not self._context.fullscreen
            stage.refresh()
        elif isinstance(intent, Composition):
            stage.scene.show_composition(intent.text)
            stage.refresh()
        elif isinstance(intent, Action):
            stage.act(intent)
        elif not isinstance(intent, Signal) and not stage.view.modal:
            self._type(intent)

    def _type(self, intent: Text | Paste | TextEdit) -> None:
        scene = self._stage.scene
        if isinstance(intent, TextEdit):
            scene.edit(intent)
        elif isinstance(intent, Text):
            # Space is a character again, not a press on the focused key.
            self._stage.show_focus &= not scene.spells
            scene.type_text(intent.text)
        else:
            scene.paste(intent.text)
        self._stage.refresh()
