"""A kiosk's visits in the database. A row is added once and never changed."""

import sqlite3
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any

from game.logic.kiosk.visits import Visit
from game.storage import checks
from game.storage.history.database import Database

COLUMNS = Visit._fields
_MOST_OFFSET = 24 * 60 - 1


def from_row(row: Sequence[Any]) -> Visit:
    raw = Visit(*row)
    return Visit(
        checks.text(raw.id, "an id"),
        checks.whole(raw.started_ms, "started_ms"),
        checks.whole(raw.utc_offset, "a time zone's offset", -_MOST_OFFSET, _MOST_OFFSET),
        checks.whole(raw.seconds, "a visit's length"),
        checks.text(raw.language, "a language"),
        checks.text(raw.mode, "a mode"),
        bool(checks.whole(raw.completed, "completed", 0, 1)),
    )


def to_row(visit: Visit) -> tuple[object, ...]:
    return (*visit[:-1], int(visit.completed))


def add(connection: sqlite3.Connection, visit: Visit) -> bool:
    """Store a visit; False if it is stored already."""
    query = "INSERT OR IGNORE INTO visits VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    return bool(connection.execute(query, (*to_row(visit), visit.started.date().isoformat())).rowcount)


def keep_newest(connection: sqlite3.Connection, count: int) -> None:
    connection.execute(
        """DELETE FROM visits WHERE rowid IN (SELECT rowid FROM visits ORDER BY day, rowid
            LIMIT max(0, (SELECT count(*) FROM visits) - ?))""",
        (count,),
    )


def between(database: Database, first: date, last: date) -> list[Visit]:
    query = f"SELECT {', '.join(COLUMNS)} FROM visits WHERE day BETWEEN ? AND ?"
    return database.checked(from_row, query, first.isoformat(), last.isoformat())


def oldest_first(database: Database) -> Iterator[Visit]:
    return database.sound_rows(from_row, database.stream("visits", COLUMNS, "ORDER BY started_ms, id"))


def stored_after(
    database: Database, mark: tuple[int, str], limit: int
) -> tuple[list[Visit], tuple[int, str]]:
    """The next visits in the order stored, and the mark to go on from: the last one's row and id.

    A mark that no longer fits, as in a file that was mended, starts from the first again.
    """
    start = mark[0] if str(database.value("SELECT id FROM visits WHERE rowid = ?", mark[0])) == mark[1] else 0
    query = f"SELECT rowid, {', '.join(COLUMNS)} FROM visits WHERE rowid > ? ORDER BY rowid LIMIT ?"
    rows = database.read(query, start, limit)
    found = list(database.sound_rows(from_row, (row[1:] for row in rows)))
    return found, (rows[-1][0], str(rows[-1][1])) if rows else mark
