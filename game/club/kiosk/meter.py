"""A coin machine's meter: its takings by day, which a backup carries."""

from collections import Counter

from game.club.calendar import local_day, new_id
from game.club.club import Club
from game.logic.kiosk.takings import Takings
from game.storage.history.database import Transaction
from game.storage.kiosk import takings


class CoinMeter:
    """Counts coins and service credits by day."""

    def __init__(self, club: Club) -> None:
        self._club = club
        self._run = new_id(club.clock())
        self._own: dict[str, Takings] = {}
        self.read()

    def read(self) -> None:
        """Take in what a restore has brought."""
        self._others = [row for row in takings.load(self._club.database) if row.run != self._run]

    @property
    def _rows(self) -> list[Takings]:
        return [*self._others, *self._own.values()]

    @property
    def coins(self) -> int:
        return sum(row.coins for row in self._rows)

    @property
    def service_credits(self) -> int:
        return sum(row.service for row in self._rows)

    def coins_by_day(self) -> Counter[str]:
        counts = Counter[str]()
        for row in self._rows:
            counts[row.day] += row.coins
        return counts

    def count(self, coins: int = 0, service: int = 0) -> Transaction:
        """Add to today's counts, and return the change that stores them."""
        day = local_day(self._club.clock())
        before = self._own.get(day, Takings(self._run, day))
        after = self._own[day] = Takings(self._run, day, before.coins + coins, before.service + service)
        return lambda connection: takings.reach(connection, after)
