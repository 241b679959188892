"""One round, from the countdown to its record. All times are milliseconds on the caller's clock."""

import chess

from game.logic.commands import Clear, Command, Done, Move, Peek, Put, Undo
from game.logic.position.fen import Placement, fen_of
from game.logic.round.challenge import Challenge, Presentation
from game.logic.round.question import BLANK_MS
from game.logic.round.record import BoardEdit, RoundRecord, SquareChange, net_changes, replay
from game.logic.round.round_view import Phase, RoundView
from game.logic.tactics.solving import Solver, Solving

COUNTDOWN_MS = 1500
PEEK_MS = 2500
MAX_EDITS = 500
"""A longer log is folded, so that a round takes bounded room however long it is played."""


class Round:
    """The state of a round in play: its phase, its clocks and the player's board."""

    def __init__(self, challenge: Challenge, now: int, counted_in: bool = True) -> None:
        self.challenge = challenge
        # Moves come at the player's own pace, so there is nothing to count down to.
        self.phase = Phase.COUNTDOWN if counted_in and not challenge.line else Phase.STUDY
        self._blank_drawn = self._by_sight = False
        self.phase_started = now
        self.study_ms = self._reading_ms = 0
        self.peeked = False
        self._peek_ends: int | None = None
        self._start, self._pieces = (
            tuple(challenge.start.items()),
            None if challenge.line else challenge.as_studied.pieces,
        )
        with_discs = challenge.rules.presentation is Presentation.TACTIC_DISCS
        self.solver = challenge.tactic and Solver(challenge.tactic, with_discs)
        self.attempt: Placement = challenge.start
        self.edits: list[BoardEdit] = []
        self._undo_steps: list[tuple[SquareChange, ...]] = []
        self._fixed = self.view().fixed

    @property
    def deadline(self) -> int | None:
        """When the phase ends by itself."""
        if self.phase is Phase.RECALL or self.challenge.line:
            return None
        lengths = {Phase.COUNTDOWN: COUNTDOWN_MS, Phase.BLANK: BLANK_MS}
        return self.phase_started + lengths.get(self.phase, self.challenge.seconds * 1000 + self._reading_ms)

    @property
    def may_be_heard(self) -> bool:
        """Only until the position has been seen: later, speech would be a way out of a hard board."""
        return not self._by_sight and self.challenge.may_be_heard

    def go_unheard(self) -> None:
        """Nothing is read aloud now. Past the countdown, that makes it a round by sight for good."""
        self._by_sight = self.phase is not Phase.COUNTDOWN

    def hear(self, reading_ms: int) -> None:
        """Make it a round by ear, for good. The study and a peek last as much longer as the reading takes."""
        if self.may_be_heard:
            self.challenge, self._reading_ms = self.challenge.heard(), reading_ms

    def view(self) -> RoundView:
        challenge, showing = self.challenge, self.phase is Phase.STUDY or self._peek_ends is not None
        question, early = challenge.question, challenge.question and self.phase is not Phase.RECALL
        return RoundView(
            self.phase,
            self.phase_started,
            self.deadline,
            challenge.seconds,
            self._pieces,
            challenge.rules,
            challenge.palette,
            challenge.as_studied if showing else None,
            () if early else self._start,
            () if early else tuple(self.attempt.items()),
            self.can_undo,
            self.peeked,
            self.solver.view if self.solver and self.phase is Phase.RECALL else None,
            asks=question.kind if question else None,
            question=question.view if question and not early else None,
            stolen=len(challenge.stolen),
            hints=challenge.hints if self.phase is Phase.RECALL else (),
            reading_ms=self._reading_ms,
        )

    @property
    def is_over(self) -> bool:
        """Whether it has come to its end without being submitted, as a tactic or a question does."""
        if self.challenge.question:
            return bool(self.edits)
        return bool(self.solver and self.solver.working.is_over)

    def obey(self, command: Command, now: int) -> None:
        """Carry out a command that concerns the study or the board, if it is legal now."""
        match command:
            case Done():
                self.end_study(now)
            case _ if question := self.challenge.question:
                if (
                    self.phase is Phase.RECALL
                    and not self.edits
                    and (given := question.view.answer_by(command))
                ):
                    self._log(((given.square, given.letter),), now)
            case _ if self.solver:
                if self.phase is Phase.RECALL:
                    self.solver.obey(command)
            case Put(square, letter) if letter in self.challenge.palette:
                self.put(square, letter, now)
            case Move(origin, target):
                self.move(origin, target, now)
            case Clear():
                self.clear(now)
            case Undo():
                self.undo(now)
            case Peek() if self.phase is Phase.RECALL and self.challenge.rules.may_peek and not self.peeked:
                self.peeked, self._peek_ends = True, now + PEEK_MS + self._reading_ms

    def advance(self, now: int) -> None:
        """Run the clocks. Study starts at `now`, so a late frame takes nothing from it."""
        if self._peek_ends is not None and now >= self._peek_ends:
            self._peek_ends = None
        if self.phase is Phase.BLANK and not self._blank_drawn and now > self.phase_started:
            # The blank counts from the frame after its first, so that a late frame cannot swallow it.
            self._blank_drawn, self.phase_started = True, now
        if self.deadline is None or now < self.deadline:
            return
        if self.phase is Phase.COUNTDOWN:
            self.phase, self.phase_started = Phase.STUDY, now
        elif self.phase is Phase.BLANK:
            self.phase, self.phase_started = Phase.RECALL, now
        else:
            self.end_study(now)

    def end_study(self, now: int) -> None:
        if self.phase is Phase.STUDY:
            self.study_ms = min(now, self.deadline or now) - self.phase_started
            self.phase, self.phase_started = Phase.BLANK if self.challenge.question else Phase.RECALL, now

    def put(self, square: chess.Square, letter: str, now: int) -> None:
        lifted = [(origin, "") for origin in self._making_room(square, letter)]
        self._change([*lifted, (square, letter)], now)

    def _making_room(self, square: chess.Square, letter: str) -> list[chess.Square]:
        """The piece that leaves a full board for this one: the latest of its kind, or else the latest.

        One that stands on its own shadow is known to be right, so it goes last.
        """
        full = self.challenge.rules.capped and len(self.attempt) >= self.challenge.pieces
        if not (full and letter) or square in self.attempt:
            return []
        placed = [at for edit in self.edits for at, _ in edit.changes if at in self.attempt]
        placed = [at for at in placed if (at, self.attempt[at]) not in self.challenge.hints] or placed
        return ([at for at in placed if self.attempt[at] == letter] or placed)[-1:]

    def move(self, origin: chess.Square, target: chess.Square, now: int) -> None:
        if origin != target and origin in self.attempt:
            self._change([(origin, ""), (target, self.attempt[origin])], now)

    def clear(self, now: int) -> None:
        self._change([(square, "") for square in self.attempt if square not in self._fixed], now)

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_steps)

    def undo(self, now: int) -> None:
        if self._undo_steps:
            self._log(self._undo_steps.pop(), now)

    def submit(self, now: int) -> RoundRecord:
        if self.phase is not Phase.RECALL:
            raise ValueError("a round is submitted during recall")
        attempt, solve_ms, edits = fen_of(self.attempt), now - self.phase_started, tuple(self.edits)
        challenge, solving = self.challenge, Solving()
        if self.solver:
            challenge, solving = challenge._replace(tactic=self.solver.tactic), self.solver.solving
        return RoundRecord(challenge, attempt, self.study_ms, solve_ms, edits, False, self.peeked, solving)

    def abandon(self, now: int) -> RoundRecord | None:
        """The 0 % record of a round that is left; None if its pieces were never shown."""
        if self.phase is Phase.COUNTDOWN:
            return None
        self.end_study(now)
        self.phase = Phase.RECALL
        return self.submit(now)._replace(attempt=fen_of(self.challenge.start), edits=(), abandoned=True)

    def _change(self, wanted: list[SquareChange], now: int) -> None:
        if any(square in self._fixed for square, _ in wanted):
            return
        changes = tuple(change for change in wanted if self.attempt.get(change[0], "") != change[1])
        if changes and self.phase is Phase.RECALL:
            self._undo_steps.append(tuple((square, self.attempt.get(square, "")) for square, _ in changes))
            del self._undo_steps[:-MAX_EDITS]
            self._log(changes, now)

    def _log(self, changes: tuple[SquareChange, ...], now: int) -> None:
        # A change ends a peek, so that no piece is placed unseen.
        self._peek_ends = None
        self.edits.append(BoardEdit(now - self.phase_started, changes))
        if len(self.edits) > MAX_EDITS:
            oldest = self.edits[:2]
            self.edits[:2] = [BoardEdit(oldest[1].at_ms, tuple(net_changes(oldest).items()))]
        self.attempt = replay(self.edits, self.challenge.start)
