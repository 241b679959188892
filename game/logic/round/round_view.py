"""What a seat may see of a round in play."""

from enum import Enum, auto
from typing import NamedTuple

import chess

from game.logic.round.challenge import Challenge, Hint, Rules
from game.logic.round.question import QuestionKind, QuestionView
from game.logic.round.record import SquareChange
from game.logic.tactics.solving import TacticView


class Phase(Enum):
    """The part of a round that is under way."""

    COUNTDOWN = auto()
    STUDY = auto()
    BLANK = auto()
    """The empty board before a question."""
    RECALL = auto()


class RoundView(NamedTuple):
    """What the player may see of a round in play."""

    phase: Phase
    phase_started: int
    deadline: int | None
    """When the phase ends by itself."""
    seconds: int
    pieces: int | None
    """None after a line of moves, whose captures the count would give away."""
    rules: Rules
    palette: str
    shown: Challenge | None
    """What is to be remembered, during the study and a peek only."""
    start: tuple[SquareChange, ...]
    """The board that recall starts from."""
    attempt: tuple[SquareChange, ...]
    can_undo: bool
    peeked: bool
    tactic: TacticView | None = None
    """Once a tactic has been studied."""
    asks: QuestionKind | None = None
    """The kind of question that follows the study, if one does."""
    question: QuestionView | None = None
    """From the end of the blank."""
    stolen: int = 0
    """How many pieces the magpie takes."""
    hints: tuple[Hint, ...] = ()
    """During recall only."""
    reading_ms: int = 0
    """What the study is given beyond its seconds, for the position to be spoken."""

    @property
    def fixed(self) -> set[chess.Square]:
        """The squares whose pieces the magpie has left. They cannot be changed."""
        return {square for square, _ in self.start} if self.stolen else set()

    @property
    def follows_moves(self) -> bool:
        """Whether a line of moves leads to the position."""
        return self.pieces is None

    @property
    def board(self) -> dict[chess.Square, str]:
        """The attempt by square."""
        return dict(self.attempt)

    @property
    def allowed_ms(self) -> int:
        return self.seconds * 1000 + self.reading_ms

    def study_left_ms(self, now: int) -> int:
        return self.allowed_ms - (now - self.phase_started if self.phase is Phase.STUDY else 0)
