"""The record of a round that has ended: what the player did, and how it scores."""

from collections.abc import Iterable
from typing import NamedTuple

import chess

from game.logic.position.fen import Placement, placement_of
from game.logic.round.challenge import Challenge
from game.logic.round.follow import next_depth, score_changes
from game.logic.round.question import Answer, Answered
from game.logic.round.scoring import MOST_STARS, Score, score_attempt, stars_for
from game.logic.tactics.level import TacticsLevel
from game.logic.tactics.solving import Solving, Working, worked_out

SquareChange = tuple[chess.Square, str]
"""A square and the letter now on it; an empty letter is an empty square."""


class BoardEdit(NamedTuple):
    """One change that the player made to the board, with its time."""

    at_ms: int
    """Since the board emptied."""
    changes: tuple[SquareChange, ...]


class RoundRecord(NamedTuple):
    """What happened in a finished or abandoned round."""

    challenge: Challenge
    attempt: str
    study_ms: int
    solve_ms: int
    edits: tuple[BoardEdit, ...] = ()
    abandoned: bool = False
    peeked: bool = False
    solving: Solving = Solving()

    @property
    def working(self) -> Working | None:
        """How its tactic went, if it has one."""
        return self.challenge.tactic and worked_out(self.challenge.tactic, self.solving)

    @property
    def answered(self) -> Answered | None:
        """How its question went, if it has one."""
        question = self.challenge.question
        return question and Answered(self.challenge.fen, question, answer_in(self.edits))

    @property
    def next_level(self) -> TacticsLevel | None:
        """The player's level in tactics after this round, if it counts for that."""
        rules, working = self.challenge.rules, self.working
        if not (rules.size and working):
            return None
        level = TacticsLevel(rules.size, rules.depth)
        return level if self.abandoned else level.after(working.outcome)

    @property
    def score(self) -> Score:
        if answered := self.answered:
            return Score(100 * answered.right, int(answered.right), int(not answered.right), 0, {})
        if working := self.working:
            return Score(100 * working.solved, (len(working.plies) + 1) // 2, int(not working.solved), 0, {})
        wanted, attempt = placement_of(self.challenge.fen), placement_of(self.attempt)
        if self.challenge.line:
            return score_changes(self.challenge.start, wanted, attempt)
        if self.challenge.stolen:
            return score_attempt(
                self.challenge.to_place, dict(attempt.items() - self.challenge.start.items())
            )
        return score_attempt(wanted, attempt)

    @property
    def next_depth(self) -> int | None:
        """The player's depth after this round, if it counts for that. Leaving a round changes nothing."""
        depth, line = self.challenge.rules.depth, self.challenge.line
        if not (depth and line):
            return None
        return depth if self.abandoned else next_depth(depth, len(line.moves), self.score.accuracy)

    @property
    def stars(self) -> int:
        """The stars that it earns. A peek or other help costs the third."""
        return min(stars_for(self.score.accuracy), MOST_STARS - self.had_help)

    @property
    def had_help(self) -> bool:
        return self.peeked or self.challenge.rules.helped


def net_changes(edits: Iterable[BoardEdit]) -> dict[chess.Square, str]:
    """What these edits leave on each square that they touch."""
    return {square: letter for edit in edits for square, letter in edit.changes}


def answer_in(edits: Iterable[BoardEdit]) -> Answer | None:
    """The answer to a question, which is its round's only edit."""
    return next(map(Answer._make, net_changes(edits).items()), None)


def replay(edits: Iterable[BoardEdit], start: Placement | None = None) -> dict[chess.Square, str]:
    """The board that these edits build."""
    cells = {**(start or {}), **net_changes(edits)}
    return {square: letter for square, letter in cells.items() if letter}
