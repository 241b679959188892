"""Opens `shared.sqlite3`: makes it, upgrades it, and sets it aside if it is damaged."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from game.logic.message import Message, message
from game.storage.checks import NewerVersionError
from game.storage.files.files import SHARED_FILE_NAME, folder_lock, replacing, set_aside
from game.storage.files.sqlite_file import FAULTS, checked_version, connect, is_damage, transaction
from game.storage.migrations.shared_schema import APPLICATION_ID, TABLES, VERSION, migrate


class SharedFile:
    """One folder's file. The worker and the sync take turns at it, and neither holds it on the network."""

    def __init__(self, folder: Path, notify: Callable[[Message], None]) -> None:
        self._path = folder / SHARED_FILE_NAME
        self._notify = notify
        self._lock = threading.Lock()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """A connection to the file. Any fault is an OSError; after damage, the next use finds a new file."""
        with self._lock:
            try:
                if not self._path.exists():
                    self._create()
                with closing(connect(self._path)) as connection:
                    version = checked_version(connection, APPLICATION_ID, VERSION)
                    # A write that outgrows the cache goes to the disk piecemeal, each piece with a sync.
                    connection.execute("PRAGMA cache_size = -32000")
                    if version < VERSION:
                        migrate(connection)
                    yield connection
            except NewerVersionError:
                self._notify(message("notice.newer", file=SHARED_FILE_NAME))
                raise OSError(f"{SHARED_FILE_NAME} is from a newer version") from None
            except FAULTS as error:
                if is_damage(error) or "no such" in str(error):
                    self._notify(message("notice.shared_damaged", file=set_aside(self._path).name))
                    self._create()
                raise OSError(f"cannot use {self._path}: {error}") from None

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self.reading() as connection, transaction(connection):
            yield connection

    def _create(self) -> None:
        with folder_lock(self._path.parent):
            if not self._path.exists():
                with replacing(self._path) as draft, closing(connect(draft)) as connection:
                    connection.executescript(
                        f"""PRAGMA journal_mode = OFF; BEGIN; {TABLES}
                        PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION}; COMMIT"""
                    )
