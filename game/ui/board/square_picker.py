"""A board on which the player names a square: by a tap, or with the cursor."""

import math
from collections.abc import Callable

import chess
import pygame

from game.ui.board.geometry import Geometry
from game.ui.engine.control import Control
from game.ui.input.intents import Pointer, Touch

_TAP_REACH = 0.5
"""In squares. A contact that strays further is a swipe."""


class SquarePicker(Control):
    instant = True

    def __init__(self, geometry: Geometry, pick: Callable[[chess.Square], object]) -> None:
        self.geometry = geometry
        self.cursor = chess.E4
        self.movable: chess.Square | None = None
        """A drag from this square picks the square where it ends."""
        self.dragged_to: tuple[int, int] | None = None
        self._pick = pick
        self._presses: dict[int, tuple[int, int]] = {}

    def on_pointer(self, pointer: Pointer) -> bool:
        if pointer.touch is Touch.PRESS and not pointer.secondary:
            self._presses[pointer.id] = pointer.position
        if not (start := self._presses.get(pointer.id)):
            return False
        square = self.geometry.square_at(start)
        was_dragged = self.dragged_to is not None
        if square is not None and square == self.movable:
            self.dragged_to = pointer.position if pointer.touch is Touch.MOVE else None
            square = self.geometry.square_at(pointer.position)
        elif math.dist(start, pointer.position) > _TAP_REACH * self.geometry.side:
            del self._presses[pointer.id]
            self.dragged_to = None
            return was_dragged
        if pointer.touch in (Touch.PRESS, Touch.MOVE):
            return was_dragged != (self.dragged_to is not None)
        del self._presses[pointer.id]
        self.dragged_to = None
        if pointer.touch is Touch.RELEASE and square is not None and not pointer.resting:
            self.cursor = square
            self._pick(square)
        return True

    def activate(self) -> None:
        self._pick(self.cursor)

    def nudge(self, across: int, down: int) -> bool:
        """The cursor stays on the board: against the clock, a step too far must not lose it."""
        column, row = self.geometry.cell(self.cursor)
        if (square := self.geometry.square_in(column + across, row + down)) is not None:
            self.cursor = square
        return True

    def focus_area(self) -> pygame.Rect:
        return pygame.Rect(self.geometry.square_area(self.cursor))
