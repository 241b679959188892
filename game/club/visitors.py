"""What a kiosk stores: its visitors' rounds and entries, and the operator's choices."""

import sqlite3
from collections.abc import Callable
from datetime import date, timedelta

from game.club.calendar import local_date
from game.club.club import Club
from game.club.profile import Profile
from game.logic.history import VISITOR
from game.logic.leaderboard import Entry, Standing
from game.logic.player import Settings
from game.logic.settlement import Settlement
from game.storage import outbox, rounds, settlements, state
from game.storage.days import count_by_day

KEPT_ROUNDS = 10_000


class Visitor(Profile):
    """A kiosk's player. Only their leaderboard entries and their anonymous rounds are stored."""

    sets_study_time = False

    def __init__(self, club: Club, settings: Settings, check_name: Callable[[str], str]) -> None:
        super().__init__(club, club.players.newcomer()._replace(settings=settings))
        self._check_name = check_name

    def standing(self, entry: Entry) -> Standing | None:
        return self.club.leaderboards.standing(entry, or_today=True)

    def _store(self, settlement: Settlement) -> None:
        self.club.database.write(lambda connection: settlements.store_unnamed(connection, settlement))

    def _checked_name(self, text: str) -> str:
        return self._check_name(text)

    def _save(self, *columns: str) -> None:
        return


def tidy_up(club: Club) -> None:
    """Between visitors: drop the entries that got no name, and the oldest rounds."""

    def change(connection: sqlite3.Connection) -> None:
        outbox.drop_strangers(connection)
        rounds.keep_newest(connection, VISITOR, KEPT_ROUNDS)

    club.database.write(change)


def plays_per_day(club: Club, days: int) -> list[tuple[date, int]]:
    """The number of rounds on each of the last days, oldest first and ending today."""
    today = local_date(club.clock())
    dates = [today - timedelta(days=back) for back in reversed(range(days))]
    counts = count_by_day(club.database, dates[0].isoformat())
    return [(day, counts.get(day.isoformat(), 0)) for day in dates]


def operator_choice(club: Club, name: str) -> str:
    return state.get(club.database, f"kiosk {name}")


def keep_operator_choice(club: Club, name: str, value: str) -> None:
    club.database.write(lambda connection: state.put(connection, f"kiosk {name}", value))
