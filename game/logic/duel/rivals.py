"""The computer's characters, and the player that acts one from nothing but its seat's view."""

from collections import deque
from collections.abc import Iterator
from random import Random
from statistics import mean
from typing import NamedTuple

import chess

from game.logic.commands import Command, Done, Move, Put, Submit, Undo
from game.logic.duel.views import SeatView, TableView
from game.logic.position.fen import Placement, placement_of

_WAVERING = 0.8
"""The standard deviation of what it holds from board to board, in pieces."""
_FORGETS, _SLIPS_A_SQUARE = 0.4, 0.45
"""What becomes of a piece that it does not hold. The rest get the wrong colour."""
_DOUBT_MS, _SLOWEST_MS = 1200, 6000
_HURRY = 4
"""How much quicker it is once nobody else is building, so that nobody waits for it."""


class Character(NamedTuple):
    """How a rival plays."""

    name: str
    """Of its picture and its text."""
    stars: int
    """Its strength as it is shown. One without any matches the people whom it plays."""
    pieces: int
    """The size of its boards, which only the one that matches changes."""
    holds: float
    """The pieces that it keeps in mind on an ordinary board."""
    lapses: float
    """The chance that it loses one of those all the same."""
    dithers: float
    """The chance that it first puts a piece beside its square."""
    pace_ms: float
    """For one piece."""


CHICK = Character("chick", 1, pieces=4, holds=3, lapses=0.3, dithers=0.35, pace_ms=3400)
BEAR = Character("bear", 2, pieces=6, holds=6, lapses=0.12, dithers=0.2, pace_ms=2600)
CAT = Character("cat", 3, pieces=10, holds=10.5, lapses=0.04, dithers=0.08, pace_ms=1700)
ROBOT = Character("robot", 0, pieces=6, holds=5, lapses=0.05, dithers=0.15, pace_ms=2400)
CHARACTERS = (CHICK, BEAR, CAT, ROBOT)


def matched(character: Character, table: TableView, pieces: int) -> Character:
    """With the memory and pace that the people have shown; until they have, with a memory for its board."""
    marks = [mark for board in table.marks for mark in board if mark.seat in table.people and mark.correct]
    if not marks:
        return character._replace(holds=0.8 * pieces)
    # A perfect board shows only that they hold at least so many.
    holds = mean(mark.correct + 1.5 * (not mark.slips) for mark in marks)
    # Handing the board in takes about as long as a piece.
    pace_ms = mean(mark.solve_ms / (mark.pieces + 1) for mark in marks)
    return character._replace(holds=holds, pace_ms=min(pace_ms, _SLOWEST_MS))


class Rival:
    """Plays one seat: it looks, remembers some of what it saw, and rebuilds that a piece at a time."""

    def __init__(self, character: Character, rng: Random) -> None:
        self._character, self._rng = character, rng
        self._board = 0
        self._seen_enough_at: int | None = None
        self._plan: deque[tuple[float, Command]] = deque()
        """Each command, after the pause before it."""
        self._acted_at = 0.0

    def act(self, view: SeatView, now: int) -> Iterator[Command]:
        """The commands that are due by now."""
        current, table = view.round, view.table
        if not current or view.waiting or table.turned_at is not None:
            return
        if current.shown:
            if self._board != table.number:
                self._study(placement_of(current.shown.fen), table, now)
            if self._seen_enough_at is not None and now >= self._seen_enough_at:
                yield Done()
        elif table.rebuilding:
            self._acted_at = max(self._acted_at, current.phase_started)
            hurry = 1 if set(table.rebuilding) & set(table.people) else _HURRY
            while self._plan and now >= (due := self._acted_at + self._plan[0][0] / hurry):
                # Hurrying must not make several moves due at once.
                self._acted_at = due if hurry == 1 else now
                yield self._plan.popleft()[1]

    def _study(self, shown: Placement, table: TableView, now: int) -> None:
        character = self._character
        if not character.stars:
            character = matched(character, table, len(shown))
        self._board, self._seen_enough_at = table.number, now + self._rng.randint(1500, 3500)
        self._plan = deque(self._rebuilding(shown, character))

    def _rebuilding(self, shown: Placement, character: Character) -> Iterator[tuple[float, Command]]:
        rng, taken = self._rng, set(shown)

        def pause(share: float = 1) -> float:
            return share * character.pace_ms * rng.lognormvariate(-0.2, 0.35)

        def beside(square: chess.Square) -> chess.Square | None:
            free = [near for near in chess.SquareSet(chess.BB_KING_ATTACKS[square]) if near not in taken]
            return rng.choice(free) if free else None

        # As people do, it starts with the kings, and is least sure of what comes last.
        pieces = sorted(shown.items(), key=lambda piece: (piece[1] not in "Kk", rng.random()))
        held = max(1, round(rng.gauss(character.holds, _WAVERING)))
        for rank, (square, letter) in enumerate(pieces):
            near = beside(square)
            if rank >= held or (rank and rng.random() < character.lapses):
                fault = rng.random()
                if fault < _FORGETS:
                    continue
                if near is not None and fault < _FORGETS + _SLIPS_A_SQUARE:
                    taken.add(near)
                    yield pause() + _DOUBT_MS, Put(near, letter)
                else:
                    yield pause() + _DOUBT_MS, Put(square, letter.swapcase())
            elif near is not None and rng.random() < character.dithers:
                yield pause(), Put(near, letter)
                if rng.random() < 0.5:
                    yield pause(0.6), Move(near, square)
                else:
                    yield pause(0.6), Undo()
                    yield pause(0.4), Put(square, letter)
            else:
                yield pause(), Put(square, letter)
        yield pause(0.7), Submit()
