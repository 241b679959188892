"""Rush as an activity: one run, for one price and one leaderboard entry."""

from functools import partial
from typing import NamedTuple

from game.club.activity import Activity, Status
from game.club.calendar import local_date
from game.club.players.profile import Profile
from game.club.policy import Policy
from game.club.round.play_session import PlaySession
from game.logic.arcade.rush import RUSH, RushRun, RushView, Target
from game.logic.commands import Command, Leave
from game.logic.round.round_view import Phase
from game.logic.round.settlement import settle_rush
from game.logic.round.summary import RunScore


class RushResult(NamedTuple):
    """A run that is over and stored."""

    tally: RunScore
    is_best: bool
    """It beat all that its player had scored before."""
    ranked: bool
    """It could reach the leaderboard."""


class RushSeen(NamedTuple):
    """The run while it is under way, and its result once that is stored."""

    run: RushView | None
    result: RushResult | None


def best_rush(profile: Profile) -> int:
    return profile.club.training.achievements(profile.player.id).get(RUSH, 0)


def targets(policy: Policy, profile: Profile) -> list[Target]:
    """The player's own best, and the others' under the names to show. In public, today's come too."""
    tables = policy.club.leaderboards.read()
    avatars = {player.id: player.settings.avatar for player in policy.named_players()}
    others = (
        Target(entry.correct, entry.name, avatars.get(entry.player, ""))
        for period in (("today", "all_time") if policy.is_public else ("all_time",))
        for entry in policy.ranking(tables, RUSH, period)
        # Of a kiosk's visitor nothing is kept but their entries.
        if entry.name and not (profile.is_stored and entry.player == profile.player.id)
    )
    return [Target(best_rush(profile), "", profile.settings.avatar), *others]


class Rush(Activity[RushSeen]):
    """Takes the answers to its questions. `Leave` ends the run with the score so far."""

    def __init__(self, session: PlaySession, unhurried: bool = False) -> None:
        """An `unhurried` run, whose clock waits for each answer, reaches no leaderboard."""
        super().__init__()
        self.unhurried = unhurried
        self._session, self._club = session, session.profile.club
        self._best, self._begun_on = best_rush(session.profile), local_date(self._club.clock())
        self.run: RushRun | None = None
        self._shown = self._stopped = self._settled = False
        self._result: RushResult | None = None

    def begin(self, now: int) -> None:
        self.run = self.run or RushRun(self._club.rng, now, self.unhurried)

    def view(self, seat: int) -> RushSeen:
        return RushSeen(self.run.view() if self.run and not self.run.is_over else None, self._result)

    @property
    def status(self) -> Status:
        under_way = bool(self.run and not self.run.is_over)
        return Status(
            name=RUSH if under_way else "",
            shown=self._shown,
            scored=bool(self._result),
            under_way=under_way,
            completed=self._settled and not self._stopped,
        )

    def walk_away(self, now: int) -> None:
        if self.run and not self.run.is_over:
            self._stopped = self.run.is_over = True
            self._run_clocks(now)

    def _obey(self, seat: int, command: Command, now: int) -> None:
        if isinstance(command, Leave):
            self.walk_away(now)
        elif self.run:
            self.run.obey(command, now)

    def _run_clocks(self, now: int) -> None:
        if not (run := self.run):
            return
        run.advance(now)
        self._shown |= run.round.phase is not Phase.COUNTDOWN
        if run.is_over and self._shown and not self._settled:
            self._settled = True
            self._session.store_run(
                partial(settle_rush, run.tally, ranked=not self.unhurried), self._begun_on
            )
        if self._settled and not self._result and not self._club.worker.busy():
            is_best = self._session.profile.is_stored and run.tally.correct > self._best
            self._result = RushResult(run.tally, is_best, ranked=not self.unhurried)
