"""The question of an idle kiosk: a few pieces show, the board blinks, and which one stood here?"""

from random import Random

from game.logic.position.generate import varied_position
from game.logic.round.challenge import Challenge
from game.logic.round.question import QuestionKind, ask

PIECES, SECONDS = 4, 4


def make_teaser(rng: Random) -> Challenge:
    fen = varied_position(PIECES, rng)
    return Challenge(fen, SECONDS, "teaser").asking(ask(QuestionKind.GONE, fen, rng))
