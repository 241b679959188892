"""The player's reviews, daily board and memory tests."""

import sqlite3
from datetime import timedelta
from typing import NamedTuple

from game.club.calendar import Clock, local_date, utc_offset
from game.club.roster import Roster
from game.logic.history import PlayedRound
from game.logic.modes.base import Mode
from game.logic.modes.daily import Daily
from game.logic.modes.memory_test import MemoryTest, Recalled
from game.logic.review import DAILY_REVIEWS, Card, reviewed
from game.logic.streaks import PlayDay, day_streaks
from game.storage import rounds, statistics, training
from game.storage.database import Database, Transaction


class DailyState(NamedTuple):
    mode: Daily
    used: bool
    played: PlayedRound | None


class Training:
    def __init__(self, database: Database, roster: Roster, clock: Clock) -> None:
        self._database = database
        self._roster = roster
        self._clock = clock

    def due(self) -> list[Card]:
        """What is left of today's queue."""
        player, today = self._roster.player.id, local_date(self._clock())
        room = DAILY_REVIEWS - training.reviews_on(self._database, player, today)
        return training.due_cards(self._database, player, today, max(0, room))

    def daily(self) -> DailyState:
        player, now = self._roster.player.id, self._clock()
        today = PlayDay(local_date(now), utc_offset(now))
        tries = training.dailies(self._database, player, today.day - timedelta(days=6))
        played = {
            day: one for day, identity in tries.items() if (one := rounds.find(self._database, identity))
        }
        days = {today.day: today} | {day.day: day for day in statistics.play_days(self._database, player)}
        streak = day_streaks([days[day] for day in sorted(days)], today).current
        mode = Daily(today.day, {day: one.record.score.accuracy for day, one in played.items()}, streak)
        return DailyState(mode, today.day in tries, played.get(today.day))

    def last_test(self) -> Recalled | None:
        return training.last_test(self._database, self._roster.player.id)

    def round_begins(self, mode: Mode) -> None:
        """The daily try is used up before the board is seen, so that quitting cannot save it."""
        if isinstance(mode, Daily):
            player = self._roster.player.id
            self._database.write(lambda connection: training.use_daily(connection, player, mode.day))

    def round_cancelled(self, mode: Mode) -> None:
        """Left during the countdown, before any piece was shown."""
        if isinstance(mode, Daily):
            player = self._roster.player.id
            self._database.write(lambda connection: training.return_daily(connection, player, mode.day))

    def after_round(self, mode: Mode, played: PlayedRound) -> Transaction:
        """What to store with the round."""
        record, challenge = played.record, played.record.challenge
        schedules = challenge.rules.reviewed and not record.abandoned
        card, tested = None, mode.result if isinstance(mode, MemoryTest) else None
        if schedules:
            before = training.card(self._database, played.player, challenge.fen)
            card = reviewed(before, challenge.fen, challenge.seconds, record.score.accuracy, played.day)

        def change(connection: sqlite3.Connection) -> None:
            if schedules:
                training.replace_card(connection, played.player, challenge.fen, card)
            if tested:
                training.add_test(connection, played.id, played.player, played.played_ms, tested)
            if isinstance(mode, Daily):
                training.use_daily(connection, played.player, mode.day, played.id)

        return change
