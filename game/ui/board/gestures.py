"""The gesture reader of every board: it makes taps and drags of contacts, and ignores bounces and palms."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import chess
import pygame

from game.ui.board.geometry import Geometry
from game.ui.engine.control import Control, ScanStop, group
from game.ui.input.intents import Pointer, Touch

TakeBack = Callable[[], None]


class GestureRules(NamedTuple):
    """What counts as a tap, a drag, a bounce and a palm. Distances are in squares."""

    drag_distance: float = 0.5
    """A piece that is moved further is dragged."""
    tap_distance: float = 1.0
    """With no piece to drag, a tap may slide this far. Further is a swipe, which does nothing."""
    bounce_ms: int = 250
    """A finger that comes down on a square this soon after one left it does not tap."""
    palm_contacts: int = 3
    palm_ms: int = 60
    palm_distance: float = 1.5
    """So many contacts that land within this time and distance are a palm."""
    resting_drops: bool = True
    """Whether a drag still counts after its finger has leant on the screen."""
    lingering_taps: bool = False
    """Whether a finger may stay as long as it likes, because a tap can be taken back."""
    cursor_leaves: bool = True
    """Whether a step over the board's edge moves the focus on."""


@dataclass(slots=True)
class Grip:
    """A finger or mouse button that is down on a square or on a tile of the palette."""

    press: Pointer
    square: chess.Square | None
    """Where it came down; None on a tile."""
    letter: str | None
    """The piece that it can drag."""
    position: tuple[int, int]
    furthest: float = 0.0
    dragged_at: int | None = None
    """When it last moved its piece."""
    stayed: bool = True
    """A finger has never left the square where it came down, however it shook."""
    bounce: bool = False
    palm: bool = False
    undo_pick: TakeBack | None = None


class GestureReader:
    """Reads the gestures on one board, each contact by itself. A subclass says what they mean there."""

    rules = GestureRules()

    def __init__(self) -> None:
        self.geometry = Geometry((0, 0, 8, 8), False)
        self.cursor = chess.E4
        self.contacts: dict[int, Grip] = {}
        self._left_at: dict[chess.Square, int] = {}
        """When a finger last left each square."""

    def piece_on(self, square: chess.Square) -> str | None:
        """The letter of the piece that can be dragged from a square."""

    def tap(self, square: chess.Square) -> None:
        """A square was tapped, or chosen with the cursor."""

    def right_click(self, square: chess.Square) -> None:
        """A square was clicked with the right mouse button."""

    def pick(self, tile: str) -> TakeBack | None:
        """A tile was pressed. Returns what takes that back, should it be the heel of a hand."""

    def lift(self, origin: chess.Square | None) -> None:
        """A drag began, on a square or on a tile."""

    def drop(self, letter: str, origin: chess.Square | None, target: chess.Square | None) -> None:
        """A drag ended. No origin is a tile, and no target is off the board."""

    def cancel(self) -> None:
        """A contact was cut off, as when the window loses the focus."""

    def cycle(self, step: int) -> None:
        """The wheel turned, or the button for the next or previous piece was pressed."""

    @property
    def drags(self) -> list[Grip]:
        return [contact for contact in self.contacts.values() if contact.dragged_at is not None]

    def holds_tile(self, tile: str | None) -> bool:
        return any(
            contact.square is None and contact.letter == tile and contact.dragged_at is None
            for contact in self.contacts.values()
        )

    def step_cursor(self, across: int, down: int) -> bool:
        """Move the cursor by one square. False if the focus should leave the board instead."""
        column, row = self.geometry.cell(self.cursor)
        if (square := self.geometry.square_in(column + across, row + down)) is not None:
            self.cursor = square
        return square is not None or not self.rules.cursor_leaves

    def read(self, pointer: Pointer, tile: str | None = None) -> bool:
        """Follow a pointer that came down on the board, or on a tile. True if the screen must be rebuilt."""
        if pointer.touch is Touch.PRESS:
            self._press(pointer, tile)
            return tile is not None
        if not (contact := self.contacts.get(pointer.id)):
            return False
        if pointer.touch is Touch.CANCEL:
            del self.contacts[pointer.id]
            self.cancel()
            return True
        # A release counts as a move too: a flick, and some panels, report no motion on the way.
        lifted = self._follow(contact, pointer)
        if pointer.touch is Touch.MOVE:
            return lifted
        del self.contacts[pointer.id]
        left = self._release(contact, pointer)
        if pointer.finger and left is not None:
            self._left_at[left] = pointer.at + pointer.held_ms
        return True

    def _press(self, press: Pointer, tile: str | None) -> None:
        if tile:
            self.contacts[press.id] = Grip(press, None, tile, press.position, undo_pick=self.pick(tile))
            self._left_at.clear()
        elif (square := self.geometry.square_at(press.position)) is not None:
            contact = self.contacts[press.id] = Grip(press, square, self.piece_on(square), press.position)
            if press.finger:
                contact.bounce = press.at - self._left_at.get(square, -math.inf) <= self.rules.bounce_ms
                self._find_palm(press.at)

    def _find_palm(self, now: int) -> None:
        """Mark a patch of contacts that land at once. What lands on a tile with them is the hand's heel."""
        together = [each for each in self.contacts.values() if now - each.press.at <= self.rules.palm_ms]
        for heel in reversed(together):
            if heel.undo_pick:
                heel.undo_pick()
        on_board = [each for each in together if each.square is not None]
        reach = self.rules.palm_distance * self.geometry.side
        for middle in on_board:
            patch = [each for each in on_board if math.dist(each.position, middle.position) <= reach]
            if len(patch) >= self.rules.palm_contacts:
                for each in patch:
                    each.palm, each.letter, each.dragged_at = True, None, None

    def _follow(self, contact: Grip, pointer: Pointer) -> bool:
        """Follow a contact. True if that begins its drag."""
        distance = math.dist(contact.press.position, pointer.position) / self.geometry.side
        contact.position, contact.furthest = pointer.position, max(contact.furthest, distance)
        on_origin = contact.square is not None and self.geometry.square_at(pointer.position) == contact.square
        contact.stayed &= pointer.finger and on_origin
        if not contact.letter or contact.stayed or contact.furthest <= self.rules.drag_distance:
            return False
        begins, contact.dragged_at = contact.dragged_at is None, pointer.at + pointer.held_ms
        if begins:
            self.lift(contact.square)
        return begins

    def _release(self, contact: Grip, pointer: Pointer) -> chess.Square | None:
        """Finish a contact's gesture. Returns the square on which its finger may bounce."""
        origin, end = contact.square, self.geometry.square_at(contact.position)
        leant = pointer.resting or (pointer.lingered and not self.rules.lingering_taps)
        if contact.palm:
            return end
        if pointer.secondary and origin is not None:
            self.right_click(origin)
        elif contact.letter and contact.dragged_at is not None:
            # Another finger may have changed the square meanwhile.
            still_there = origin is None or self.piece_on(origin) == contact.letter
            if still_there and (self.rules.resting_drops or not leant):
                self.drop(contact.letter, origin, end)
            return end
        elif origin is not None and not contact.bounce:
            if (contact.stayed or contact.furthest <= self.rules.tap_distance) and not leant:
                self.tap(origin)
            return origin
        return None


class BoardControl(Control):
    """The control that hands a board's pointers, arrows and wheel to its reader."""

    instant = True

    def __init__(self, reader: GestureReader) -> None:
        self.reader = reader

    def on_pointer(self, pointer: Pointer) -> bool:
        return self.reader.read(pointer)

    def activate(self) -> None:
        self.reader.tap(self.reader.cursor)

    def nudge(self, across: int, down: int) -> bool:
        return self.reader.step_cursor(across, down)

    def scroll(self, steps: int) -> None:
        self.reader.cycle(steps)

    def focus_area(self) -> pygame.Rect:
        return pygame.Rect(self.reader.geometry.square_area(self.reader.cursor))

    def stops(self) -> Sequence[ScanStop]:
        """Rows from the top, and in each its squares from the left."""
        squares = sorted(chess.SQUARES, key=lambda square: self.reader.geometry.cell(square)[::-1])
        stops = [self._stop(square) for square in squares]
        return [group([group(stops[start : start + 8]) for start in range(0, 64, 8)])]

    def _stop(self, square: chess.Square) -> ScanStop:
        area, arrive = (
            self.reader.geometry.square_area(square),
            partial(setattr, self.reader, "cursor", square),
        )
        return ScanStop(pygame.Rect(area), partial(self.reader.tap, square), arrive=arrive)


class TileControl(Control):
    """The control for one tile of the piece palette."""

    instant = True

    def __init__(self, reader: GestureReader, tile: str) -> None:
        self._reader = reader
        self._tile = tile

    def on_pointer(self, pointer: Pointer) -> bool:
        return self._reader.read(pointer, self._tile)

    def activate(self) -> None:
        self._reader.pick(self._tile)
