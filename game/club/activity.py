"""The base of all that can be played. It takes commands from seats, and gives each seat its view."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from queue import SimpleQueue
from typing import Generic, NamedTuple, TypeVar

from game.logic.commands import Command, is_well_formed

ViewT_co = TypeVar("ViewT_co", covariant=True)


class Status(NamedTuple):
    """How far a game has come. A kiosk charges and counts its visits by this."""

    name: str = ""
    """What is being played right now."""
    shown: bool = False
    """A position has been shown, so the game's price is spent."""
    scored: bool = False
    """A board's result has been shown."""
    under_way: bool = False
    """It has begun, and has more to come."""
    completed: bool = False
    """It was played to its end."""


class Activity(ABC, Generic[ViewT_co]):
    """A run of rounds, a drill, a match or a show, which needs no window.

    Any thread may `send`. All else is for the one thread that owns it. Times are milliseconds on its clock.
    """

    def __init__(self, seats: Collection[int] = (0,)) -> None:
        self.seats = seats
        self._inbox: SimpleQueue[tuple[int, Command]] = SimpleQueue()

    def send(self, seat: int, command: Command) -> None:
        """Queue a command. It is ignored if it is malformed, from no seat, or not legal in its turn."""
        self._inbox.put((seat, command))

    def advance(self, now: int) -> None:
        """Obey the commands that have come, in their order, and then run the clocks. Call once a frame."""
        # Those that come meanwhile wait, so that a flood cannot hold up the clocks.
        for _ in range(self._inbox.qsize()):
            seat, command = self._inbox.get()
            if isinstance(seat, int) and seat in self.seats and is_well_formed(command):
                self._obey(seat, command, now)
        self._run_clocks(now)

    @abstractmethod
    def view(self, seat: int) -> ViewT_co:
        """What this seat may see, as immutable plain data that can be handed to another thread."""

    @property
    def status(self) -> Status:
        """How far it has come. One that a kiosk offers must say so."""
        return Status()

    def begin(self, now: int) -> None:
        """Deal its first board, or its next if each is asked for. A kiosk has taken the price by then."""
        return

    def walk_away(self, now: int) -> None:
        """End it because everybody has gone, and store what was played."""
        return

    @abstractmethod
    def _obey(self, seat: int, command: Command, now: int) -> None:
        """Carry out a well-formed command from one of the seats, if it is legal now."""

    def _run_clocks(self, now: int) -> None:
        """Do what time alone brings about."""
        return
