"""Each player's first try at each move of a line. Of two tries at one move the earlier holds."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from typing import Any

from game.logic.lines.line import AskedMove
from game.storage import checks
from game.storage.history import move_cards
from game.storage.history.database import Database

COLUMNS = ("player", "position", "move", "correct", "played_ms")
_KEEP_EARLIER = """ON CONFLICT (player, position, move) DO UPDATE
    SET correct = excluded.correct, played_ms = excluded.played_ms
    WHERE excluded.played_ms < played_ms OR correct NOT IN (0, 1)"""


def from_row(row: Sequence[Any]) -> tuple[AskedMove, bool, int]:
    right = bool(checks.whole(row[2], "a try's outcome", 0, 1))
    return move_cards.asked_from(row), right, checks.whole(row[3], "played_ms")


def add(connection: sqlite3.Connection, player: str, asked: AskedMove, right: bool, played_ms: int) -> None:
    """Store a try that was just made, if it is the first. A clock that was set back makes no difference."""
    row = (player, *asked, right, played_ms)
    connection.execute("INSERT OR IGNORE INTO first_moves VALUES (?, ?, ?, ?, ?)", row)


def merge(connection: sqlite3.Connection, player: str, asked: AskedMove, right: bool, played_ms: int) -> None:
    row = (player, *asked, right, played_ms)
    connection.execute(f"INSERT INTO first_moves VALUES (?, ?, ?, ?, ?) {_KEEP_EARLIER}", row)


def share(connection: sqlite3.Connection, receiver: str, giver: str) -> None:
    theirs = f"SELECT ?, {', '.join(COLUMNS[1:])} FROM first_moves WHERE player = ?"
    connection.execute(f"INSERT INTO first_moves {theirs} {_KEEP_EARLIER}", (receiver, giver))


def in_positions(database: Database, player: str, positions: Iterable[int]) -> dict[AskedMove, bool]:
    query = f"""SELECT {", ".join(COLUMNS[1:])} FROM first_moves
        WHERE player = ? AND position IN (SELECT value FROM json_each(?))"""
    found = database.checked(from_row, query, player, json.dumps(list(positions)))
    return {asked: right for asked, right, _ in found}
