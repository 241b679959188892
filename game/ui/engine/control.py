"""What the stage asks of anything that can be touched or focused."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from game.i18n import Translator
from game.logic.message import Message, message
from game.ui.input.intents import Pointer

REST_MS = 300
Words = str | Message | Callable[[Translator], str]
"""What is said aloud: a text in the player's language, or what makes one only when it is needed."""
CHOSEN = Message("reader.chosen")


class ScanStop(NamedTuple):
    """A place where the frame of one switch rests: something to press, or a group of stops."""

    area: pygame.Rect
    press: Callable[[], object] | None = None
    parts: tuple["ScanStop", ...] = ()
    arrive: Callable[[], object] | None = None
    """Moves the control's own cursor there."""
    stays: bool = False
    """The frame stays after a press, since several are often wanted in a row."""
    key: str = ""
    """Of its control, or of the first in a group. The scan fills it in."""


def group(stops: Sequence[ScanStop]) -> ScanStop:
    first, *rest = stops
    area = first.area.unionall([stop.area for stop in rest])
    return ScanStop(area, None, tuple(stops), first.arrive, key=first.key) if rest else first


def one_of(index: int, count: int, chosen: bool = False) -> tuple[Words, ...]:
    """The state of a tab or a row."""
    return CHOSEN if chosen else "", message("unit.of", part=index + 1, whole=count)


class Control:
    """A part of the screen that takes pointers or the focus."""

    area: pygame.Rect
    focusable = True
    instant = False
    """Takes taps from a screen's first frame. Other controls rest, so a double tap hits nothing new."""
    seat = ""
    """Whose it is, where several play on one screen. One seat's fingers never affect another's."""
    uses = 0
    """Counts the presses that did something, for each of which the stage plays a click."""
    pointed_at = False
    tip: Message | None = None
    """The name of a control that shows only an icon."""
    name: Words = ""
    """What is said of it, in place of its tip and the texts that stand on it."""
    states: Sequence[Words] = ()
    """Said after its name, and alone when it changes."""
    group: Words = ""
    """What it is a choice of. Said when the focus comes from outside the group."""
    language = ""
    """Of its name, if that is not the player's."""

    def on_pointer(self, pointer: Pointer) -> bool:
        """Gets a pointer from its press to its end. True if the screen must be built again."""
        return False

    def point_at(self, pointed_at: bool) -> None:
        """The mouse came over it, or left."""
        self.pointed_at = pointed_at

    def activate(self) -> None:
        """The key or button that selects was pressed."""

    def before_main(self) -> None:
        """Enter was pressed while this had the focus."""

    def nudge(self, across: int, down: int) -> bool:
        """An arrow was pressed. False moves the focus on instead."""
        return False

    def scroll(self, steps: int) -> None:
        """The mouse wheel turned."""

    def tick(self, now: int) -> bool:
        """Called once a frame. True if the screen must be built again."""
        return False

    def focus_area(self) -> pygame.Rect:
        return self.area

    def cursor(self) -> object:
        """Where the focus is within it. At each new place it is named anew."""
        return tuple(self.focus_area())

    def spoken_state(self) -> Sequence[Words]:
        return self.states

    def stops(self) -> Sequence[ScanStop]:
        """What one switch can press here."""
        return [ScanStop(self.area, self.activate)] if self.focusable else []

    def discard(self) -> None:
        """It has left the screen."""
