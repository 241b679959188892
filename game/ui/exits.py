"""The ways out of a screen. `flow` takes them, and `entrances` has those that lead into a feature."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, Concatenate, ParamSpec, Self

_Arguments = ParamSpec("_Arguments")


class Exit(Enum):
    """The ways that open no new screen."""

    BACK = auto()
    LEAVE = auto()
    """Back to the screen from which the game was started."""
    HOME = auto()
    """Back to the first screen."""
    RESTART = auto()
    """To a new first screen, with a new session. In a kiosk this ends the visit."""
    QUIT = auto()


class Pin(Enum):
    """Whose PIN guards a way."""

    COACH = auto()
    COACH_IF_NAMED = auto()
    """The coach's, unless the player has no name yet."""
    OPERATOR = auto()


@dataclass(frozen=True)
class Open:
    """The way to a new screen."""

    target: str | Callable[..., object]
    """A scene class, or a function that returns a scene or another way; or its `module:attribute`.

    It is called with the context and the `arguments`, once all pending writes are stored.
    """
    arguments: tuple[object, ...] = ()
    replaces: str = ""
    """If the screen of this name is on the trail, it goes, with all after it."""
    hub: bool = False
    """All screens but the first go."""
    pin: Pin | None = None

    def __call__(self, *arguments: object) -> Self:
        return replace(self, arguments=arguments)


@dataclass(frozen=True)
class Step:
    """The way that stays on the last screen of the trail, and runs a command there."""

    run: Callable[[], object]


Way = Exit | Open | Step | tuple["Way", ...]
"""Of a tuple's ways, taken in turn, only the last screen is shown: `(Exit.BACK, way)` replaces a screen."""


def to(
    target: Callable[Concatenate[Any, _Arguments], object],
    *arguments: _Arguments.args,
    **keywords: _Arguments.kwargs,
) -> Open:
    """The way to a screen of the same feature, with what its constructor takes after the context."""
    return Open(lambda context: target(context, *arguments, **keywords))
