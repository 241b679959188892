"""What the host chooses for a live game, and the boards that it comes to."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.logic.coach.tasks import Task
from game.logic.round.challenge import Challenge

LIVE = "live"
"""What the history gives as the mode of a live game's round."""
MOST_BOARDS = 20
MOST_DEVICES = 250
LEAST_PIECES_ASKED = 4
"""Of a board with a question."""


class Source(StrEnum):
    """Where the boards come from."""

    SIZE = auto()
    DECK = auto()
    TASK = auto()
    QUESTIONS = auto()
    TEST = auto()


class LivePlan(NamedTuple):
    """The host's choices. A task has its own study time, and the memory test its own boards too."""

    source: Source = Source.SIZE
    boards: int = 5
    pieces: int = 8
    seconds: int = 10
    deck: str = ""
    """Its name."""
    first: int = 0
    """The number of the deck's position to begin with. 0 goes on after the group's earlier games."""
    task: str = ""
    """Its id."""
    on_devices: bool = False
    """The position is shown on the devices too."""
    teams: bool = False


class Programme(NamedTuple):
    """A game's boards, dealt before it begins."""

    plan: LivePlan
    boards: tuple[Challenge, ...]
    task: Task
    """The column of the coach's grid that it fills. Without a group, only its id and kind count."""
    following: LivePlan
    """For one more game of the kind: a deck goes on where this one ends."""
