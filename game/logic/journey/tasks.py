"""What a level asks about each of its boards: to rebuild it, one question, or what the magpie stole."""

import math
from random import Random

from game.logic.chance import shuffled
from game.logic.journey.help import Help
from game.logic.journey.levels import Level
from game.logic.position.fen import placement_of
from game.logic.round.challenge import Challenge
from game.logic.round.question import QuestionKind, ask

FIRST_LEVEL_WITH_A_QUESTION = 4
_QUESTION_BOARD = 1
_KINDS = (QuestionKind.WHERE, QuestionKind.GONE, QuestionKind.MOVED)
_SIXTHS_STOLEN = (2, 3, 4)
"""The magpie grows bolder with each board."""


def task(board: Challenge, level: Level, index: int, given: Help, rng: Random) -> Challenge:
    """The level's board of this index as it is played. With hints, a board takes the question's place."""
    if level.ends_world:
        count = math.ceil(level.pieces * _SIXTHS_STOLEN[index] / 6)
        pieces = placement_of(board.fen)
        stolen = tuple(sorted(shuffled(sorted(pieces), rng)[:count]))
        # The palette is her loot, in an order that says nothing of the squares.
        board = board._replace(stolen=stolen, palette="".join(sorted(pieces[square] for square in stolen)))
    elif index == _QUESTION_BOARD and level.number >= FIRST_LEVEL_WITH_A_QUESTION and given < Help.HINTS:
        kind = _KINDS[(level.number - FIRST_LEVEL_WITH_A_QUESTION) % len(_KINDS)]
        if kind is QuestionKind.GONE and len(set(level.palette.upper()) - {"K"}) < 2:
            # Only one piece could be meant, so it would take no memory.
            kind = QuestionKind.MOVED
        return board.asking(ask(kind, board.fen, rng))
    return board._replace(hints=given.hints(board.to_place, rng))
