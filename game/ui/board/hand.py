"""The player's hand during recall: the piece in it, taps and drags."""

import math
from dataclasses import dataclass
from typing import Protocol

import chess
import pygame

from game.logic.position.fen import PIECE_LETTERS
from game.logic.round.round import Round
from game.ui.board.geometry import Geometry
from game.ui.engine.control import Control
from game.ui.input.intents import LONGEST_PRESS_MS, Pointer, Touch
from game.ui.shell.context import Context

BOUNCE_MS = 250
"""A finger that comes down on a square this soon after it left is a bounce."""
_DRAG_DISTANCE = 0.5
"""In squares. A shorter move is a tap on the square where it began."""
_SLIDE_DISTANCE = 1.0
"""In squares. From an empty square there is nothing to drag, so a tap may slide this far."""
_PALM_MS, _PALM_REACH = 60, 1.5
_DRAG_PAUSE_MS = 700


@dataclass(slots=True)
class Grip:
    """One pointer on the board or the palette: where it began, and the piece under it."""

    press: Pointer
    square: chess.Square | None
    """None on the palette."""
    letter: str | None
    position: tuple[int, int]
    dragged_at: int | None = None
    """When it last moved its piece."""
    may_tap: bool = True
    displaced: tuple[str, bool] | None = None
    """On the palette: the piece that was in hand before, and whether it was just picked."""


class Hand:
    """The selected piece, and the taps and drags that place it. Each pointer has a grip of its own."""

    def __init__(self, context: Context, current: Round) -> None:
        self._context = context
        self._round = current
        self._grips: dict[int, Grip] = {}
        self._just_picked = False
        self._lifted_at: dict[chess.Square, int] = {}
        """When a finger last left each square that it changed."""
        self.offered = "".join(letter for letter in PIECE_LETTERS if letter in current.challenge.palette)
        self.geometry = Geometry((0, 0, 8, 8), False)
        self.letter: str | None = self.offered if len(self.offered) == 1 else None
        self.cursor = chess.E4
        self.landed: dict[chess.Square, int] = {}
        """When each square was last changed."""
        self.empty_tap_at: int | None = None
        """When an empty square was last tapped with an empty hand."""

    @property
    def drags(self) -> list[Grip]:
        return [grip for grip in self._grips.values() if grip.dragged_at is not None]

    @property
    def carrying(self) -> bool:
        """A piece is on its way to a square."""
        now = self._context.now
        return any(
            now - (grip.dragged_at or 0) < _DRAG_PAUSE_MS and now - grip.press.at < LONGEST_PRESS_MS
            for grip in self.drags
        )

    def holds_tile(self, letter: str | None) -> bool:
        return any(
            grip.square is None and grip.letter == letter and grip.dragged_at is None
            for grip in self._grips.values()
        )

    def pick(self, letter: str) -> None:
        if letter in self.offered:
            self.letter, self._just_picked = letter, True
            self._lifted_at.clear()
            self._context.audio.play("pick")

    def cycle(self, step: int) -> None:
        index = self.offered.index(self.letter) + step if self.letter else min(0, step)
        self.pick(self.offered[index % len(self.offered)])

    def tap(self, square: chess.Square) -> None:
        if self.letter is None and square not in self._round.attempt:
            self.empty_tap_at = self._context.now
            return
        just_picked = self._just_picked or self.holds_tile(self.letter)
        self.letter = self._round.tap(square, self.letter, self._context.now, just_picked)
        self._changed(square)

    def put(self, square: chess.Square, letter: str) -> None:
        """An empty letter empties the square."""
        if letter in self.offered if letter else square in self._round.attempt:
            self._round.put(square, letter, self._context.now)
            self._changed(square)

    def erase(self) -> None:
        self.put(self.cursor, "")

    @property
    def chosen(self) -> chess.Square | None:
        """The square of a piece that is chosen but still stands. This hand takes its pieces up."""
        return None

    def let_go(self) -> bool:
        """Whether Back has put something down. This hand keeps its piece."""
        return False

    def follow(self, pointer: Pointer, tile: str | None) -> bool:
        """A pointer that came down on the board, or on this tile of the palette."""
        if pointer.touch is Touch.PRESS:
            self._take_hold(pointer, tile)
            return tile is not None
        if not (grip := self._grips.get(pointer.id)):
            return False
        distance = math.dist(grip.press.position, pointer.position) / self.geometry.side
        was_dragged, grip.position = grip.dragged_at is not None, pointer.position
        if grip.letter and (was_dragged or distance > _DRAG_DISTANCE):
            grip.dragged_at = self._context.now
        if pointer.touch is Touch.MOVE:
            return grip.dragged_at is not None and not was_dragged
        del self._grips[pointer.id]
        if pointer.touch is Touch.CANCEL:
            return True
        if pointer.secondary and grip.square is not None:
            self.put(grip.square, "")
        elif grip.dragged_at is not None:
            self._drop(grip)
        elif grip.square is not None and grip.may_tap and distance <= _SLIDE_DISTANCE and not pointer.resting:
            self.tap(grip.square)
            self._note_lift(grip, grip.square)
        return True

    def _take_hold(self, press: Pointer, tile: str | None) -> None:
        square = None if tile else self.geometry.square_at(press.position)
        letter = tile if square is None else self._round.attempt.get(square)
        grip = self._grips[press.id] = Grip(press, square, letter, press.position)
        if tile:
            grip.displaced = (self.letter, self._just_picked) if self.letter else None
            self.pick(tile)
        elif press.finger and square is not None:
            grip.may_tap = press.at - self._lifted_at.get(square, -math.inf) > BOUNCE_MS
            self._spot_heel(press)
            self._spot_palm(press)

    def _spot_heel(self, press: Pointer) -> None:
        """What lands on the palette together with a finger on the board is that hand's heel, not a choice."""
        for grip in reversed(self._grips.values()):
            if grip.displaced and press.at - grip.press.at <= _PALM_MS:
                self.letter, self._just_picked = grip.displaced

    def _spot_palm(self, press: Pointer) -> None:
        """A flat hand lands as a patch of contacts, side by side and all at once."""
        together = [
            grip
            for grip in self._grips.values()
            if grip.square is not None and press.at - grip.press.at <= _PALM_MS
        ]
        reach = _PALM_REACH * self.geometry.side
        for middle in together:
            patch = [grip for grip in together if math.dist(grip.position, middle.position) <= reach]
            if len(patch) > 2:
                for grip in patch:
                    grip.may_tap, grip.letter = False, None

    def _drop(self, grip: Grip) -> None:
        # Where the pointer came up decides: a flick, and some panels, report no motion on the way.
        target = self.geometry.square_at(grip.position)
        if grip.square is None:
            if target is not None and grip.letter:
                self.put(target, grip.letter)
        elif self._round.attempt.get(grip.square) != grip.letter:
            # Another finger has changed that square meanwhile.
            return
        elif target is None:
            self.put(grip.square, "")
        else:
            self._round.move(grip.square, target, self._context.now)
            self._changed(target)
        if target is not None:
            self._note_lift(grip, target)

    def _note_lift(self, grip: Grip, square: chess.Square) -> None:
        if grip.press.finger:
            self._lifted_at[square] = self._context.now

    def _changed(self, square: chess.Square) -> None:
        self.cursor, self._just_picked = square, False
        self.landed[square] = self._context.now
        self._context.audio.play("place" if square in self._round.attempt else "remove")


class TileControl(Control):
    """The control for one tile of the piece palette."""

    instant = True

    def __init__(self, hand: Hand, tile: str) -> None:
        self._hand = hand
        self._tile = tile

    def on_pointer(self, pointer: Pointer) -> bool:
        return self._hand.follow(pointer, self._tile)

    def activate(self) -> None:
        self._hand.pick(self._tile)


class OnSquares(Protocol):
    """What a board asks of the hand that plays on it."""

    geometry: Geometry
    cursor: chess.Square

    def follow(self, pointer: Pointer, tile: None) -> bool: ...
    def tap(self, square: chess.Square) -> None: ...
    def cycle(self, step: int) -> None: ...


class BoardControl(Control):
    instant = True

    def __init__(self, hand: OnSquares) -> None:
        self._hand = hand

    def on_pointer(self, pointer: Pointer) -> bool:
        return self._hand.follow(pointer, None)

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
