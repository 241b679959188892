"""The players' reviews and daily tries."""

from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from game.club.calendar import Clock, local_date, utc_offset
from game.logic.lines.line import AskedMove
from game.logic.lines.schedule import days_places
from game.logic.modes.base import DailyTries
from game.logic.players.achievements import Achievements
from game.logic.players.player import Player
from game.logic.players.streaks import DayMark, PlayDay, Streaks, day_streaks, week_marks
from game.logic.round.challenge import Presentation
from game.logic.round.follow import FIRST_DEPTH
from game.logic.tactics.level import TacticsLevel
from game.logic.train.review import Card, Waiting, left_today
from game.storage.history import achievements, move_cards, players, rounds, statistics, training
from game.storage.history.database import Database


class _Run(NamedTuple):
    streaks: Streaks
    week: list[DayMark]
    with_today: int
    """The streak once today has been played."""


class Training:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._runs: dict[str, tuple[object, _Run]] = {}

    def due(self, player: str) -> list[Card]:
        """The review cards that are left for today."""
        today = local_date(self._clock())
        return left_today(self.all_due(player), training.reviews_on(self._database, player, today))

    def all_due(self, player: str) -> list[Card]:
        """Also those beyond the day's limit."""
        return training.due_cards(self._database, player, local_date(self._clock()))

    def next_moves(self, player: Player) -> list[AskedMove]:
        """A day's worth of the learnt moves that are longest overdue."""
        today, places = local_date(self._clock()), days_places(player.settings.new_moves)
        return list(next(move_cards.due_pages(self._database, player.id, today, places), ()))

    def waiting(self, player: str) -> Waiting:
        return training.waiting(self._database, player, local_date(self._clock()))

    def card(self, player: str, fen: str) -> Card | None:
        return training.card(self._database, player, fen)

    def daily_tries(self, player: str) -> DailyTries:
        today = self._today()
        tries = training.dailies(self._database, player, today.day - timedelta(days=6))
        played = {day: rounds.find(self._database, identity) for day, identity in tries.items()}
        return DailyTries(today.day, played, self._run(player).with_today)

    def streaks(self, player: str) -> Streaks:
        return self._run(player).streaks

    def streak(self, player: str) -> int:
        return self.streaks(player).current

    def week(self, player: str) -> list[DayMark]:
        return self._run(player).week

    def _run(self, player: str) -> _Run:
        """Every part shows the streak, so all days are read only when they have changed."""
        today = self._today()
        stamp = today, statistics.days_stamp(self._database, player)
        if player not in self._runs or self._runs[player][0] != stamp:
            days = statistics.play_days(self._database, player)
            with_today = days if today.day in (day.day for day in days) else sorted([*days, today])
            streak = day_streaks(with_today, today).current
            self._runs[player] = stamp, _Run(day_streaks(days, today), week_marks(days, today), streak)
        return self._runs[player][1]

    def reviewed_today(self, player: str) -> int:
        """How many boards and moves have been reviewed today."""
        today = local_date(self._clock())
        boards = sum(training.reviews_on(self._database, player, today))
        return boards + move_cards.count_reviewed(self._database, player, today)

    def _today(self) -> PlayDay:
        now = self._clock()
        return PlayDay(local_date(now), utc_offset(now))

    def depth(self, player: str, step: Presentation) -> int:
        """It follows from the latest round, so it needs no merging of its own after a restore."""
        played = rounds.latest_with_depth(self._database, player, step)
        return (played and played.record.next_depth) or FIRST_DEPTH

    def tactics_level(self, player: str, step: Presentation) -> TacticsLevel:
        played = rounds.latest_with_depth(self._database, player, step)
        return (played and played.record.next_level) or TacticsLevel()

    def achievements(self, player: str) -> Achievements:
        return achievements.lasting(self._database, player, local_date(self._clock()))

    def use_try(self, player: str, day: date) -> None:
        players.write_for(self._database, player, partial(training.use_daily, day=day))

    def return_try(self, player: str, day: date) -> None:
        players.write_for(self._database, player, partial(training.return_daily, day=day))
