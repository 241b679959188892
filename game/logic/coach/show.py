"""A show: positions for a class with real chess sets. All times are milliseconds on the caller's clock."""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from game.logic.position.fen import count_pieces
from game.logic.round.challenge import Sourced

PEEK_MS = 3000


class ShowStep(IntEnum):
    """What each position goes through, in this order."""

    READY = 0
    SHOWN = 1
    HIDDEN = 2
    REVEALED = 3


class ShowView(NamedTuple):
    """What the class sees."""

    step: ShowStep
    number: int
    length: int | None
    pieces: int
    fen: str
    """Empty while the pieces are out of sight."""
    source: str
    """Empty until the position is revealed."""
    seconds: int | None
    deadline: int | None
    peeking: bool
    at_end: bool


class Show:
    """A row of positions, each of which is shown, hidden and revealed."""

    def __init__(self, deal: Callable[[], Sourced], length: int | None, seconds: int | None) -> None:
        """Without a `length` it is endless, and without `seconds` a position stays until it is hidden."""
        self._deal, self._positions = deal, [deal()]
        self.length, self.seconds = length, seconds
        self.index, self.step = 0, ShowStep.READY
        self.deadline: int | None = None
        """When the pieces go by themselves."""

    @property
    def position(self) -> Sourced:
        return self._positions[self.index]

    @property
    def peeking(self) -> bool:
        return self.step is ShowStep.HIDDEN and self.deadline is not None

    @property
    def visible(self) -> bool:
        return self.step in (ShowStep.SHOWN, ShowStep.REVEALED) or self.peeking

    @property
    def at_end(self) -> bool:
        return self.step is ShowStep.REVEALED and self.index + 1 == self.length

    def view(self) -> ShowView:
        return ShowView(
            step=self.step,
            number=self.index + 1,
            length=self.length,
            pieces=count_pieces(self.position.fen),
            fen=self.position.fen if self.visible else "",
            source=self.position.source if self.step is ShowStep.REVEALED else "",
            seconds=self.seconds,
            deadline=self.deadline,
            peeking=self.peeking,
            at_end=self.at_end,
        )

    def advance(self, now: int) -> None:
        if self.deadline is not None and now >= self.deadline:
            self.turn_to(ShowStep.HIDDEN, now)

    def turn_to(self, step: ShowStep, now: int) -> None:
        self.step = step
        self.deadline = now + self.seconds * 1000 if step is ShowStep.SHOWN and self.seconds else None

    def forward(self, now: int) -> None:
        if self.step is not ShowStep.REVEALED:
            self.turn_to(ShowStep(self.step + 1), now)
        elif not self.at_end:
            if self.index + 1 == len(self._positions):
                self._positions.append(self._deal())
            self.index += 1
            self.turn_to(ShowStep.READY, now)

    def back(self, now: int) -> None:
        if self.step is not ShowStep.READY:
            self.turn_to(ShowStep(self.step - 1), now)
        elif self.index:
            self.index -= 1
            self.turn_to(ShowStep.REVEALED, now)

    def blank(self, now: int) -> None:
        """A clicker's blank key: hide pieces that are in sight, and peek at hidden ones."""
        if self.visible:
            self.turn_to(ShowStep.HIDDEN, now)
        elif self.step is ShowStep.HIDDEN:
            self.deadline = now + PEEK_MS
