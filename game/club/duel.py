"""A duel in play: a session for each seat, and the referee."""

from collections.abc import Callable, Mapping

from game.club.club import Club
from game.club.players.profile import Profile
from game.club.round.play_session import PlaySession
from game.logic.duel.boards import deal
from game.logic.duel.heat import Heat
from game.logic.duel.lineup import Entrant
from game.logic.duel.referee import Referee
from game.logic.players.rating import REFERENCE_SECONDS
from game.logic.round.round import Phase

LINGER_MS = 8000
"""How long the results stay once someone has asked for the next board."""


class Match:
    """Deals the boards, and stores each round under its seat's player."""

    def __init__(
        self,
        club: Club,
        entrants: Mapping[int, Entrant],
        guest: Callable[[], Profile],
        now: int,
        seconds: int | None = None,
    ) -> None:
        self._club, self._seconds = club, seconds or REFERENCE_SECONDS
        self.entrants = dict(sorted(entrants.items()))
        self.referee = Referee(self.entrants)
        self._left: list[int] = []
        self._sessions = {
            seat: PlaySession(Profile(club, entrant.player) if entrant.player else guest())
            for seat, entrant in self.entrants.items()
        }
        self._begin_board(now)

    def _begin_board(self, now: int) -> None:
        sizes = {seat: self.entrants[seat].pieces for seat in self.referee.next_seats}
        boards = deal(sizes, self._club.rng, self._seconds)
        self.heat = Heat({seat: self._sessions[seat].begin_round(now, boards[seat]) for seat in boards})
        self.dealt_at = now
        self.number = len(self.referee.boards) + 1
        self.turned_at: int | None = None
        """When the board's results turned over."""
        self.moving_on: dict[int, int] = {}
        """When each seat asked for the next board."""
        self.over = False

    @property
    def deserters(self) -> list[int]:
        """Those who dropped out without a word. One who chose to leave may want a rematch."""
        return [seat for seat in self.entrants if seat not in (*self.referee.present, *self._left)]

    @property
    def has_shown(self) -> bool:
        """Whether the first 3-2-1 is over."""
        return self.number > 1 or self.heat.phase is not Phase.COUNTDOWN

    def advance(self, now: int) -> None:
        """Call once a frame."""
        referee = self.referee
        if self.turned_at is not None:
            waited = now - min(self.moving_on.values(), default=now) >= LINGER_MS
            if waited or (self.moving_on and self.moving_on.keys() >= set(referee.present)):
                if referee.finished:
                    self.over = True
                else:
                    self._begin_board(now)
            return
        self.heat.advance(now)
        self._store()
        # As for one player, a result is stored before it is shown.
        if self.heat.over and not self._club.worker.busy():
            referee.judge(self.heat.records, self.heat.touched_at)
            self.turned_at, self.over = now, not referee.present

    def done(self, seat: int, now: int) -> None:
        """The seat's one button: enough study, the board is rebuilt, or on to the next."""
        if seat not in self.referee.present:
            return
        if self.turned_at is None:
            self.heat.done(seat, now)
        else:
            self.moving_on.setdefault(seat, now)
        self.advance(now)

    def leave(self, seat: int, now: int) -> None:
        """The others play on, if there are two. A match that is decided keeps its winner."""
        if self.referee.finished:
            self.over = True
            return
        self._sessions[seat].abandon(now)
        self.heat.withdraw(seat)
        self.referee.drop(seat)
        self._left.append(seat)
        self.over = self.referee.finished

    def _store(self) -> None:
        for seat, record in self.heat.records.items():
            session = self._sessions[seat]
            # The empty board of someone who has gone says nothing of their memory.
            if session.round and seat in self.heat.touched_at:
                session.submit(session.round.phase_started + record.solve_ms)
            session.round = None
