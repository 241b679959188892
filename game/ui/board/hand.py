"""The player's hand during recall: the piece in it, taps and drags."""

import math
from typing import NamedTuple

import chess
import pygame

from game.logic.position import PIECE_LETTERS
from game.logic.round import Round
from game.ui.board.geometry import Geometry
from game.ui.context import Context
from game.ui.engine.control import Control
from game.ui.input.intents import Pointer, Touch

_DRAG_DISTANCE = 0.4
"""In squares. A shorter move is a tap on the square where it began."""


class Grip(NamedTuple):
    """Where a press began, and the piece under it."""

    start: tuple[int, int]
    square: chess.Square | None
    """None on the palette."""
    letter: str | None


class Drag(NamedTuple):
    """A piece that is being dragged."""

    pointer: int
    letter: str
    origin: chess.Square | None
    position: tuple[int, int]


class Hand:
    """The selected piece, and the taps and drags that place it."""

    def __init__(self, context: Context, current: Round) -> None:
        self._context = context
        self._round = current
        self._grips: dict[int, Grip] = {}
        self.geometry = Geometry((0, 0, 8, 8), False)
        self.letter: str | None = None
        self.drag: Drag | None = None
        self.cursor = chess.E4
        self.landed: tuple[chess.Square, int] | None = None
        """The last piece put down, and when."""
        self.empty_tap_at: int | None = None
        """When an empty square was last tapped with an empty hand."""

    def pick(self, letter: str) -> None:
        self.letter = letter
        self._context.audio.play("pick")

    def cycle(self, step: int) -> None:
        index = PIECE_LETTERS.index(self.letter) + step if self.letter else min(0, step)
        self.pick(PIECE_LETTERS[index % len(PIECE_LETTERS)])

    def tap(self, square: chess.Square) -> None:
        if self.letter is None and square not in self._round.attempt:
            self.empty_tap_at = self._context.now
        else:
            self._round.tap(square, self.letter, self._context.now)
            self._changed(square)

    def put(self, square: chess.Square, letter: str) -> None:
        if letter or square in self._round.attempt:
            self._round.put(square, letter, self._context.now)
            self._changed(square)

    def follow(self, pointer: Pointer, tile: str | None) -> bool:
        """A pointer that came down on the board, or on this tile of the palette."""
        if pointer.touch is Touch.PRESS:
            square = None if tile else self.geometry.square_at(pointer.position)
            letter = tile if square is None else self._round.attempt.get(square)
            self._grips[pointer.id] = Grip(pointer.position, square, letter)
            return False
        grip, was_dragged = self._grips.get(pointer.id), bool(self.drag and self.drag.pointer == pointer.id)
        if not grip:
            return False
        far = math.dist(grip.start, pointer.position) > _DRAG_DISTANCE * self.geometry.side
        if pointer.touch is Touch.MOVE:
            if grip.letter and (was_dragged or (far and not self.drag)):
                self.drag = Drag(pointer.id, grip.letter, grip.square, pointer.position)
                return not was_dragged
            return False
        del self._grips[pointer.id]
        if was_dragged:
            self.drag = None
        if pointer.touch is Touch.RELEASE:
            self._let_go(grip, pointer, far or was_dragged)
        return True

    def _let_go(self, grip: Grip, pointer: Pointer, dragged: bool) -> None:
        # Where the pointer came up decides: a flick, and some panels, report no motion on the way.
        target = self.geometry.square_at(pointer.position)
        if grip.square is None:
            if grip.letter:
                self.pick(grip.letter)
                if dragged and target is not None:
                    self.put(target, grip.letter)
        elif pointer.secondary or (dragged and grip.letter and target is None):
            self.put(grip.square, "")
        elif not dragged or (not grip.letter and target == grip.square):
            self.tap(grip.square)
        elif grip.letter and target is not None:
            self._round.move(grip.square, target, self._context.now)
            self._changed(target)

    def _changed(self, square: chess.Square) -> None:
        self.cursor = square
        self.landed = (square, self._context.now)
        self._context.audio.play("place" if square in self._round.attempt else "remove")


class _HandControl(Control):
    instant = True

    def __init__(self, hand: Hand, tile: str | None = None) -> None:
        self._hand = hand
        self._tile = tile

    def on_pointer(self, pointer: Pointer) -> bool:
        return self._hand.follow(pointer, self._tile)


class TileControl(_HandControl):
    """The control for one tile of the piece palette."""

    def activate(self) -> None:
        if self._tile:
            self._hand.pick(self._tile)


class BoardControl(_HandControl):
    def activate(self) -> None:
        self._hand.tap(self._hand.cursor)

    def nudge(self, across: int, down: int) -> bool:
        geometry = self._hand.geometry
        column, row = geometry.cell(self._hand.cursor)
        square = geometry.square_in(column + across, row + down)
        if square is not None:
            self._hand.cursor = square
        return square is not None

    def scroll(self, steps: int) -> None:
        self._hand.cycle(steps)

    def focus_area(self) -> pygame.Rect:
        return pygame.Rect(self._hand.geometry.square_area(self._hand.cursor))
