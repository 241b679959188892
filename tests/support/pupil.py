"""A simulated child on the Journey, who holds only so many pieces of a board and sometimes slips."""

from collections import Counter
from random import Random
from types import SimpleNamespace
from typing import Any, NamedTuple

import chess

from game.logic.commands import Command, Done, Put
from game.logic.journey import progress
from game.logic.journey.levels import LEVELS, Level
from game.logic.modes.journey import Journey
from game.logic.position.fen import Placement, placement_of
from game.logic.round.challenge import Challenge
from game.logic.round.question import Answer, QuestionKind, QuestionView
from game.logic.round.record import RoundRecord
from game.logic.round.round import Round
from game.logic.round.round_view import Phase, RoundView
from game.storage.decks import pack

SLIP = 0.1
"""The share of pieces that she holds, but puts one square off."""
LONGER_LOOK = 1.25
"""Twice the time lets her hold this many times as much."""


class Try(NamedTuple):
    level: int
    stars: int
    accuracy: int
    helped: bool


class Pupil:
    """Plays by what a round's view shows. She never peeks, knows no patterns and learns nothing."""

    def __init__(self, holds: int, seed: int) -> None:
        self.holds, self.rng = holds, Random(seed)
        self.achievements: Counter[str] = Counter()
        self._data: Any = SimpleNamespace(
            rng=Random(seed), achievements=lambda: self.achievements, all_from_play=pack.with_count
        )

    def travel(self) -> list[Try]:
        """Follow the yellow button to the end."""
        tries = []
        while not progress.stars(self.achievements, LEVELS[-1]):
            tries.append(self.try_level(progress.current_level(self.achievements)))
        return tries

    def try_level(self, level: Level) -> Try:
        mode, nobody = Journey(self._data, level), self._data
        while not mode.finished:
            mode.record(self._play(mode.next_challenge(nobody), level))
        summary = mode.summary(nobody)
        assert summary is not None
        self.achievements |= Counter(dict(summary.achievements))
        helped = any(record.had_help for record in mode.records)
        return Try(level.number, mode.stars, mode.accuracy, helped)

    def _play(self, challenge: Challenge, level: Level) -> RoundRecord:
        current = Round(challenge, 0, counted_in=False)
        shown = current.view().shown
        assert shown is not None
        pieces = list(placement_of(shown.fen).items())
        room = int(self.holds * (LONGER_LOOK if shown.seconds > level.seconds else 1) + self.rng.random())
        held = dict(self.rng.sample(pieces, min(room, len(pieces))))
        current.obey(Done(), 0)
        while current.phase is not Phase.RECALL:
            current.advance(current.deadline or 0)
        view = current.view()
        for command in [self._answer(view.question, held)] if view.question else self._rebuild(view, held):
            current.obey(command, view.phase_started)
        return current.submit(view.phase_started)

    def _aim(self, square: chess.Square) -> chess.Square:
        beside = list(chess.SquareSet(chess.BB_KING_ATTACKS[square]))
        return self.rng.choice(beside) if self.rng.random() < SLIP else square

    def _rebuild(self, view: RoundView, held: Placement) -> list[Command]:
        """She fills in the shadows and what she holds, and guesses a piece for each other marked square."""
        if view.hints:
            guess = self.rng.choice
            return [Put(at, shadow or held.get(at) or guess(view.palette)) for at, shadow in view.hints]
        return [Put(self._aim(at), letter) for at, letter in held.items() if at not in view.board]

    def _answer(self, question: QuestionView, held: Placement) -> Command:
        """She knows the answer if it concerns a piece that she holds, and guesses otherwise."""
        board, answers = placement_of(question.fen), question.answers
        for square, letter in held.items() - board.items():
            if question.kind is QuestionKind.MOVED:
                answers = [each for each in answers if each.letter == letter and each.square not in held]
            else:
                aimed = self._aim(square) if question.kind is QuestionKind.WHERE else square
                answers = [Answer(aimed if aimed not in board else square, letter)]
        return question.command_for(self.rng.choice(answers))
