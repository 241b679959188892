"""Which key or button does what. docs/kiosk.md lists the names."""

from collections.abc import Mapping
from enum import StrEnum, auto
from string import ascii_lowercase, digits


class Action(StrEnum):
    """What a key or button can be bound to."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    SELECT = auto()
    MAIN = auto()
    BACK = auto()
    PREVIOUS_PIECE = auto()
    NEXT_PIECE = auto()
    UNDO = auto()
    ERASE = auto()
    NEXT_CONTROL = auto()
    PREVIOUS_CONTROL = auto()
    FULLSCREEN = auto()
    SPEAK = auto()
    READ_SCREEN = auto()
    OPERATOR = auto()


Bindings = Mapping[Action, tuple[str, ...]]

DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}
SHOULDER_STEPS = {Action.PREVIOUS_PIECE: -1, Action.NEXT_PIECE: 1}
STEERING = (*DIRECTIONS, Action.SELECT)
"""Enough to reach and press any control."""

# Left Ctrl, Left Alt, Space, Left Shift, Z, X, 1 and 2 are what an arcade encoder sends.
DEFAULT_BINDINGS: Bindings = {
    Action.UP: ("key:up", "pad:up", "joy:up"),
    Action.DOWN: ("key:down", "pad:down", "joy:down"),
    Action.LEFT: ("key:left", "pad:left", "joy:left"),
    Action.RIGHT: ("key:right", "pad:right", "joy:right"),
    Action.SELECT: ("key:space", "key:left ctrl", "pad:a", "joy:0"),
    Action.MAIN: ("key:return", "key:enter", "key:1", "key:2", "pad:start", "joy:7", "joy:9"),
    Action.BACK: ("key:escape", "key:left alt", "pad:b", "joy:1"),
    Action.PREVIOUS_PIECE: ("key:z", "key:page up", "pad:left shoulder", "pad:left trigger", "joy:4"),
    Action.NEXT_PIECE: ("key:x", "key:page down", "pad:right shoulder", "pad:right trigger", "joy:5"),
    Action.UNDO: ("key:left shift", "pad:y", "joy:3"),
    Action.ERASE: ("key:backspace", "key:delete", "pad:x", "joy:2"),
    Action.NEXT_CONTROL: ("key:tab",),
    Action.PREVIOUS_CONTROL: (),
    Action.FULLSCREEN: ("key:f11",),
    Action.SPEAK: ("key:f3",),
    Action.READ_SCREEN: ("key:f1",),
    Action.OPERATOR: ("key:f2", "pad:back", "joy:8"),
}

SECOND_STICK_KEYS = {
    f"key:{second}": f"key:{first}"
    for second, first in zip(
        "rfdgasqwik",
        ("up", "down", "left", "right", "left ctrl", "left alt", "space", "left shift", "z", "x"),
        strict=True,
    )
}
"""In a duel, each of player 2's keys does what the same button does for player 1."""
DONE_KEYS = ("key:1", "key:2", "key:3", "key:4")
"""In a duel, each seat's start button. Each counts as a device that always belongs to that seat."""

PAD_BUTTONS = (
    *("a", "b", "x", "y", "back", "guide", "start", "left stick", "right stick"),
    *("left shoulder", "right shoulder", "up", "down", "left", "right"),
)
"""In the order of SDL's button numbers."""
PAD_TRIGGERS = ("left trigger", "right trigger")
JOY_AXES = range(2, 16)
"""Those after the stick's two. Each end of one is a button."""

_ARROWS = ("up", "down", "left", "right")
_KEYS = (
    *ascii_lowercase,
    *digits,
    *",.-=/;'[]`\\",
    *_ARROWS,
    *("space", "return", "enter", "escape", "tab", "backspace", "delete", "insert"),
    *("home", "end", "page up", "page down"),
    *(f"{side} {modifier}" for side in ("left", "right") for modifier in ("ctrl", "alt", "shift")),
    *(f"f{number}" for number in range(1, 16)),
    *(f"[{digit}]" for digit in digits),
)
INPUT_NAMES = (
    *(f"key:{key}" for key in _KEYS),
    *(f"pad:{button}" for button in (*PAD_BUTTONS, *PAD_TRIGGERS)),
    *(f"joy:{button}" for button in (*_ARROWS, *range(32))),
    *(f"joy:axis {axis}{end}" for axis in JOY_AXES for end in "+-"),
)
