"""What the player meant, whatever the device."""

from enum import Enum, auto
from typing import NamedTuple

from game.config.bindings import Action


class Touch(Enum):
    """What a mouse or finger is doing."""

    HOVER = auto()
    PRESS = auto()
    MOVE = auto()
    RELEASE = auto()
    CANCEL = auto()


class Pointer(NamedTuple):
    """A mouse or finger event."""

    touch: Touch
    id: int
    position: tuple[int, int]
    finger: bool = False
    secondary: bool = False
    """The right mouse button."""


class Scroll(NamedTuple):
    position: tuple[int, int]
    steps: int


class Text(NamedTuple):
    """Typed characters."""

    text: str


class TextEdit(NamedTuple):
    """A key for a text entry: it erases or moves the caret."""

    key: int


class Paste(NamedTuple):
    text: str


class Signal(NamedTuple):
    """A key or button went down, bound or not. It comes before what it means."""

    name: str


Intent = Action | Pointer | Scroll | Text | TextEdit | Paste | Signal
