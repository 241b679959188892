"""One round, from the countdown to its record. All times are milliseconds on the caller's clock."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

import chess

from game.logic.position.fen import Placement, fen_of, placement_of
from game.logic.round.challenge import Challenge
from game.logic.round.follow import next_depth, score_changes
from game.logic.round.scoring import MOST_STARS, Score, score_attempt, stars_for

COUNTDOWN_MS = 1500
MAX_EDITS = 500
"""A longer log is folded, so that a round takes bounded room however long it is played."""

SquareChange = tuple[chess.Square, str]
"""A square and the letter now on it; an empty letter is an empty square."""


class Phase(Enum):
    COUNTDOWN = auto()
    STUDY = auto()
    RECALL = auto()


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

    @property
    def score(self) -> Score:
        wanted, attempt = placement_of(self.challenge.fen), placement_of(self.attempt)
        if self.challenge.line:
            return score_changes(self.challenge.start, wanted, attempt)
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
        """A peek costs the third."""
        return min(stars_for(self.score.accuracy), MOST_STARS - self.peeked)


def _net_changes(edits: Iterable[BoardEdit]) -> dict[chess.Square, str]:
    return {square: letter for edit in edits for square, letter in edit.changes}


def replay(edits: Iterable[BoardEdit], start: Placement | None = None) -> dict[chess.Square, str]:
    """The board that these edits build."""
    cells = {**(start or {}), **_net_changes(edits)}
    return {square: letter for square, letter in cells.items() if letter}


class Round:
    """The state of a round in play: its phase, its clocks and the player's board."""

    def __init__(self, challenge: Challenge, now: int) -> None:
        self.challenge = challenge
        # Moves come at the player's own pace, so there is nothing to count down to.
        self.phase = Phase.STUDY if challenge.line else Phase.COUNTDOWN
        self.phase_started = now
        self.study_ms = 0
        self.peeked = False
        self.attempt: Placement = challenge.start
        self.edits: list[BoardEdit] = []
        self._undo_steps: list[tuple[SquareChange, ...]] = []

    @property
    def deadline(self) -> int | None:
        """When the phase ends by itself."""
        if self.phase is Phase.RECALL or self.challenge.line:
            return None
        length = COUNTDOWN_MS if self.phase is Phase.COUNTDOWN else self.challenge.seconds * 1000
        return self.phase_started + length

    def advance(self, now: int) -> None:
        """Call once a frame. Study starts at `now`, so a late frame takes nothing from it."""
        if self.deadline is None or now < self.deadline:
            return
        if self.phase is Phase.COUNTDOWN:
            self.phase, self.phase_started = Phase.STUDY, now
        else:
            self.end_study(now)

    def end_study(self, now: int) -> None:
        if self.phase is Phase.STUDY:
            self.study_ms = min(now, self.deadline or now) - self.phase_started
            self.phase, self.phase_started = Phase.RECALL, now

    def tap(self, square: chess.Square, in_hand: str | None, now: int, just_picked: bool) -> str | None:
        """Place the piece in hand, or take up the one that stands there. Returns what is then in hand.

        Only another piece that was just picked from the palette replaces a placed one.
        """
        standing = self.attempt.get(square)
        if standing and not (just_picked and in_hand not in (None, standing)):
            self.put(square, "", now)
            return standing
        self.put(square, in_hand or "", now)
        return in_hand

    def put(self, square: chess.Square, letter: str, now: int) -> None:
        self._change([(square, letter)], now)

    def move(self, origin: chess.Square, target: chess.Square, now: int) -> None:
        if origin != target and origin in self.attempt:
            self._change([(origin, ""), (target, self.attempt[origin])], now)

    def clear(self, now: int) -> None:
        self._change([(square, "") for square in self.attempt], now)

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
        return RoundRecord(self.challenge, attempt, self.study_ms, solve_ms, edits, peeked=self.peeked)

    def abandon(self, now: int) -> RoundRecord | None:
        """The 0 % record of a round that is left; None if its pieces were never shown."""
        if self.phase is Phase.COUNTDOWN:
            return None
        self.end_study(now)
        return self.submit(now)._replace(attempt=fen_of(self.challenge.start), edits=(), abandoned=True)

    def _change(self, wanted: list[SquareChange], now: int) -> None:
        changes = tuple(change for change in wanted if self.attempt.get(change[0], "") != change[1])
        if changes and self.phase is Phase.RECALL:
            self._undo_steps.append(tuple((square, self.attempt.get(square, "")) for square, _ in changes))
            del self._undo_steps[:-MAX_EDITS]
            self._log(changes, now)

    def _log(self, changes: tuple[SquareChange, ...], now: int) -> None:
        self.edits.append(BoardEdit(now - self.phase_started, changes))
        if len(self.edits) > MAX_EDITS:
            oldest = self.edits[:2]
            self.edits[:2] = [BoardEdit(oldest[1].at_ms, tuple(_net_changes(oldest).items()))]
        self.attempt = replay(self.edits, self.challenge.start)
