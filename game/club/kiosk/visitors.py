"""What a kiosk stores: its visitors' rounds and entries, and the operator's choices."""

import sqlite3
from collections.abc import Callable
from datetime import date

from game.club.club import Club
from game.club.players.profile import Profile
from game.logic.leaderboard.boards import Entry, Shown, Standing, best_of_each
from game.logic.players.player import Settings
from game.logic.round.history import VISITOR, PlayedRound, Recalled
from game.logic.round.settlement import Settlement
from game.storage.history import days, rounds, settlements, state
from game.storage.history.database import Transaction
from game.storage.kiosk import crowd
from game.storage.leaderboard import outbox

KEPT_ROUNDS = 10_000
ENOUGH_TO_COMPARE = 20


class Visitor(Profile):
    """A kiosk's player. Only their leaderboard entries and their anonymous rounds are stored.

    The next round may be a friend's, so a visitor has no name: each entry is signed by itself.
    """

    sets_study_time = is_stored = False

    def __init__(
        self, club: Club, settings: Settings, check_name: Callable[[str], str], shown: Shown = best_of_each
    ) -> None:
        super().__init__(club, club.players.newcomer()._replace(settings=settings))
        self._check_name, self._shown = check_name, shown
        self._unsigned = ""
        self.last_name = ""

    def may_sign(self, entry: Entry) -> bool:
        return entry.id == self._unsigned

    def set_name(self, text: str) -> None:
        """Sign the latest entry, and no other."""
        entry, name = self._unsigned, self._check_name(text)
        self._unsigned, self.last_name = "", name
        self.change_settings(asked_name=False)
        self.club.database.write(lambda connection: outbox.sign_one(connection, entry, name))
        self.club.leaderboards.post()

    def decline(self) -> None:
        """Leave the latest entry off the leaderboard."""
        self._unsigned = ""

    def standing(self, entry: Entry) -> Standing | None:
        """The entry's rank of all time, or else of today. Without a name it is nobody's personal best."""
        store = self.club.leaderboards
        tables = store.read()
        standing = tables.standing(entry, None, self._shown) or tables.standing(
            entry, store.today, self._shown
        )
        return standing and standing._replace(personal_best=False)

    def _store(self, settlement: Settlement) -> None:
        if settlement.entry:
            self._unsigned = settlement.entry.id
        self.club.database.write(lambda connection: settlements.store_unnamed(connection, settlement))


def tidy_up(club: Club) -> None:
    """Between visitors: drop the entries that got no name, and the oldest rounds."""

    def change(connection: sqlite3.Connection) -> None:
        outbox.drop_strangers(connection)
        crowd.forget_strangers(connection, KEPT_ROUNDS)
        rounds.keep_newest(connection, VISITOR, KEPT_ROUNDS)

    club.database.write(change)


def rounds_since(club: Club, first: date) -> int:
    """How many rounds were played from that day on, with those that have been dropped."""
    return days.rounds_since(club.database, first)


def tenths_beaten(club: Club, played: PlayedRound) -> int:
    """How many in ten like rounds were worse: rounded down, at most 9, and 0 until there are enough."""
    worse, count = crowd.beaten(club.database, played)
    return min(9, 10 * worse // count) if count >= ENOUGH_TO_COMPARE else 0


def mean_recalled(club: Club) -> tuple[Recalled, int]:
    return crowd.mean_recalled(club.database)


def operator_choice(club: Club, name: str) -> str:
    return state.get(club.database, f"kiosk {name}")


def keep_operator_choice(club: Club, name: str, value: str, along: Transaction | None = None) -> None:
    """Store a value of the operator's. The change that goes `along` is stored with it, or neither is."""

    def change(connection: sqlite3.Connection) -> None:
        state.put(connection, f"kiosk {name}", value)
        if along:
            along(connection)

    club.database.write(change)
