"""The leaderboards: the file, and the entries and edits that are still on their way to it."""

from collections.abc import Callable, Sequence

from game.club.calendar import Clock, local_day, local_week
from game.logic.leaderboard import Entry, Leaderboards, Standing
from game.logic.names import same_name
from game.storage import outbox
from game.storage.database import Database
from game.storage.leaderboard_file import LeaderboardFile


def named(name: str, leaderboard: str) -> Callable[[Entry], bool]:
    return lambda entry: same_name(entry.name, name) and leaderboard in ("", entry.leaderboard)


class LeaderboardStore:
    """Reads and edits the leaderboards, including the changes that are not in the file yet."""

    visits_left = False
    """Some visits have yet to be posted for the other machines."""
    revision = 0
    """It rises whenever shared leaderboards have changed."""

    def __init__(self, file: LeaderboardFile, database: Database, clock: Clock) -> None:
        self._file = file
        self._database = database
        self._clock = clock
        self._edits: dict[str, Entry | None] = {}
        """By entry, so that an edit which must wait for the disk spares the entries made meanwhile."""
        self._keep_copy = False
        self.saved = True
        self.keeps_week = False

    @property
    def today(self) -> str:
        return local_day(self._clock())

    def read(self, own: bool = False) -> Leaderboards:
        """With `own`, only what was played on this machine."""
        self._database.worker.wait()
        return self._up_to_date(self._file.read(), outbox.signed(self._database))

    def stamp(self) -> object:
        """Changes with the file and with the day."""
        return self._file.stamp(), self.today

    def check_files(self) -> None:
        self._file.read()
        self._file.check_backup()

    def standing(self, entry: Entry) -> Standing | None:
        return self.read().standing(entry)

    def remove(self, unwanted: Callable[[Entry], bool]) -> int:
        return self.edit(lambda entry: None if unwanted(entry) else entry)

    def remove_name(self, name: str, leaderboard: str = "") -> int:
        return self.remove(named(name, leaderboard))

    def take_news(self) -> None:
        """Have the worker bring in what other machines have sent. It never waits."""

    def reset(self, leaderboard: str) -> int:
        """Empty one leaderboard, after keeping a copy of the file."""
        self._keep_copy = bool(self.read().entries(leaderboard))
        return self.remove(lambda entry: entry.leaderboard == leaderboard)

    def edit(self, edit: Callable[[Entry], Entry | None]) -> int:
        """Apply `edit` to every entry, and return how many were changed or removed."""
        changes = {entry.id: edited for entry in self.read().everything() if (edited := edit(entry)) != entry}
        self._edits |= changes
        self.post()
        return len(changes)

    def post(self) -> None:
        """Move the named entries from the outbox, and the edits, to the file."""
        self._database.worker.run(self._post)

    def _post(self) -> None:
        entries = outbox.signed(self._database)
        if entries or self._edits:
            self.saved = self._file.update(lambda tables: self._up_to_date(tables, entries), self._keep_copy)
            if self.saved:
                self._edits, self._keep_copy = {}, False
            if self.saved and entries:
                self._database.write(lambda connection: outbox.remove(connection, entries))

    def _up_to_date(self, tables: Leaderboards, entries: Sequence[Entry]) -> Leaderboards:
        if self.keeps_week:
            tables = tables.with_week(entries, local_week(self._clock()))
        tables = tables.with_entries(entries, self.today, local_day)
        return tables.edited(lambda entry: self._edits.get(entry.id, entry)) if self._edits else tables
