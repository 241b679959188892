"""The leaderboard entries that were removed, by id alone, so that no restore brings them back."""

import sqlite3
from collections.abc import Iterable

from game.logic.leaderboard.boards import Leaderboard
from game.storage.history.database import Database


def add(connection: sqlite3.Connection, entries: Iterable[str]) -> None:
    connection.executemany("INSERT OR IGNORE INTO removals VALUES (?)", [(entry,) for entry in entries])


def add_rounds(connection: sqlite3.Connection, player: str, leaderboard: Leaderboard) -> None:
    """Note all of a player's entries on a board by their rounds' ids, even those pushed off it."""
    connection.execute(
        """INSERT OR IGNORE INTO removals SELECT id FROM rounds
            WHERE player = ? AND mode = ? AND pieces = coalesce(?, pieces)""",
        (player, leaderboard.mode, leaderboard.preset and leaderboard.preset.pieces),
    )


def load(database: Database) -> set[str]:
    return {str(entry) for (entry,) in database.read("SELECT entry FROM removals")}
