"""Rounds of one-tap questions."""

from itertools import cycle
from random import Random

from game.logic.modes.base import EndlessMode, ModeData
from game.logic.players.player import Player
from game.logic.position.generate import varied_position
from game.logic.round.challenge import Challenge, Rules
from game.logic.round.question import Answer, Question, QuestionKind, ask

PLAIN = Rules()


def asking(kind: QuestionKind, pieces: int = 6, seed: int = 1, rules: Rules = PLAIN) -> Challenge:
    fen = varied_position(pieces, rng := Random(seed))
    return Challenge(fen, 5, "classic", rules).asking(ask(kind, fen, rng))


def an_answer(question: Question, right: bool = True) -> Answer:
    return next(answer for answer in question.view.answers if (answer == question.answer) == right)


class Asking(EndlessMode):
    """Deals these challenges in turn."""

    name = "classic"

    def __init__(self, data: ModeData, *challenges: Challenge) -> None:
        super().__init__(data)
        self._challenges = cycle(challenges)

    def next_challenge(self, player: Player) -> Challenge:
        return next(self._challenges)
