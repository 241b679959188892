"""The question of an idle kiosk: a few pieces show, one vanishes, and which was it?"""

from random import Random
from typing import NamedTuple

import chess

from game.logic.chance import shuffled, take
from game.logic.position.fen import Placement, fen_of

CHOICES = 3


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
    answer, bystander, *wrong = [take([kind, kind.lower()], rng) for kind in shuffled("QRBNP", rng)]
    while True:
        free = list(chess.SQUARES)
        pieces = {take(free, rng): letter for letter in (answer, bystander, "K", "k")}
        board = chess.Board(f"{fen_of(pieces)} w - - 0 1")
        if board.is_valid() and not board.is_check():
            return Teaser(pieces, next(iter(pieces)), shuffled([answer, *wrong[: CHOICES - 1]], rng))
