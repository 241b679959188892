"""How a whole room did on one board."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import chess

from game.logic.position.fen import Placement, placement_of
from game.logic.round.challenge import Challenge
from game.logic.round.mistakes import find_mistakes
from game.logic.round.question import Answer, Question
from game.logic.round.record import RoundRecord, answer_in
from game.logic.round.scoring import percent


class Held(NamedTuple):
    """A piece, and how much of the room had it right."""

    square: chess.Square
    letter: str
    percent: int


class Slip(NamedTuple):
    """The hardest piece, and what was most often done with it."""

    square: chess.Square
    letter: str
    instead: Answer | None
    """The same piece on another square, or another piece on its square. None if it was left out.

    After a question it is the commonest wrong answer.
    """
    times: int
    missed: int
    """How many did not have the piece right, for whatever reason."""


class LiveReveal(NamedTuple):
    """A board's result for the room, which names nobody."""

    challenge: Challenge
    boards: int
    """How many were handed in. Without any there are no figures."""
    percent: int
    """The mean accuracy."""
    held: tuple[Held, ...] = ()
    """Each piece; after a question, the answer alone."""
    slip: Slip | None = None


_Miss = tuple[chess.Square, Answer | None]
"""A piece's square, and what was done instead."""


def reveal_of(challenge: Challenge, records: Sequence[RoundRecord]) -> LiveReveal:
    if not (count := len(records)):
        return LiveReveal(challenge, 0, 0)
    question = challenge.question
    wanted = {question.square: question.letter} if question else placement_of(challenge.fen)
    slips = Counter[_Miss]()
    for record in records:
        slips.update(_wrong_answer(question, record) if question else _misses(wanted, record))
    missed = Counter(square for square, _ in slips.elements())
    held = tuple(Held(at, letter, percent(count - missed[at], count)) for at, letter in wanted.items())
    mean = percent(sum(record.score.accuracy for record in records), 100 * count)
    if not slips:
        return LiveReveal(challenge, count, mean, held)
    # Of two that are as common, a piece that was put wrong teaches more than one that was left out.
    square, instead = max(slips, key=lambda miss: (missed[miss[0]], slips[miss], bool(miss[1]), miss))
    slip = Slip(square, wanted[square], instead, slips[square, instead], missed[square])
    return LiveReveal(challenge, count, mean, held, slip)


def _wrong_answer(question: Question, record: RoundRecord) -> Iterator[_Miss]:
    if (given := answer_in(record.edits)) != question.answer:
        yield question.square, given


def _misses(wanted: Placement, record: RoundRecord) -> Iterator[_Miss]:
    attempt = placement_of(record.attempt)
    for kind, stood, placed in find_mistakes(wanted, attempt):
        if stood is not None:
            yield stood, None if placed is None else Answer(placed, attempt[placed])
            if kind == "swapped" and placed is not None:
                yield placed, Answer(stood, attempt[stood])
