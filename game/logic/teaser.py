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
    """Each of the choices is as likely as the others, so that only memory helps."""
    answer, bystander, *wrong = shuffled("QRBNP", rng)
    while True:
        pieces = placement_of(generate_position(PIECES, rng))
        squares = {letter.upper(): square for square, letter in pieces.items()}
        if squares.keys() == {"K", answer, bystander}:
            break
    others = [take([kind, kind.lower()], rng) for kind in wrong[: CHOICES - 1]]
    return Teaser(pieces, squares[answer], shuffled([pieces[squares[answer]], *others], rng))
