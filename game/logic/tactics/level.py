"""How hard a player's tactics are. Their size follows the memory, and their length the chess."""

from collections.abc import Mapping
from itertools import product
from random import Random
from typing import NamedTuple

from game.logic.chance import take
from game.logic.tactics.solving import Outcome
from game.logic.tactics.tactic import LEAD_IN, MAX_PIECES, MIN_PIECES

MOST_MOVES = 3
_RUNGS_A_MOVE = 4
TOP_RUNG = MOST_MOVES * _RUNGS_A_MOVE
_FALL = 3
"""A solved tactic is one step up, so a level settles where most are solved."""
_ENOUGH = 40
"""Tactics to draw from, so that a player who stays at one level does not soon meet them again."""

TacticShape = tuple[int, int]
"""A tactic's pieces, and how many moves the player makes in it."""
SHAPES = tuple(product(range(MIN_PIECES, MAX_PIECES + 1), range(1, MOST_MOVES + 1)))


class TacticsLevel(NamedTuple):
    pieces: int = 6
    rung: int = 1
    """On the ladder of lengths."""

    @property
    def moves(self) -> int:
        return 1 + (self.rung - 1) // _RUNGS_A_MOVE

    @property
    def earlier(self) -> int:
        """How many half-moves are read out, at the step that has them."""
        return min(LEAD_IN, max(1, (self.pieces - MIN_PIECES) // 2))

    def after(self, outcome: Outcome) -> "TacticsLevel":
        if outcome is Outcome.SOLVED:
            return TacticsLevel(min(MAX_PIECES, self.pieces + 1), min(TOP_RUNG, self.rung + 1))
        if outcome is Outcome.CHESS:
            return self._replace(rung=max(1, self.rung - _FALL))
        return self._replace(pieces=max(MIN_PIECES, self.pieces - _FALL))

    def draw_shape(self, stock: Mapping[TacticShape, int], rng: Random) -> TacticShape:
        """One of the shapes nearest this level, given how many tactics there are of each."""

        def distance(shape: TacticShape) -> int:
            return abs(shape[0] - self.pieces) + 4 * abs(shape[1] - self.moves)

        lots: list[TacticShape] = []
        for shape in sorted(stock, key=distance):
            if len(lots) < _ENOUGH:
                lots += [shape] * stock[shape]
        return take(lots, rng)
