"""The history's file: creating it, opening it with checks, and rescuing a damaged one."""

import sqlite3
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

from game.storage.checks import BadDataError
from game.storage.files.files import folder_lock, replacing, set_aside
from game.storage.files.sqlite_file import FAULTS, check_structure, checked_version, connect, error_code
from game.storage.migrations import history_schema


@cache
def _empty(version: int) -> sqlite3.Connection:
    """Only ever copied. A start needs several, and a copy costs far less than the migrations."""
    connection = connect(":memory:")
    # All definitions then fit on the first page, so a file that is cut short can still be read.
    connection.execute("PRAGMA page_size = 8192")
    history_schema.migrate(connection, version)
    return connection


def in_memory(version: int = history_schema.VERSION) -> sqlite3.Connection:
    connection = connect(":memory:")
    _empty(version).backup(connection)
    return connection


def create(path: Path) -> None:
    """Create the history file atomically, so that an empty file always means damage."""
    with folder_lock(path.parent):
        if not path.exists():
            with replacing(path) as draft, closing(in_memory()) as empty:
                _copy_to(draft, empty)


def open_checked(path: Path, wait: float) -> sqlite3.Connection:
    connection = connect(path, wait)
    try:
        with connection:
            # One transaction, so that another copy of the game cannot write between the checks.
            connection.execute("BEGIN")
            with closing(
                in_memory(checked_version(connection, history_schema.APPLICATION_ID, history_schema.VERSION))
            ) as model:
                if not history_schema.layout(model).items() <= history_schema.layout(connection).items():
                    raise BadDataError("its tables are not the game's")
            check_structure(connection, path)
    except BaseException as error:
        connection.close()
        if error_code(error) == sqlite3.SQLITE_ERROR:
            raise BadDataError(str(error)) from None
        raise
    return connection


def salvage(path: Path) -> sqlite3.Connection:
    """Copy all that can still be read from a damaged file into a database in memory."""
    version = history_schema.VERSION
    with suppress(*FAULTS), closing(_open_damaged(path)) as source:
        version = _version_by_layout(history_schema.layout(source))
    target = in_memory(version)
    with suppress(*FAULTS), closing(_open_damaged(path)) as source:
        stored = history_schema.layout(source)
        for table, wanted in history_schema.layout(target).items():
            columns = ["rowid", *(column for column in wanted if column in stored.get(table, ()))]
            names, marks = ", ".join(columns), ", ".join("?" * len(columns))
            # Reading stops at the damage, so each table is read from both ends.
            for direction in ("ASC", "DESC"):
                with suppress(*FAULTS):
                    for row in source.execute(f"SELECT {names} FROM {table} ORDER BY rowid {direction}"):
                        target.execute(f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({marks})", row)
    history_schema.migrate(target)
    return target


def _open_damaged(path: Path) -> sqlite3.Connection:
    source = connect(path)
    # This lets SQLite read a file that is shorter than its header says.
    source.execute("PRAGMA writable_schema = ON")
    source.execute("PRAGMA query_only = ON")
    return source


def _version_by_layout(stored: dict[str, list[str]]) -> int:
    """The version whose columns match best. The number in a damaged file's header cannot be trusted."""

    def columns(layout: dict[str, list[str]]) -> set[tuple[str, str]]:
        return {(table, column) for table, names in layout.items() for column in names}

    def differences(version: int) -> int:
        with closing(in_memory(version)) as model:
            return len(columns(history_schema.layout(model)) ^ columns(stored))

    return min(range(history_schema.VERSION, 0, -1), key=differences)


def replace_damaged(path: Path, rescued: sqlite3.Connection) -> Path:
    """Write the rescued data in place of the damaged file, and return where that file is kept."""
    with folder_lock(path.parent), replacing(path) as draft:
        _copy_to(draft, rescued)
        return set_aside(path)


def _copy_to(path: Path, source: sqlite3.Connection) -> None:
    with closing(connect(path)) as target:
        target.execute("PRAGMA journal_mode = OFF")
        source.backup(target)
