"""The guided boards that a newcomer plays first. They cannot be failed, and nothing of them is stored."""

from typing import NamedTuple

import chess

from game.logic.commands import Command, Submit
from game.logic.position.fen import Placement, fen_of
from game.logic.round.challenge import Challenge
from game.logic.round.record import SquareChange
from game.logic.round.round import COUNTDOWN_MS, Round
from game.logic.round.round_view import Phase, RoundView

CHEER_MS = 1100
"""How long a finished board stays before the next."""


class GuidedBoard(NamedTuple):
    """One guided board."""

    pieces: Placement
    """In the order that the hand shows them."""
    seconds: int
    patience_ms: int = 0
    """How long the player may think before the hand shows a move."""


LESSONS = (
    GuidedBoard({chess.E3: "K"}, 4),
    GuidedBoard({chess.C2: "K", chess.F6: "k"}, 4),
    GuidedBoard({chess.G2: "K", chess.G7: "k", chess.B2: "R"}, 5, patience_ms=2500),
)


class Miss(NamedTuple):
    """A piece that was put on a wrong square."""

    square: chess.Square
    letter: str
    at: int


class GuidedRound(Round):
    """A round without a countdown, whose board takes only the right pieces and keeps them."""

    def __init__(self, lesson: GuidedBoard, now: int) -> None:
        palette = "".join(lesson.pieces.values())
        challenge = Challenge(fen_of(lesson.pieces), lesson.seconds, "guide", palette=palette)
        super().__init__(challenge, now - COUNTDOWN_MS)
        self.advance(now)
        self.lesson = lesson
        self.found_at: dict[chess.Square, int] = {}
        self.solved_at: int | None = None
        """When the full board was submitted."""
        self.miss: Miss | None = None
        """The last piece that was turned down, until a right one is placed."""

    @property
    def awaits_submit(self) -> bool:
        return self.solved_at is None and len(self.found_at) == len(self.lesson.pieces)

    @property
    def help_at(self) -> int:
        """When the hand starts to show the next move: at once after a miss."""
        return self.miss.at if self.miss else self._progress_at + self.lesson.patience_ms

    @property
    def missing(self) -> tuple[SquareChange, ...]:
        pieces = self.lesson.pieces.items() if self.phase is Phase.RECALL else ()
        return tuple(move for move in pieces if move[0] not in self.found_at)

    def obey(self, command: Command, now: int) -> None:
        if isinstance(command, Submit) and self.awaits_submit:
            self.solved_at = now
        else:
            super().obey(command, now)

    def undo(self, now: int) -> None:
        """Do nothing: all that stands on the board is right."""

    @property
    def _progress_at(self) -> int:
        return max(self.found_at.values(), default=self.phase_started)

    def _change(self, wanted: list[SquareChange], now: int) -> None:
        for square, letter in wanted:
            if not letter or square in self.found_at or not self.missing:
                continue
            if self.lesson.pieces.get(square) == letter:
                self.found_at[square], self.miss = now, None
                super()._change([(square, letter)], now)
            else:
                self.miss = Miss(square, letter, now)


class GuideView(NamedTuple):
    """What the newcomer sees of a guided board."""

    number: int
    round: RoundView
    missing: tuple[SquareChange, ...]
    """In recall: the pieces that the hand has yet to show."""
    miss: Miss | None
    help_at: int
    awaits_submit: bool
    """All pieces stand, and the hand shows the yellow button."""
    solved_at: int | None
    won_at: int | None
    deadline: int | None
    """When it moves on by itself."""

    def next_move(self, in_hand: str | None) -> SquareChange | None:
        """The piece to place next: the one in hand, if that is still missing."""
        return min(self.missing, key=lambda move: move[1] != in_hand, default=None)
