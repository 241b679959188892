"""What gestures mean where the player names a square: a tap on it, or a drag of the knight to it."""

from collections.abc import Callable

import chess

from game.logic.position.typed import type_square
from game.ui.board.gestures import GestureReader, GestureRules


class SquarePicker(GestureReader):
    """Calls `answer` with each square that is named."""

    # Against the clock, a slip must not cost a point, nor a step too far lose the cursor.
    rules = GestureRules(tap_distance=0.5, resting_drops=False, cursor_leaves=False)

    def __init__(self, answer: Callable[[chess.Square], object]) -> None:
        super().__init__()
        self.knight: chess.Square | None = None
        self.file = ""
        """The first key of a square that is being typed."""
        self._answer = answer

    def piece_on(self, square: chess.Square) -> str | None:
        return "N" if square == self.knight else None

    def tap(self, square: chess.Square) -> None:
        self.cursor = square
        self._answer(square)

    def type_text(self, text: str) -> None:
        for key in text.lower():
            self.file, square = type_square(self.file, key)
            if square is not None:
                self.tap(square)

    def drop(self, letter: str, origin: chess.Square | None, target: chess.Square | None) -> None:
        if target is not None:
            self.tap(target)
