"""Opening and checking SQLite files."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from operator import methodcaller
from pathlib import Path

from game.storage.checks import BadDataError, NewerVersionError
from game.storage.files.files import LOCK_WAIT_SECONDS

FULL_CHECK_BYTES = 2_000_000
"""A larger file would be slow to open; damage in it is found when that part is read."""
FAULTS = (sqlite3.Error, OSError, BadDataError, UnicodeDecodeError)


def connect(path: Path | str, wait: float = LOCK_WAIT_SECONDS) -> sqlite3.Connection:
    # A connection passes between the frame and the worker, which take turns.
    connection = sqlite3.connect(path, timeout=wait, isolation_level=None, check_same_thread=False)
    connection.text_factory = methodcaller("decode", "utf-8", "replace")
    # Only some builds of SQLite overwrite what is deleted, such as a name, of their own accord.
    connection.execute("PRAGMA secure_delete = ON")
    return connection


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    """A write that a power cut cannot undo once it has ended.

    A commit is the deletion of the journal, which only EXTRA syncs; macOS also needs `fullfsync`.
    """
    connection.executescript("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON")
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def error_code(error: BaseException) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def is_damage(error: Exception) -> bool:
    damaged = error_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return damaged or isinstance(error, BadDataError | UnicodeDecodeError)


def checked_version(connection: sqlite3.Connection, application_id: int, newest: int) -> int:
    version = int(connection.execute("PRAGMA user_version").fetchone()[0])
    if version < 1 or connection.execute("PRAGMA application_id").fetchone()[0] != application_id:
        raise BadDataError("not a file of Chess Memory's")
    if version > newest:
        raise NewerVersionError
    return version


def check_structure(connection: sqlite3.Connection, path: Path, full_up_to: int = FULL_CHECK_BYTES) -> None:
    """Raises `BadDataError` for a damaged file. Beyond `full_up_to` bytes only its length is checked."""
    size = path.stat().st_size
    if size % connection.execute("PRAGMA page_size").fetchone()[0]:
        raise BadDataError("cut short")
    if size <= full_up_to and connection.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise BadDataError("failed its integrity check")
