"""Finished duels in the database: a row for each stored player who sat at one."""

import sqlite3
from collections.abc import Sequence
from typing import Any

from game.logic.round.challenge import MAX_PIECES, MIN_PIECES
from game.storage import checks
from game.storage.history.database import Database

COLUMNS = ("player", "id", "won", "pieces")


def from_row(row: Sequence[Any]) -> tuple[str, bool, int]:
    """The duel's id, whether the player won it, and the size that their boards had come to."""
    return (
        checks.text(row[0], "a duel's id"),
        bool(checks.whole(row[1], "a duel's outcome", 0, 1)),
        checks.whole(row[2], "a duel's size", MIN_PIECES, MAX_PIECES),
    )


def add(connection: sqlite3.Connection, player: str, duel: str, won: bool, pieces: int) -> None:
    connection.execute("INSERT OR IGNORE INTO duels VALUES (?, ?, ?, ?)", (player, duel, won, pieces))


def wins_over(database: Database, player: str, other: str) -> int:
    """How many duels the player won in which the other sat and did not win."""
    query = """SELECT count(*) FROM duels AS own JOIN duels AS theirs USING (id)
        WHERE own.player = ? AND theirs.player = ? AND own.won AND NOT theirs.won"""
    return int(database.value(query, player, other))


def latest_sizes(database: Database) -> dict[str, int]:
    """Each player's size after their last duel, the most recent player first."""
    query = "SELECT player, max(id) AS last, won, pieces FROM duels GROUP BY player ORDER BY last DESC"
    return dict(database.checked(lambda row: (row[0], from_row(row[1:])[2]), query))
