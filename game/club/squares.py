"""Squares as an activity: runs of thirty seconds, and the player's bests."""

from typing import NamedTuple

from game.club.activity import Activity
from game.club.calendar import moment_at
from game.club.players.profile import Profile
from game.logic.commands import Command, Leave, Next, PickColour, PickSquare
from game.logic.round.settlement import settle_squares
from game.logic.squares import (
    SquaresResult,
    SquaresRun,
    SquaresRunView,
    SquaresSetUp,
    SquaresTask,
)


class SquaresView(NamedTuple):
    """The chosen drill with its best score, and a run under way or else the last one's result."""

    setup: SquaresSetUp
    best: int
    run: SquaresRunView | None
    result: SquaresResult | None


class SquaresActivity(Activity[SquaresView]):
    """`Next` starts the drill that the player's settings name, and `Leave` drops a run or its result."""

    def __init__(self, profile: Profile, unhurried: bool = False) -> None:
        super().__init__()
        self._unhurried = unhurried
        self._profile, self._club = profile, profile.club
        self._bests = dict(self._club.training.achievements(profile.player.id))
        self._setup, self._now = self._chosen(), 0
        self.run: SquaresRun | None = None
        self._result: SquaresResult | None = None
        """It is set at the bell, and seen once it is stored and `run` has gone."""

    def view(self, seat: int) -> SquaresView:
        if self.run:
            return SquaresView(self._setup, 0, self.run.view(self._now), None)
        setup = self._chosen()
        return SquaresView(setup, self._bests.get(setup.best_key, 0), None, self._result)

    def _chosen(self) -> SquaresSetUp:
        settings = self._profile.settings
        return SquaresSetUp(
            SquaresTask(settings.drill), settings.drill_black_side, settings.drill_coordinates
        )

    def _obey(self, seat: int, command: Command, now: int) -> None:
        match command:
            case Next() if not self.run:
                self._setup, self._result = self._chosen(), None
                self.run = SquaresRun(self._setup.drill, self._club.rng, now, self._unhurried)
            case PickSquare(square) if self.run:
                self.run.tap(square, now)
            case PickColour(light) if self.run:
                self.run.say(light, now)
            case Leave() if not self.run or now < self.run.ends_at:
                self.run = self._result = None

    def _run_clocks(self, now: int) -> None:
        self._now = now
        if self.run and now >= self.run.ends_at and not self._result:
            self._result = self._settle(self.run)
        if self._result and not self._club.worker.busy():
            self.run = None

    def _settle(self, run: SquaresRun) -> SquaresResult:
        key, moment = self._setup.best_key, moment_at(self._club.clock())
        settlement = settle_squares(run, key, self._bests.get(key, 0), self._profile.player, moment)
        if settlement.attended:
            self._profile.apply_drill(settlement)
        self._bests.update(settlement.bests)
        return SquaresResult(run.score, run.right, tuple(run.missed), bool(settlement.bests), run.ends_at)
