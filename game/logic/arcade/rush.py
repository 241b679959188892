"""Rush: one-tap questions against one clock. All times are milliseconds on the caller's clock."""

import math
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from game.logic.chance import shuffled
from game.logic.commands import Command
from game.logic.position.generate import varied_position
from game.logic.round.challenge import MAX_PIECES, Challenge
from game.logic.round.question import Answered, QuestionKind, QuestionView, ask
from game.logic.round.round import COUNTDOWN_MS, Round
from game.logic.round.round_view import Phase, RoundView
from game.logic.round.summary import RunScore
from game.logic.unhurried import ANSWER_MS

RUSH = "rush"
"""The name of the activity, of its leaderboard and of the player's best score."""
LENGTH_MS, BONUS_MS, PENALTY_MS = 60_000, 5000, 3000
RUNNING = 5
"""So many right answers running earn the bonus. They take longer than it lasts, so every run ends."""
RIGHT_MS, WRONG_MS = 350, 1200
"""How long an answer's marks stay."""
_FIRST_PIECES, _STEPS_A_PIECE, _STEPS_BACK = 3, 2, 3
_FIRST_LOOK_MS, _SHORTEST_LOOK_MS, _LOOK_STEP_MS = 1800, 1200, 30


class RushView(NamedTuple):
    """What the player may see of a run that is under way."""

    question: RoundView | Answered
    """The question in play, or the one that is being marked."""
    since: int
    """When that came to its present phase."""
    deadline: int
    """When it moves on by itself."""
    ends_at: int
    score: int
    running: int
    """Right answers towards the next bonus. It is `RUNNING` while the one that earned it is marked."""
    stands_at: int | None = None
    """Since when the clock has waited for an unhurried player's answer."""

    @property
    def counting_in(self) -> bool:
        return isinstance(self.question, RoundView) and self.question.phase is Phase.COUNTDOWN

    @property
    def asked(self) -> QuestionView | None:
        """The question, while it waits for its answer."""
        return self.question.question if isinstance(self.question, RoundView) else None

    @property
    def time_change_ms(self) -> int:
        """What the answer that is being marked did to the clock."""
        if not isinstance(self.question, Answered):
            return 0
        return BONUS_MS * (self.running == RUNNING) if self.question.right else -PENALTY_MS

    def left_ms(self, now: int) -> int:
        return LENGTH_MS if self.counting_in else max(0, self.ends_at - (self.stands_at or now))


class Target(NamedTuple):
    """A score to beat."""

    score: int
    name: str = ""
    """Empty for the player's own best."""
    avatar: str = ""


def next_to_beat(targets: Iterable[Target], score: int) -> Target | None:
    """The lowest that has not been passed. Of equal ones, the first."""
    return min((each for each in targets if each.score >= max(1, score)), key=lambda t: t.score, default=None)


class RushRun:
    """The state of a run: its clock, its score and the question in play."""

    def __init__(self, rng: Random, now: int, unhurried: bool = False) -> None:
        self._rng, self._unhurried = rng, unhurried
        self._ends_at = now + COUNTDOWN_MS + LENGTH_MS
        self.is_over = False
        self.tally = RunScore(RUSH, 0, 0, 0, 0, 0)
        """Its `pieces` are those of the largest board with a right answer."""
        self._step = self._running = self._answered_at = 0
        self._kinds: list[QuestionKind] = []
        self._answered: Answered | None = None
        self.round = Round(self._deal(QuestionKind.MOVED), now)
        """It holds the answer, so a seat gets only the view."""

    @property
    def _deadline(self) -> int:
        if self._answered:
            # The miss that takes the last seconds is still explained.
            return self._answered_at + (RIGHT_MS if self._answered.right else WRONG_MS)
        return min(self._ends_at, self._look_ends or self.round.deadline or self._ends_at)

    @property
    def _look_ends(self) -> int | None:
        length = max(_SHORTEST_LOOK_MS, _FIRST_LOOK_MS - _LOOK_STEP_MS * self._step)
        return self.round.phase_started + length if self.round.phase is Phase.STUDY else None

    @property
    def _stands_at(self) -> int | None:
        waits = self._unhurried and not self._answered and self.round.phase is Phase.RECALL
        return self.round.phase_started if waits else None

    def _has_run_out(self, now: int) -> bool:
        return (self._stands_at or now) >= self._ends_at

    def view(self) -> RushView:
        since = self._answered_at if self._answered else self.round.phase_started
        question = self._answered or self.round.view()
        score = self.tally.correct
        return RushView(question, since, self._deadline, self._ends_at, score, self._running, self._stands_at)

    def obey(self, command: Command, now: int) -> None:
        """Take an answer, if one is asked for and there is still time. No command cuts a look short."""
        if self.is_over or self._answered or self.round.phase is not Phase.RECALL or self._has_run_out(now):
            return
        stood_at = self._stands_at
        self.round.obey(command, now)
        if not self.round.is_over:
            return
        if stood_at:
            self._ends_at += now - stood_at - ANSWER_MS
        record, old = self.round.submit(now), self.tally
        right = record.score.correct
        self.tally = old._replace(
            pieces=max(old.pieces, record.challenge.pieces * right),
            correct=old.correct + right,
            wrong=old.wrong + record.score.wrong,
            study_ms=old.study_ms + record.study_ms,
            solve_ms=old.solve_ms + record.solve_ms,
        )
        self._step = self._step + 1 if right else max(0, self._step - _STEPS_BACK)
        self._running = self._running + 1 if right else 0
        self._answered, self._answered_at = record.answered, now
        self._ends_at += self.view().time_change_ms

    def advance(self, now: int) -> None:
        """Run the clocks. The sixty seconds start with the first look."""
        if self.is_over or (self._answered and now < self._deadline):
            return
        if self.round.phase is Phase.COUNTDOWN:
            self._ends_at = max(self._ends_at, now + LENGTH_MS)
        if self._has_run_out(now):
            self.is_over = True
        elif self._answered:
            # A guess at a square is all but hopeless, so after a miss only memory leads on.
            kind = self._next_kind() if self._answered.right else QuestionKind.WHERE
            self.round = Round(self._deal(kind), now, counted_in=False)
            self._answered, self._running = None, self._running % RUNNING
        elif self._look_ends and now >= self._look_ends:
            self.round.end_study(now)
        else:
            self.round.advance(now)

    def _next_kind(self) -> QuestionKind:
        """Each kind once in every three, so that runs are alike in what they ask."""
        self._kinds = self._kinds or shuffled(QuestionKind, self._rng)
        return self._kinds.pop()

    def _deal(self, kind: QuestionKind) -> Challenge:
        fen = varied_position(min(MAX_PIECES, _FIRST_PIECES + self._step // _STEPS_A_PIECE), self._rng)
        return Challenge(fen, math.ceil(_FIRST_LOOK_MS / 1000), RUSH).asking(ask(kind, fen, self._rng))
