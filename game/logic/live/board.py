"""One board of a live game, which all seats play at once. Times are milliseconds on the caller's clock."""

from collections.abc import Collection

from game.logic.commands import Command, Submit
from game.logic.round.challenge import Challenge
from game.logic.round.record import RoundRecord
from game.logic.round.round import Round
from game.logic.round.round_view import Phase, RoundView

RECALL_MS, RECALL_MS_A_PIECE = 20_000, 5000
QUESTION_MS = 20_000
QUIET_MS, LAST_CALL_MS = 5000, 10_000
"""Once half are done and the rest have been quiet for the first, the clock drops to the second."""
AWAY_MS = 5000
"""How long a board waits for nothing but lost links."""


def points_for(record: RoundRecord) -> int:
    """Its accuracy. All right answers to a question would tie, so the slowest is worth half."""
    accuracy = record.score.accuracy
    return accuracy - accuracy * record.solve_ms // (2 * QUESTION_MS) * bool(record.challenge.question)


class LiveBoard:
    """One round keeps the time, and a seat gets its own at its first touch. So no frame walks the seats."""

    def __init__(self, challenge: Challenge, seats: Collection[int], away: Collection[int], now: int) -> None:
        self.challenge = challenge
        self.shared = Round(challenge, now)
        self.records: dict[int, RoundRecord] = {}
        self.out = set(seats)
        """The seats that have yet to hand in."""
        self._away = self.out.intersection(away)
        """Those of them whose link is lost."""
        self._own: dict[int, Round] = {}
        self._stirred_at = now
        self._last_call: int | None = None

    @property
    def rebuilding(self) -> bool:
        return self.shared.phase is Phase.RECALL

    @property
    def deadline(self) -> int | None:
        """When the phase ends by itself."""
        if not self.rebuilding:
            return self.shared.deadline
        challenge = self.challenge
        length = QUESTION_MS if challenge.question else RECALL_MS + RECALL_MS_A_PIECE * challenge.pieces
        end = self.shared.phase_started + length
        return min(end, self._last_call or end)

    def view(self, seat: int | None = None) -> RoundView:
        """The seat's round, or else an untouched one."""
        current = self.shared if seat is None else self._own.get(seat, self.shared)
        return current.view()._replace(deadline=None if seat in self.records else self.deadline)

    def has(self, seat: int) -> bool:
        return seat in self.out or seat in self.records

    def obey(self, seat: int, command: Command, now: int) -> None:
        """Carry out a seat's command. Any command is a sign of life."""
        if not self.rebuilding or seat not in self.out:
            return
        own = self._own[seat] = self._own.get(seat) or self._join_in()
        self._stirred_at = now
        own.obey(command, now)
        if own.is_over or (isinstance(command, Submit) and not self.challenge.question):
            self.records[seat] = own.submit(now)
            self.withdraw(seat)
        else:
            self._last_call = None

    def _join_in(self) -> Round:
        own, shared = Round(self.challenge, 0), self.shared
        own.phase, own.phase_started, own.study_ms = shared.phase, shared.phase_started, shared.study_ms
        return own

    def withdraw(self, seat: int) -> None:
        """Wait for this seat no more. A board that was handed in still stands."""
        self.out.discard(seat)
        self._away.discard(seat)

    def set_away(self, seat: int, away: bool) -> None:
        if seat in self.out and away:
            self._away.add(seat)
        elif seat in self._away:
            self._away.remove(seat)
            self._last_call = None

    def advance(self, now: int) -> None:
        self.shared.advance(now)
        linked = len(self.out) - len(self._away)
        if self._last_call or len(self.records) < max(1, linked):
            return
        if not linked:
            self._last_call = now + AWAY_MS
        elif now - self._stirred_at >= QUIET_MS:
            self._last_call = now + LAST_CALL_MS

    def is_over(self, now: int) -> bool:
        return self.rebuilding and (not self.out or now >= (self.deadline or now))

    def collect(self, now: int) -> dict[int, RoundRecord]:
        """All boards, the unfinished as they stand. An empty one of those says nothing of memory."""
        end, start = min(now, self.deadline or now), self.challenge.start
        begun = {seat: own for seat, own in self._own.items() if seat in self.out and own.attempt != start}
        return self.records | {seat: own.submit(end) for seat, own in begun.items()}
