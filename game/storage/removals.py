"""The leaderboard entries that were removed, by id alone, so that no restore brings them back."""

import sqlite3
from collections.abc import Iterable

from game.storage.database import Database


def add(connection: sqlite3.Connection, entries: Iterable[str]) -> None:
    connection.executemany("INSERT OR IGNORE INTO removals VALUES (?)", [(entry,) for entry in entries])


def load(database: Database) -> set[str]:
    return {str(entry) for (entry,) in database.read("SELECT entry FROM removals")}
