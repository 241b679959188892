"""The question of an idle kiosk: a few pieces show, one vanishes, and which was it?"""

from random import Random
from typing import NamedTuple

import chess

from game.logic.chance import shuffled, take
from game.logic.generate import generate_position
from game.logic.position import Placement, placement_of

PIECES, CHOICES = 4, 3


class Teaser(NamedTuple):
    pieces: Placement
    square: chess.Square
    """Of the piece that vanishes."""
    choices: list[str]

    @property
    def answer(self) -> str:
        return self.pieces[self.square]


def make_teaser(rng: Random) -> Teaser:
    """The choices differ in shape, and no wrong one is on the board, so that only memory helps."""
    pieces = placement_of(generate_position(PIECES, rng))
    square = take([square for square, letter in pieces.items() if letter not in "Kk"], rng)
    absent = [kind for kind in "QRBNP" if kind not in map(str.upper, pieces.values())]
    others = [take([kind, kind.lower()], rng) for kind in shuffled(absent, rng)[: CHOICES - 1]]
    return Teaser(pieces, square, shuffled([pieces[square], *others], rng))
