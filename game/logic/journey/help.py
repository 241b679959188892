"""The help that a level gives by itself, and the near miss that earns a second try."""

import math
from enum import IntEnum
from random import Random

import chess

from game.logic.chance import shuffled
from game.logic.journey.levels import Level
from game.logic.position.fen import Placement, placement_of
from game.logic.round.challenge import MAX_SECONDS, Hint
from game.logic.round.question import QuestionKind
from game.logic.round.record import RoundRecord


class Help(IntEnum):
    """How much a try is helped. Each step keeps what the one before gives."""

    NONE = 0
    TIME = 1
    HINTS = 2
    """The pieces' squares are marked, and a third of the pieces show as shadows."""
    MORE_HINTS = 3
    """Two thirds show as shadows, which is enough for a star."""

    def seconds(self, level: Level) -> int:
        return min(2 * level.seconds, MAX_SECONDS) if self else level.seconds

    def hints(self, asked: Placement, rng: Random) -> tuple[Hint, ...]:
        """For a board on which these pieces are to be placed."""
        if self < Help.HINTS:
            return ()
        count = len(asked) // 3 if self is Help.HINTS else math.ceil(2 * len(asked) / 3)
        shadows = shuffled(sorted(asked), rng)[:count]
        return tuple((at, asked[at] if at in shadows else "") for at in sorted(asked))


def is_near_miss(record: RoundRecord) -> bool:
    """Not perfect, but at least half of the pieces are right, one square off, or on a right square."""
    if record.abandoned or record.score.accuracy == 100:
        return False
    if answered := record.answered:
        question, given = answered.question, answered.given
        off = chess.square_distance(given.square, question.square) if given else 0
        return question.kind is QuestionKind.WHERE and off == 1
    asked = record.challenge.to_place
    placed = dict(placement_of(record.attempt).items() - record.challenge.start.items())
    near = len(asked.keys() & placed.keys())
    strays = {at: letter for at, letter in placed.items() if at not in asked}
    for square in sorted(asked.keys() - placed.keys()):
        beside = [
            at for at in strays if strays[at] == asked[square] and chess.square_distance(at, square) == 1
        ]
        if beside:
            del strays[min(beside)]
            near += 1
    return 2 * near >= len(asked)
