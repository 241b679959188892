"""The question of an idle kiosk: a few pieces show, the board blinks, and which one stood here?"""

from random import Random

import chess

from game.logic.chance import shuffled, take
from game.logic.position.fen import fen_of
from game.logic.round.challenge import Challenge
from game.logic.round.question import QuestionKind, ask

SECONDS = 4


def make_teaser(rng: Random) -> Challenge:
    """The kings and two other pieces. Each type is as likely as any other, so that only memory helps."""
    others = [take([kind, kind.lower()], rng) for kind in shuffled("QRBNP", rng)[:2]]
    while True:
        free = list(chess.SQUARES)
        board = chess.Board(
            f"{fen_of({take(free, rng): letter for letter in (*others, 'K', 'k')})} w - - 0 1"
        )
        if board.is_valid() and not board.is_check():
            return Challenge(board.fen(), SECONDS, "teaser").asking(ask(QuestionKind.GONE, board.fen(), rng))
