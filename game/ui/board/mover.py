"""The hand for a board that starts with its pieces on: they are moved and removed, as at a real board."""

import chess

from game.logic.round.round import Round
from game.ui.board.hand import Hand
from game.ui.shell.context import Context


class Mover(Hand):
    """A tap chooses a piece and the next moves it, taking what stands there. A tile gives one piece."""

    def __init__(self, context: Context, current: Round) -> None:
        super().__init__(context, current)
        self._chosen: tuple[chess.Square, str] | None = None

    @property
    def chosen(self) -> chess.Square | None:
        """The square of the piece that the next tap moves, unless an undo has changed it since."""
        return self._chosen[0] if self._chosen and self._chosen in self._round.attempt.items() else None

    def pick(self, letter: str) -> None:
        self._chosen = None
        super().pick(letter)

    def let_go(self) -> bool:
        """Returns whether anything was held."""
        held = self.chosen is not None or bool(self.letter)
        self._chosen = self.letter = None
        return held

    def tap(self, square: chess.Square) -> None:
        origin, self.cursor = self.chosen, square
        if self.letter:
            self.put(square, self.letter)
        elif origin == square:
            self.let_go()
        elif origin is not None:
            self._round.move(origin, square, self._context.now)
            self._changed(square)
        elif standing := self._round.attempt.get(square):
            self._chosen = (square, standing)
            self._context.audio.play("pick")

    def erase(self) -> None:
        self.put(self.cursor if self.chosen is None else self.chosen, "")

    def _changed(self, square: chess.Square) -> None:
        super()._changed(square)
        self.let_go()
