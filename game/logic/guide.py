"""The guided boards that a newcomer plays first. They cannot be failed, and nothing of them is stored."""

from typing import NamedTuple

import chess

from game.logic.position.fen import Placement, fen_of
from game.logic.round.challenge import Challenge
from game.logic.round.round import COUNTDOWN_MS, Phase, Round, SquareChange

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
    GuidedBoard({chess.G2: "K", chess.G7: "k", chess.B2: "R"}, 5, patience_ms=3500),
)


class Miss(NamedTuple):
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
        self.miss: Miss | None = None
        """The last piece that was turned down, until a right one is placed."""

    @property
    def solved_at(self) -> int | None:
        return self._progress_at if len(self.found_at) == len(self.lesson.pieces) else None

    @property
    def help_at(self) -> int:
        """When the hand starts to show the next move: at once after a miss."""
        return self.miss.at if self.miss else self._progress_at + self.lesson.patience_ms

    def next_move(self, in_hand: str | None) -> SquareChange | None:
        """The piece to place next: the one in hand, if that is still missing."""
        missing = [move for move in self.lesson.pieces.items() if move[0] not in self.found_at]
        if self.phase is not Phase.RECALL or not missing:
            return None
        return next((move for move in missing if move[1] == in_hand), missing[0])

    def tap(self, square: chess.Square, in_hand: str | None, now: int, just_picked: bool) -> str | None:
        self.put(square, in_hand or "", now)
        return in_hand

    def undo(self, now: int) -> None:
        """All that stands on the board is right, so there is nothing to take back."""

    @property
    def _progress_at(self) -> int:
        return max(self.found_at.values(), default=self.phase_started)

    def _change(self, wanted: list[SquareChange], now: int) -> None:
        for square, letter in wanted:
            if not letter or square in self.found_at or not self.next_move(None):
                continue
            if self.lesson.pieces.get(square) == letter:
                self.found_at[square], self.miss = now, None
                super()._change([(square, letter)], now)
            else:
                self.miss = Miss(square, letter, now)


class Guide:
    """The way through the lessons."""

    def __init__(self, now: int) -> None:
        self.number = 0
        self.round = GuidedRound(LESSONS[0], now)

    @property
    def won_at(self) -> int | None:
        return self.round.solved_at if self.number == len(LESSONS) - 1 else None

    @property
    def deadline(self) -> int | None:
        """When it moves on by itself."""
        if self.round.solved_at is None or self.won_at is not None:
            return self.round.deadline
        return self.round.solved_at + CHEER_MS

    def advance(self, now: int) -> None:
        if self.deadline is None or now < self.deadline:
            return
        if self.round.solved_at is None:
            self.round.advance(now)
        else:
            self.next_board(now)

    def next_board(self, now: int) -> None:
        self.number += 1
        self.round = GuidedRound(LESSONS[self.number], now)
