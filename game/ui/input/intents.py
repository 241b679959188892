"""What the player meant, whatever the device."""

from enum import Enum, auto
from typing import NamedTuple

from game.config.bindings import Action

RESTING_MS = 400
"""A quick tap is over by then."""
LONGEST_PRESS_MS = 5000
_SWEEP = 4
"""In trembles. A quick contact that travels further may be brushing past."""

Device = str
"""What can be given to a seat. Gamepads are `pad 1`, `pad 2` and so on."""
KEYBOARD, SECOND_STICK, MOUSE = "keyboard", "second stick", "mouse"
"""A cabinet's first stick is the keyboard."""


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
    at: int = 0
    """When it came down."""
    held_ms: int = 0
    strayed: float = 0.0
    """The furthest that it has been from where it came down. Up to 1 is a finger's tremble."""
    outwaited: bool = False
    """It lay there while another finger at the same seat came and went."""

    @property
    def resting(self) -> bool:
        """Whether it has leant on the screen while another finger played, so that its lifting is no tap."""
        return self.finger and self.outwaited

    @property
    def lingered(self) -> bool:
        return self.finger and self.held_ms > LONGEST_PRESS_MS

    @property
    def doubtful(self) -> bool:
        """Whether it shifted or lingered, as both a palm and a shaking hand do."""
        return self.lingered or (self.finger and self.strayed > (1 if self.held_ms > RESTING_MS else _SWEEP))


class Scroll(NamedTuple):
    """A turn of the mouse wheel."""

    position: tuple[int, int]
    steps: int


class Text(NamedTuple):
    """Typed characters."""

    text: str


class Composition(NamedTuple):
    """What an input method has made of the keys so far. It is not yet text."""

    text: str


class TextEdit(NamedTuple):
    """A key for a text entry: it erases or moves the caret."""

    key: int


class Paste(NamedTuple):
    """Text from the clipboard."""

    text: str


class Signal(NamedTuple):
    """A key or button went down, bound or not. It comes before what it means."""

    name: str


class Press(NamedTuple):
    """An action with the device that it came from, on a screen with seats."""

    device: Device
    action: Action


Intent = Action | Press | Pointer | Scroll | Text | Composition | TextEdit | Paste | Signal
