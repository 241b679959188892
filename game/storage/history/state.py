"""Single values that belong to the machine rather than to a player."""

import sqlite3

from game.storage.history.database import Database


def get(database: Database, key: str) -> str:
    return str(database.value("SELECT value FROM state WHERE key = ?", key) or "")


def put(connection: sqlite3.Connection, key: str, value: str) -> None:
    connection.execute("INSERT OR REPLACE INTO state VALUES (?, ?)", (key, value))
