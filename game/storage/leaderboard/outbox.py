"""Leaderboard entries on their way to the leaderboard file.

An entry is stored in its round's transaction and leaves once it has a name and is in the file.
So a kill between the two writes loses nothing, and rounds played before a name was given still count.
"""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from typing import Any

from game.logic.leaderboard.boards import Entry
from game.storage import checks
from game.storage.checks import BadDataError
from game.storage.history.database import Database


def add(connection: sqlite3.Connection, entry: Entry) -> None:
    row = (entry.id, entry.player, entry.name, entry.played_ms, json.dumps(entry))
    connection.execute("INSERT OR IGNORE INTO outbox VALUES (?, ?, ?, ?, ?)", row)


def sign(connection: sqlite3.Connection, player: str, name: str) -> None:
    connection.execute("UPDATE outbox SET name = ? WHERE player = ?", (name, player))


def sign_one(connection: sqlite3.Connection, entry: str, name: str) -> None:
    connection.execute("UPDATE outbox SET name = ? WHERE id = ?", (name, entry))


def _entry(row: Sequence[Any]) -> Entry:
    try:
        fields = Entry(*json.loads(row[1]))._replace(name=row[0], player=row[2])
    except (ValueError, TypeError):
        raise BadDataError("an entry is damaged") from None
    return checks.entry(list(fields), may_be_unnamed=True)


def signed(database: Database) -> list[Entry]:
    return database.checked(_entry, "SELECT name, entry, player FROM outbox WHERE name != ''")


def unsigned(database: Database) -> list[Entry]:
    return database.checked(_entry, "SELECT name, entry, player FROM outbox WHERE name = ''")


def remove(connection: sqlite3.Connection, entries: Iterable[Entry]) -> None:
    connection.executemany("DELETE FROM outbox WHERE id = ?", [(entry.id,) for entry in entries])


def drop_strangers(connection: sqlite3.Connection) -> None:
    """Delete the entries of kiosk visitors who left without giving a name."""
    connection.execute("DELETE FROM outbox WHERE name = '' AND player NOT IN (SELECT id FROM players)")
