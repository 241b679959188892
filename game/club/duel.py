"""A duel in play: a session for each seat, and the referee."""

from collections.abc import Callable, Mapping

from game.club.activity import Activity, Status
from game.club.club import Club
from game.club.players.profile import Profile
from game.club.round.play_session import PlaySession
from game.logic.commands import Command, Leave, Next
from game.logic.duel.boards import DUEL, deal
from game.logic.duel.heat import Heat
from game.logic.duel.lineup import Entrant
from game.logic.duel.referee import Referee, tied_on_accuracy
from game.logic.duel.views import SeatView, TableView
from game.logic.players.rating import REFERENCE_SECONDS
from game.logic.round.round import Phase

LINGER_MS = 8000
"""How long the results stay once someone has asked for the next board."""


class Match(Activity[SeatView]):
    """Deals boards to any number of seats, and stores each round under its seat's player."""

    def __init__(
        self,
        club: Club,
        entrants: Mapping[int, Entrant],
        guest: Callable[[], Profile],
        seconds: int | None = None,
    ) -> None:
        self.entrants = dict(sorted(entrants.items()))
        super().__init__(self.entrants)
        self._club, self._seconds = club, seconds or REFERENCE_SECONDS
        self._sessions = {
            seat: PlaySession(Profile(club, entrant.player) if entrant.player else guest())
            for seat, entrant in self.entrants.items()
        }
        self.referee = Referee(self.entrants)
        self._left: list[int] = []
        self._begun = self._over = self._called_off = False
        self._set_out(Heat({}), 0)

    def begin(self, now: int) -> None:
        self._begun = True
        sizes = {seat: self.entrants[seat].pieces for seat in self.referee.next_seats}
        boards = deal(sizes, self._club.rng, self._seconds)
        self._set_out(
            Heat({seat: self._sessions[seat].begin_round(now, boards[seat]) for seat in boards}), now
        )

    def _set_out(self, heat: Heat, now: int) -> None:
        self.heat, self._number = heat, len(self.referee.boards) + 1
        self._dealt_at = self._now = now
        self._turned_at: int | None = None
        self._by_time: list[int] = []
        self._moving_on: dict[int, int] = {}
        """When each seat asked for the next board."""

    def table(self) -> TableView:
        """The view for a screen that all can see."""
        heat, referee = self.heat, self.referee
        return TableView(
            self._number,
            heat.phase,
            self._dealt_at,
            heat.deadline,
            self._turned_at,
            heat.countdown,
            tuple(referee.present),
            tuple(heat.rounds),
            tuple(heat.rebuilding),
            tuple(map(tuple, referee.boards)),
            tuple(referee.leaders),
            tuple(sorted(self.entrants.keys() - {*referee.present, *self._left})),
            self._over,
        )

    def view(self, seat: int) -> SeatView:
        heat, turned = self.heat, self._turned_at is not None
        finished = self._moving_on if turned else heat.records if heat.phase is Phase.RECALL else heat.ready
        return SeatView(
            self.table(),
            heat.rounds[seat].view() if seat in heat.rounds else None,
            seat in finished,
            heat.countdown_of(seat, self._now),
            heat.records.get(seat) if turned else None,
            seat in self._by_time,
        )

    @property
    def status(self) -> Status:
        return Status(
            name=DUEL if self._in_play else "",
            shown=self._number > 1 or self.heat.phase is not Phase.COUNTDOWN,
            scored=bool(self.referee.boards),
            under_way=self._in_play and not self.referee.finished,
            completed=self._over,
        )

    def walk_away(self, now: int) -> None:
        """Call the match off. Boards that were not handed in count for nothing."""
        self._called_off = True

    @property
    def _in_play(self) -> bool:
        return self._begun and not (self._over or self._called_off)

    def _obey(self, seat: int, command: Command, now: int) -> None:
        if not self._in_play or seat not in self.referee.present:
            return
        if isinstance(command, Leave):
            self._leave(seat, now)
        elif self._turned_at is not None:
            if isinstance(command, Next):
                self._moving_on.setdefault(seat, now)
        # The press that brought this board on is no sign of life on it.
        elif now > self._dealt_at:
            self.heat.obey(seat, command, now)

    def _run_clocks(self, now: int) -> None:
        if not self._in_play:
            return
        self._now, heat, referee, asked = now, self.heat, self.referee, self._moving_on
        if self._turned_at is None:
            heat.advance(now)
            self._store()
            # As for one player, a result is stored before it is shown.
            if heat.over and not self._club.worker.busy():
                referee.judge(heat.records, heat.touched_at)
                self._turned_at, self._over = now, not referee.present
                self._by_time = tied_on_accuracy(heat.records)
        elif asked and (asked.keys() >= set(referee.present) or now - min(asked.values()) >= LINGER_MS):
            self._over = referee.finished
            if not self._over:
                self.begin(now)

    def _leave(self, seat: int, now: int) -> None:
        """Let a seat go. The others play on, if there are two. A match that is decided keeps its winner."""
        if not self.referee.finished:
            # A board that it has just handed in stands.
            self._store()
            self._sessions[seat].abandon(now)
            self.heat.withdraw(seat)
            self.referee.drop(seat)
            self._left.append(seat)
        self._over = self.referee.finished

    def _store(self) -> None:
        for seat, record in self.heat.records.items():
            session = self._sessions[seat]
            # The empty board of someone who has gone says nothing of their memory.
            if session.round and seat in self.heat.touched_at:
                session.submit(session.round.phase_started + record.solve_ms)
            session.round = None
