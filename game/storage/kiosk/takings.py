"""A coin machine's takings in the database."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from game.logic.kiosk.takings import Takings
from game.storage import checks
from game.storage.history.database import Database

COLUMNS = Takings._fields


def from_row(row: Sequence[Any]) -> Takings:
    raw = Takings(*row)
    return Takings(
        checks.text(raw.run, "an id"),
        "" if raw.day == "" else checks.day(raw.day).isoformat(),
        checks.whole(raw.coins, "a count of coins"),
        checks.whole(raw.service, "a count of service credits"),
    )


def reach(connection: sqlite3.Connection, takings: Takings) -> None:
    """Raise the stored counts to these. Damaged ones give way."""
    query = f"SELECT {', '.join(COLUMNS)} FROM takings WHERE run = ? AND day = ?"
    with suppress(checks.BadDataError):
        for stored in map(from_row, connection.execute(query, takings[:2]).fetchall()):
            takings = takings._replace(
                coins=max(takings.coins, stored.coins), service=max(takings.service, stored.service)
            )
    connection.execute("INSERT OR REPLACE INTO takings VALUES (?, ?, ?, ?)", takings)


def load(database: Database) -> list[Takings]:
    return database.checked(from_row, f"SELECT {', '.join(COLUMNS)} FROM takings ORDER BY day, run")
