"""The players whose leaderboard entries have yet to follow a rename, a merge or a deletion.

The note is stored in the transaction that changes the player, and leaves once the files have followed.
So neither a kill nor a full disk between the two writes leaves the change half done.
"""

import sqlite3
from collections.abc import Mapping

from game.storage.history.database import Database

_KEY = "relabel "


def add(connection: sqlite3.Connection, player: str) -> None:
    connection.execute("INSERT OR REPLACE INTO state VALUES (?, hex(randomblob(8)))", (_KEY + player,))


def load(database: Database) -> dict[str, str]:
    """Each player's note. Its random text tells it from one that another copy of the game adds later."""
    rows = database.read("SELECT key, value FROM state WHERE key GLOB ?", f"{_KEY}*")
    return {str(key).removeprefix(_KEY): note for key, note in rows}


def remove(connection: sqlite3.Connection, notes: Mapping[str, str]) -> None:
    rows = [(_KEY + player, note) for player, note in notes.items()]
    connection.executemany("DELETE FROM state WHERE key = ? AND value = ?", rows)
