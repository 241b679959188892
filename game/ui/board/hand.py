"""What gestures mean during recall: the piece in hand, and where it is put."""

from collections.abc import Callable

import chess

from game.logic.commands import Command, Move, Put
from game.logic.round.hand import tap_on, tiles_of
from game.logic.round.round_view import RoundView
from game.ui.board.gestures import GestureReader, GestureRules, TakeBack
from game.ui.input.intents import LONGEST_PRESS_MS
from game.ui.shell.context import Context

_DRAG_PAUSE_MS = 700


class Hand(GestureReader):
    """Rebuilds a position on an empty board: a tile's piece stays in hand, and each tap places one."""

    rules = GestureRules(lingering_taps=True)

    def __init__(
        self, context: Context, look: Callable[[], RoundView], send: Callable[[Command], None]
    ) -> None:
        super().__init__()
        self._context = context
        self._look, self._send = look, send
        self._just_picked = False
        self._chosen: tuple[chess.Square, str] | None = None
        self.offered = tiles_of(look())
        self.letter: str | None = self.offered if len(self.offered) == 1 else None
        self.landed: dict[chess.Square, int] = {}
        """When each square was last changed."""
        self.empty_tap_at: int | None = None
        """When an empty square was last tapped with an empty hand."""

    @property
    def carrying(self) -> bool:
        """Whether a piece is on its way to a square."""
        now = self._context.now
        return any(
            now - (drag.dragged_at or 0) < _DRAG_PAUSE_MS and now - drag.press.at < LONGEST_PRESS_MS
            for drag in self.drags
        )

    @property
    def chosen(self) -> chess.Square | None:
        """The square of the piece that a `Mover`'s next tap moves, unless an undo has changed it since."""
        return self._chosen[0] if self._chosen and self._chosen in self._look().attempt else None

    def piece_on(self, square: chess.Square) -> str | None:
        """The piece that can be taken up there."""
        current = self._look()
        return None if square in current.fixed else current.board.get(square)

    def pick(self, tile: str) -> TakeBack | None:
        before = self.letter, self._just_picked, self._chosen

        def undo() -> None:
            self.letter, self._just_picked, self._chosen = before

        held, self._chosen = self.letter or self._chosen, None
        if tile in self.offered:
            self.letter, self._just_picked = tile, True
            self._context.audio.play("pick")
        return undo if held else None

    def cycle(self, step: int) -> None:
        index = self.offered.index(self.letter) + step if self.letter else min(0, step)
        self.pick(self.offered[index % len(self.offered)])

    def tap(self, square: chess.Square) -> None:
        current = self._look()
        put, in_hand = tap_on(current, square, self.letter, self._just_picked or self.holds_tile(self.letter))
        if put:
            self._send(put)
            # A guided board keeps its pieces, and then nothing is taken up.
            if self.piece_on(square) != current.board.get(square):
                self.letter = in_hand
            self._changed(square)
        elif square not in current.fixed:
            self.empty_tap_at = self._context.now

    def right_click(self, square: chess.Square) -> None:
        self.put(square, "")

    def drop(self, letter: str, origin: chess.Square | None, target: chess.Square | None) -> None:
        if target in self._look().fixed:
            return
        if origin is not None and target is not None:
            self._send(Move(origin, target))
            self._changed(target)
        elif target is not None:
            self.put(target, letter)
        elif origin is not None:
            self.put(origin, "")

    def put(self, square: chess.Square, letter: str) -> None:
        """Put a piece on a square. An empty letter empties it."""
        if square in self._look().fixed:
            return
        if letter in self.offered if letter else self.piece_on(square):
            self._send(Put(square, letter))
            self._changed(square)

    def erase(self) -> None:
        self.put(self.cursor if self.chosen is None else self.chosen, "")

    def let_go(self) -> bool:
        """Put down what is held, for Back; returns whether anything was. This hand keeps its piece."""
        return False

    def _changed(self, square: chess.Square) -> None:
        self.cursor, self._just_picked = square, False
        self.landed[square] = self._context.now
        self._context.audio.play("place" if self.piece_on(square) else "remove")
        self.let_go()


class Mover(Hand):
    """Changes a board that starts with its pieces on.

    A tap chooses a piece and the next moves it, taking what stands there. A tile gives one piece.
    """

    def let_go(self) -> bool:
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
            self._send(Move(origin, square))
            self._changed(square)
        elif standing := self.piece_on(square):
            self._chosen = (square, standing)
            self._context.audio.play("pick")
