"""All that a device's screen is made from."""

from enum import Enum, auto
from typing import NamedTuple

from game.logic.live.seating import AloneStage, DeviceView
from game.logic.round.round_view import RoundView


class Asking(Enum):
    """A question that covers a device's screen."""

    EMPTY_BOARD = auto()
    LEAVE = auto()


class MarkedMove(NamedTuple):
    """The squares that are marked in a puzzle, until the move is played."""

    origin: int | None = None
    target: int | None = None
    promotion: str = "q"


class Sight(NamedTuple):
    """A device's view, with its hand and its count of inputs. It is immutable, so any thread may word it."""

    view: DeviceView
    turn: int = 0
    ack: int = 0
    held: str = ""
    asking: Asking | None = None
    on_devices: bool = False
    """The live game shows its positions here too."""
    saved: bool = True
    """The disk takes what is played."""
    marked: MarkedMove = MarkedMove()


def round_in(view: DeviceView) -> RoundView | None:
    """The round that the device is playing now."""
    if view.live:
        return None if view.live.handed_in else view.live.round
    return view.alone.round if view.alone and view.alone.stage is AloneStage.ROUND else None
