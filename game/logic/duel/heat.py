"""One board of a duel, which all seats play at once. Times are milliseconds on the caller's clock."""

from collections.abc import Mapping
from typing import NamedTuple

from game.logic.commands import Command, Done, Submit
from game.logic.round.record import RoundRecord
from game.logic.round.round import Round
from game.logic.round.round_view import Phase
from game.logic.round.scoring import is_poor

IDLE_MS = 45_000
"""A board that lies untouched for so long is handed in as it stands."""
IDLE_WARNING_MS = 10_000
_UNHURRIED_IDLE_MS = 300_000
_COUNTDOWN_MS, _COUNTDOWN_MS_A_PIECE = 8000, 2000
_HONEST_MS_A_PIECE = 1500


class Countdown(NamedTuple):
    """The time that is left to rebuild a board."""

    start: int
    end: int


def is_earnest(record: RoundRecord) -> bool:
    """Whether a board may hurry the others: it is half right, or half built in an honest time."""
    pieces, placed = record.challenge.pieces, sum(map(str.isalpha, record.attempt))
    honest = 2 * placed >= pieces and record.solve_ms >= pieces * _HONEST_MS_A_PIECE
    return honest or not is_poor(record.score.accuracy)


class Heat:
    """Keeps the seats' rounds in step, and says when each is handed in."""

    def __init__(self, rounds: Mapping[int, Round], unhurried: bool = False) -> None:
        """`unhurried` is for play with one switch: no countdown, and far longer until a board is idle."""
        self._unhurried = unhurried
        self.rounds = dict(rounds)
        self.phase = Phase.COUNTDOWN
        self.ready: set[int] = set()
        """The seats that have seen enough. Study ends early once all have."""
        self.records: dict[int, RoundRecord] = {}
        self.timed_out: set[int] = set()
        """The seats whose boards the clock handed in."""
        self.countdown: Countdown | None = None
        self.touched_at: dict[int, int] = {}
        """The last sign of life from each seat that has given one."""

    @property
    def rebuilding(self) -> list[int]:
        """The seats that are in recall and not done."""
        return [seat for seat in self.rounds if self.phase is Phase.RECALL and seat not in self.records]

    @property
    def over(self) -> bool:
        return self.rounds.keys() <= self.records.keys()

    @property
    def deadline(self) -> int | None:
        """When the 3-2-1 or the study ends by itself."""
        return next((current.deadline for current in self.rounds.values()), None)

    def touch(self, seat: int, now: int) -> None:
        self.touched_at[seat] = now

    def advance(self, now: int) -> None:
        """Run the clocks, and hand in each board whose time is up."""
        for current in self.rounds.values():
            if self.rounds.keys() <= self.ready:
                current.end_study(now)
            current.advance(now)
            self.phase = current.phase
        for seat in self.rebuilding:
            if now >= (end := self._last_moment(seat)):
                self.records[seat] = self.rounds[seat].submit(end)
                self.timed_out.add(seat)

    def obey(self, seat: int, command: Command, now: int) -> None:
        """Carry out a seat's command. Any command is a sign of life."""
        self.touch(seat, now)
        rebuilding = self.phase is Phase.RECALL and seat in self.rounds and seat not in self.records
        match command:
            case Done() if self.phase is Phase.STUDY:
                self.ready.add(seat)
            case Submit() if rebuilding:
                self._hand_in(seat, now)
            case _ if rebuilding:
                self.rounds[seat].obey(command, now)

    def _hand_in(self, seat: int, now: int) -> None:
        record = self.records[seat] = self.rounds[seat].submit(now)
        if self.rebuilding and not (self.countdown or self._unhurried) and is_earnest(record):
            # Long enough for the largest board, so that a small one cannot rush it.
            most = max(self.rounds[other].challenge.pieces for other in self.rebuilding)
            self.countdown = Countdown(now, now + _COUNTDOWN_MS + most * _COUNTDOWN_MS_A_PIECE)

    def withdraw(self, seat: int) -> None:
        """Take a seat out. A board that was handed in still stands."""
        if seat not in self.records:
            self.rounds.pop(seat, None)

    def countdown_of(self, seat: int, now: int) -> Countdown | None:
        """What this seat is shown: the countdown for all, or the end of its own idling."""
        if seat not in self.rebuilding:
            return None
        end = self._last_moment(seat)
        return self.countdown or (
            Countdown(end - IDLE_WARNING_MS, end) if end - now <= IDLE_WARNING_MS else None
        )

    def _last_moment(self, seat: int) -> int:
        if self.countdown:
            return self.countdown.end
        idle_ms = _UNHURRIED_IDLE_MS if self._unhurried else IDLE_MS
        return max(self.rounds[seat].phase_started, self.touched_at.get(seat, 0)) + idle_ms
