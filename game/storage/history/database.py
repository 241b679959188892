"""The history database, kept usable whatever happens to its file.

While the file cannot be written, the game runs on a copy in memory, and the changes are
written to the file as soon as it takes them again. Only their number is limited, not the wait.
"""

import sqlite3
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from game.logic.message import Message, message
from game.storage.checks import BadDataError, NewerVersionError, UnreadableError
from game.storage.files import reserve, traces
from game.storage.files.sqlite_file import FAULTS, connect, error_code, is_damage, transaction
from game.storage.files.worker import Worker
from game.storage.history import history_file
from game.storage.migrations import history_schema

FILE_NAME = "history.sqlite3"
_ROWS_A_READ = _CHANGES_A_WRITE = 500
MOST_WAITING = 50_000
"""Changes that wait for the file. Later ones are never saved, since each builds on those before it."""
_WAIT_AT_START = 20.0
"""Seconds. Starting without the file would mean playing as a stranger."""
_WAIT_TO_CATCH_UP, _PAUSE_BETWEEN_LOOKS = 0.25, 1.0

Item = TypeVar("Item")
Transaction = Callable[[sqlite3.Connection], object]


def _apply(connection: sqlite3.Connection, changes: Sequence[Transaction]) -> None:
    with transaction(connection):
        for change in changes:
            change(connection)


class Database:
    """The connection to the history. Writes run on the worker, and reads wait for them."""

    def __init__(self, folder: Path, notify: Callable[[Message], None], worker: Worker) -> None:
        self.worker = worker
        self._path = folder / FILE_NAME
        self._notify = notify
        self._backlog: list[Transaction] = []
        self._overflowed = False
        self._is_newer = False
        self._behind = False
        self._on_disk = False
        self._look_again_at: float | None = None
        """Set while the file could not even be copied, so that memory lacks what it holds."""
        self._exact = False
        self._connection = history_file.in_memory()
        if self._path.exists():
            self._open()

    @property
    def saved(self) -> bool:
        """Whether no failed write is waiting to be repeated. A write that is under way has not failed."""
        return self.is_whole and not self._behind

    @property
    def is_whole(self) -> bool:
        """Whether reads see what the file holds. If not, they see only what was played since."""
        return not self._is_newer and self._look_again_at is None

    def retry(self) -> None:
        self.worker.run(self._retry)

    def _retry(self) -> None:
        if not self._is_newer and not self.saved:
            self._make_room()
            self._catch_up()

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def exactly(self) -> Iterator[None]:
        """Make a read that would not see the file an `UnreadableError`. Only play goes on without it."""
        self.worker.wait()
        earlier, self._exact = self._exact, True
        try:
            yield
        finally:
            self._exact = earlier

    def read(self, query: str, *values: object) -> list[Any]:
        return self.ask(lambda connection: connection.execute(query, values).fetchall())

    def ask(self, question: Callable[[sqlite3.Connection], Item]) -> Item:
        """Run a function that only reads, as a transaction would."""
        self.worker.wait()
        look_again = self._look_again_at is not None and time.monotonic() >= self._look_again_at
        if (look_again and self.worker.runs_at_once) or (self._exact and not self.is_whole):
            self._look_again_at = time.monotonic() + _PAUSE_BETWEEN_LOOKS
            self._retry()
        for _ in range(2):
            if self._exact and not self.is_whole:
                break
            try:
                return question(self._connection)
            except FAULTS as error:
                self._survive(error)
        raise UnreadableError(self._why_unread())

    def _why_unread(self) -> Message:
        return message("notice.newer" if self._is_newer else "notice.cannot_read", file=self._path.name)

    def value(self, query: str, *values: object) -> Any:
        return next((row[0] for row in self.read(query, *values)), None)

    def checked(self, convert: Callable[[Any], Item], query: str, *values: object) -> list[Item]:
        return list(self.sound_rows(convert, self.read(query, *values)))

    def sound_rows(self, convert: Callable[[Any], Item], rows: Iterable[Any]) -> Iterator[Item]:
        """Convert the rows. One that `convert` refuses is left out, and the player is told."""
        for row in rows:
            try:
                yield convert(row)
            except BadDataError:
                self.tell_of_damage()

    def tell_of_damage(self) -> None:
        self._notify(message("notice.rounds_unreadable", file=self._path.name))

    def stream(self, table: str, columns: Sequence[str], selection: str, *values: object) -> Iterator[Any]:
        """The rows that a WHERE or ORDER BY selects, a few at a time.

        No lock is held in between, so a slow reader such as a pager never keeps the game from saving.
        """
        rows = [row for (row,) in self.read(f"SELECT rowid FROM {table} {selection}", *values)]

        def part(start: int) -> Iterator[Any]:
            wanted = rows[start : start + _ROWS_A_READ]
            marks = ", ".join("?" * len(wanted))
            query = f"SELECT rowid, {', '.join(columns)} FROM {table} WHERE rowid IN ({marks})"
            found = {row[0]: row[1:] for row in self.read(query, *wanted)}
            return (found[row] for row in wanted if row in found)

        return chain.from_iterable(map(part, range(0, len(rows), _ROWS_A_READ)))

    def write(self, change: Transaction) -> None:
        """One transaction, on the worker. It may be run again later, so it must not rely on row ids."""
        self.worker.run(lambda: self._write(change))

    def write_now(self, change: Transaction) -> bool:
        """One transaction, on the disk or not at all; False if the file does not take it."""
        self.worker.wait()
        if not self._is_newer and not self._on_disk:
            self._catch_up()
        return self._write_to_disk(change)

    def erase_traces(self, names: Collection[str]) -> None:
        """Take names that no row has any more out of the folder's other places too, on the worker."""
        traces.blot_out(self._path.parent, names)
        traces.squeeze_out(self._connection)

    def _make_room(self) -> None:
        if reserve.make_room(self._path.parent):
            self._notify(Message("notice.disk_full"))

    def _write_to_disk(self, change: Transaction) -> bool:
        # The second try is for a file that was found damaged and has been replaced.
        for _ in range(2):
            if self._on_disk:
                try:
                    _apply(self._connection, [change])
                    return True
                except FAULTS as error:
                    self._survive(error)
        return False

    def _write(self, change: Transaction) -> None:
        self._make_room()
        if self._write_to_disk(change):
            return
        _apply(self._connection, [change])
        if not self._is_newer and not self._on_disk:
            self._overflowed |= len(self._backlog) >= MOST_WAITING
            if self._overflowed:
                self._notify(Message("notice.too_many_wait"))
            else:
                self._backlog.append(change)
            self._catch_up()

    def _use(self, connection: sqlite3.Connection, on_disk: bool) -> None:
        self._connection.close()
        self._connection, self._on_disk, self._look_again_at = connection, on_disk, None

    def _open(self) -> None:
        try:
            history_file.open_checked(self._path, _WAIT_AT_START).close()
            self._use(connect(self._path), on_disk=True)
            history_schema.migrate(self._connection)
        except NewerVersionError:
            self._leave_alone()
        except FAULTS as error:
            if self._on_disk or is_damage(error):
                self._survive(error)
                if not is_damage(error):
                    self._notify(message("notice.not_upgraded", file=self._path.name))
            else:
                self._go_on_without()

    def _leave_alone(self) -> None:
        self._is_newer = True
        self._notify(self._why_unread())

    def _go_on_without(self) -> None:
        self._look_again_at = 0.0
        self._notify(message("notice.history_waits", file=self._path.name))

    def _survive(self, error: Exception) -> None:
        """Recover from a damaged file or a failing disk. An error in the game's own SQL is raised."""
        if is_damage(error):
            self._recover()
        elif (
            isinstance(error, sqlite3.OperationalError | OSError)
            and error_code(error) != sqlite3.SQLITE_ERROR
        ):
            self._go_on_in_memory()
        else:
            raise error

    def _go_on_in_memory(self) -> None:
        if not self._on_disk:
            return
        copy, copied = connect(":memory:"), False
        with suppress(*FAULTS):
            # A backup would wait for ever on a locked file; a read gives up.
            self._connection.executescript("PRAGMA busy_timeout = 0; BEGIN; SELECT 1 FROM state")
            self._connection.backup(copy)
            copied = True
        history_schema.migrate(copy)
        self._use(copy, on_disk=False)
        if not copied:
            self._go_on_without()

    def _recover(self) -> None:
        self._connection.close()
        self._use(history_file.salvage(self._path), on_disk=False)
        if self._replace_damaged(self._connection):
            with suppress(*FAULTS):
                self._use(connect(self._path), on_disk=True)

    def _replace_damaged(self, rescued: sqlite3.Connection) -> bool:
        kept = self._path
        with suppress(*FAULTS):
            kept = history_file.replace_damaged(self._path, rescued)
        self._notify(message("notice.history_damaged", file=kept.name))
        return kept != self._path

    def _catch_up(self) -> None:
        try:
            try:
                self._write_backlog()
            except FAULTS as error:
                if is_damage(error):
                    with closing(history_file.salvage(self._path)) as rescued:
                        self._replace_damaged(rescued)
                    self._write_backlog()
        except NewerVersionError:
            self._leave_alone()
        except FAULTS:
            pass
        self._behind = bool(self._backlog)

    def _write_backlog(self) -> None:
        if not self._path.exists():
            history_file.create(self._path)
        with closing(history_file.open_checked(self._path, _WAIT_TO_CATCH_UP)) as disk:
            history_schema.migrate(disk)
            # In parts, so that a try which fails costs the same however long the wait has been.
            while self._backlog:
                _apply(disk, self._backlog[:_CHANGES_A_WRITE])
                del self._backlog[:_CHANGES_A_WRITE]
        self._overflowed = False
        self._use(connect(self._path), on_disk=True)
