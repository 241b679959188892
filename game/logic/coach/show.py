"""A show: positions for a class with real chess sets. All times are milliseconds on the caller's clock."""

from collections.abc import Callable
from enum import Enum, IntEnum
from typing import NamedTuple

from game.logic.players.player import LEAST_PIECES_FROM_PLAY
from game.logic.position.fen import count_pieces, white_to_move
from game.logic.position.moves import Ply
from game.logic.round.challenge import MAX_PIECES
from game.logic.tactics import tactic

PEEK_MS = 3000


class BuiltIn(Enum):
    """The packs that a show can deal from, each with its sizes."""

    PLAY = range(LEAST_PIECES_FROM_PLAY, MAX_PIECES + 1)
    TACTICS = range(tactic.MIN_PIECES, tactic.MAX_PIECES + 1)


class ShowPosition(NamedTuple):
    """A position, with what is told once it is revealed."""

    fen: str
    source: str = ""
    solution: tuple[Ply, ...] = ()
    engine_game: bool = False
    """The source is the number of a game in the built-in pack."""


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
    engine_game: bool
    white_to_move: bool
    """After the moves that were played."""
    played: tuple[Ply, ...]
    """The solution so far."""
    moves_left: int
    """How much of the solution is still to come. It is 0 until the position is revealed."""
    seconds: int | None
    deadline: int | None
    peeking: bool
    at_end: bool


class Show:
    """A row of positions, each of which is shown, hidden and revealed, and then solved move by move."""

    def __init__(self, deal: Callable[[], ShowPosition], length: int | None, seconds: int | None) -> None:
        """Without a `length` it is endless, and without `seconds` a position stays until it is hidden."""
        self._deal, self._positions = deal, [deal()]
        self.length, self.seconds = length, seconds
        self.index, self.step = 0, ShowStep.READY
        self.deadline: int | None = None
        """When the pieces go by themselves."""
        self.played = 0
        """How many half-moves of the solution are on the board."""

    @property
    def position(self) -> ShowPosition:
        return self._positions[self.index]

    @property
    def peeking(self) -> bool:
        return self.step is ShowStep.HIDDEN and self.deadline is not None

    @property
    def visible(self) -> bool:
        return self.step in (ShowStep.SHOWN, ShowStep.REVEALED) or self.peeking

    @property
    def moves_left(self) -> int:
        return len(self.position.solution) - self.played if self.step is ShowStep.REVEALED else 0

    @property
    def at_end(self) -> bool:
        return self.step is ShowStep.REVEALED and not self.moves_left and self.index + 1 == self.length

    def view(self) -> ShowView:
        return ShowView(
            step=self.step,
            number=self.index + 1,
            length=self.length,
            pieces=count_pieces(self.position.fen),
            fen=self.position.fen if self.visible else "",
            source=self.position.source if self.step is ShowStep.REVEALED else "",
            engine_game=self.position.engine_game,
            white_to_move=white_to_move(self.position.fen) != bool(self.played % 2),
            played=self.position.solution[: self.played],
            moves_left=self.moves_left,
            seconds=self.seconds,
            deadline=self.deadline,
            peeking=self.peeking,
            at_end=self.at_end,
        )

    def advance(self, now: int) -> None:
        if self.deadline is not None and now >= self.deadline:
            self.turn_to(ShowStep.HIDDEN, now)

    def turn_to(self, step: ShowStep, now: int) -> None:
        self.step, self.played = step, 0
        self.deadline = now + self.seconds * 1000 if step is ShowStep.SHOWN and self.seconds else None

    def forward(self, now: int) -> None:
        if self.step is not ShowStep.REVEALED:
            self.turn_to(ShowStep(self.step + 1), now)
        elif self.moves_left:
            self.played += 1
        elif not self.at_end:
            if self.index + 1 == len(self._positions):
                self._positions.append(self._deal())
            self.index += 1
            self.turn_to(ShowStep.READY, now)

    def back(self, now: int) -> None:
        if self.played:
            self.played -= 1
        elif self.step is not ShowStep.READY:
            self.turn_to(ShowStep(self.step - 1), now)
        elif self.index:
            self.index -= 1
            self.turn_to(ShowStep.REVEALED, now)
            self.played = self.moves_left

    def blank(self, now: int) -> None:
        """A clicker's blank key: hide pieces that are in sight, and peek at hidden ones."""
        if self.visible:
            self.turn_to(ShowStep.HIDDEN, now)
        elif self.step is ShowStep.HIDDEN:
            self.deadline = now + PEEK_MS
