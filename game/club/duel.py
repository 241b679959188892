"""A duel in play: a session for each seat, and the referee."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random

from game.club.activity import Activity, Status
from game.club.calendar import new_id
from game.club.club import Club
from game.club.players.profile import Profile
from game.club.round.play_session import PlaySession
from game.logic.commands import Command, Leave, Next
from game.logic.duel.boards import DUEL, deal
from game.logic.duel.heat import Heat
from game.logic.duel.lineup import Entrant, Lineup
from game.logic.duel.marks import decided_by_time
from game.logic.duel.referee import BOARDS, Referee
from game.logic.duel.rivals import Rival
from game.logic.duel.views import SeatView, TableView
from game.logic.players.player import Player
from game.logic.players.rating import REFERENCE_SECONDS
from game.logic.round.round import Round
from game.logic.round.round_view import Phase
from game.storage.history import duels, players

LINGER_MS = 8000
"""How long the results stay once someone has asked for the next board."""


def offer_players(club: Club, lineup: Lineup, named: list[Player], current: str) -> None:
    """Offer the player at the screen first, and then the family, by who duelled last."""
    lineup.last_sizes = duels.latest_sizes(club.database)
    family = {current, *(player.id for player in club.groups.family())}
    lineup.pupils = {player.id for player in named} - family
    places = {player: place for place, player in enumerate(lineup.last_sizes)} | {current: -1}
    lineup.players = sorted(named, key=lambda one: (one.id not in family, places.get(one.id, len(places))))


def running_score(club: Club, player: Player, other: Player) -> tuple[int, int]:
    """The matches that each of two has won against the other."""
    return duels.wins_over(club.database, player.id, other.id), duels.wins_over(
        club.database, other.id, player.id
    )


class Match(Activity[SeatView]):
    """Deals boards to any number of seats, and stores each round under its seat's player."""

    def __init__(
        self,
        club: Club,
        entrants: Mapping[int, Entrant],
        guest: Callable[[], Profile],
        seconds: int | None = None,
        unhurried: bool = False,
    ) -> None:
        self._unhurried = unhurried
        self.entrants = dict(sorted(entrants.items()))
        self._rivals = {
            seat: Rival(entrant.rival, Random(club.rng.random()))
            for seat, entrant in self.entrants.items()
            if entrant.rival
        }
        # Nobody else can send for a rival.
        super().__init__([seat for seat in self.entrants if seat not in self._rivals])
        self._club, self._seconds = club, seconds or REFERENCE_SECONDS
        self._sessions = {
            seat: PlaySession(Profile(club, entrant.player) if entrant.player else guest())
            for seat, entrant in self.entrants.items()
            if not entrant.rival
        }
        sizes = {seat: each.pieces for seat, each in self.entrants.items()}
        # A character's stars would mean nothing if its boards followed the score.
        fixed = [seat for seat, each in self.entrants.items() if each.rival and each.rival.stars]
        settled = all(each.settled for each in self.entrants.values())
        self.referee = Referee(sizes, self._rivals, fixed, settled)
        self._left: list[int] = []
        self._begun = self._over = self._called_off = False
        self._set_out(Heat({}), 0)

    def begin(self, now: int) -> None:
        self._begun = True
        sizes = {seat: self.referee.sizes[seat] for seat in self.referee.next_seats}
        boards = deal(sizes, self._club.rng, self._seconds)
        rounds = {
            seat: Round(board, now) if seat in self._rivals else self._sessions[seat].begin_round(now, board)
            for seat, board in boards.items()
        }
        self._set_out(Heat(rounds, self._unhurried), now)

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
            tuple(referee.people),
            tuple(map(tuple, referee.marks)),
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
            seat in heat.timed_out,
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
            for seat, rival in self._rivals.items():
                for command in rival.act(self.view(seat), now):
                    self._obey(seat, command, now)
            heat.advance(now)
            self._store()
            # As for one player, a result is stored before it is shown.
            if heat.over and not self._club.worker.busy():
                referee.judge(heat.records, heat.touched_at)
                self._turned_at, self._over = now, not referee.people
                self._by_time = decided_by_time(referee.marks[-1])
                self._store_outcome()
        elif asked and (asked.keys() >= set(referee.people) or now - min(asked.values()) >= LINGER_MS):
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
            self._store_outcome()
        self._over = self.referee.finished

    def _store(self) -> None:
        for seat, session in self._sessions.items():
            if not (record := self.heat.records.get(seat)):
                continue
            # The empty board of someone who has gone says nothing of their memory.
            if session.round and seat in self.heat.touched_at:
                session.submit(session.round.phase_started + record.solve_ms)
            session.round = None

    def _store_outcome(self) -> None:
        """Count a match that has just been decided, unless it broke up in its first half."""
        referee = self.referee
        if not referee.finished or 2 * len(referee.boards) < BOARDS:
            return
        duel = new_id(self._club.clock())
        for seat, entrant in self.entrants.items():
            if entrant.player:
                won = seat in referee.leaders and bool(referee.wins[seat])
                add = partial(duels.add, duel=duel, won=won, pieces=referee.settled_size(seat))
                players.write_for(self._club.database, entrant.player.id, add)
