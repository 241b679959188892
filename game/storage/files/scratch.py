"""Keeps temporary files in the data folder, which is all that a kiosk's unit lets the game write in."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path


def use_for_scratch(folder: Path) -> None:
    """Send the whole process's temporary files here. Call it before any database is open.

    SQLite has read `SQLITE_TMPDIR` by now. It refuses a read-only folder, and then keeps to the system's.
    """
    # A new data folder is made only when there is something to save.
    place = next(filter(os.path.isdir, (folder.absolute(), *folder.absolute().parents)), folder)
    literal = str(place).replace("'", "''")
    with closing(sqlite3.connect(":memory:")) as connection, suppress(sqlite3.Error, UnicodeError):
        connection.execute(f"PRAGMA temp_store_directory = '{literal}'")


def scratch_folder() -> str | None:
    """The `dir` for `tempfile`."""
    with closing(sqlite3.connect(":memory:")) as connection:
        folders = connection.execute("PRAGMA temp_store_directory").fetchall()
    return next((folder for (folder,) in folders if os.access(folder, os.W_OK)), None)
