"""One row for each player and day, so that totals and streaks need no pass over all rounds."""

import sqlite3
from collections.abc import Sequence
from datetime import date
from typing import Any

from game.storage import checks
from game.storage.history.database import Database


def counts_from(row: Sequence[Any]) -> tuple[date, int, int, int | None]:
    """A day, its rounds, the days after it that are excused, and its time zone."""
    counts = checks.whole(row[1], "a count"), checks.whole(row[2], "a count")
    return checks.day(row[0]), *counts, checks.utc_offset(row[3])


def rounds_since(database: Database, first: date) -> int:
    """How many rounds all players have finished from that day on."""
    return int(database.value("SELECT total(rounds) FROM days WHERE day >= ?", first.isoformat()) or 0)


def has(database: Database, player: str, day: date) -> bool:
    return bool(database.value("SELECT 1 FROM days WHERE player = ? AND day = ?", player, day.isoformat()))


def count_at_least(
    connection: sqlite3.Connection, player: str, day: date, count: int, excused: int, utc_offset: int | None
) -> None:
    """Raise a day's counts to at least these values.

    They cannot be counted from the rounds: a kiosk drops old ones, and a wrong clock misdates them.
    """
    connection.execute(
        """INSERT INTO days (player, day, rounds, last_ms, excused, utc_offset) VALUES (?, ?, ?, 0, ?, ?)
            ON CONFLICT (player, day) DO UPDATE SET utc_offset = coalesce(utc_offset, excluded.utc_offset),
            rounds = max(rounds, excluded.rounds), excused = max(excused, excluded.excused)""",
        (player, day.isoformat(), count, excused, utc_offset),
    )


def attend(connection: sqlite3.Connection, player: str, day: date, utc_offset: int) -> None:
    """Count a day for the streak, though it may never get a round."""
    excuse_if_misdated(connection, player, day)
    query = "INSERT OR IGNORE INTO days (player, day, rounds, last_ms, utc_offset) VALUES (?, ?, 0, 0, ?)"
    connection.execute(query, (player, day.isoformat(), utc_offset))


def excuse_if_misdated(connection: sqlite3.Connection, player: str, day: date) -> None:
    """Keep the day streak through a wrong clock, before a first round on this day is stored.

    A date before the player's latest means that the clock is wrong now, or was wrong then. Either way a
    day of play is missing from the calendar: after that latest day, or after the last one before today.
    """
    values = {"player": player, "day": day.isoformat()}
    if connection.execute("SELECT 1 FROM days WHERE player = :player AND day = :day", values).fetchone():
        return
    connection.execute(
        """UPDATE days SET excused = excused + 1 WHERE player = :player AND day > :day
            AND day = (SELECT max(day) FROM days WHERE player = :player)""",
        values,
    )
    connection.execute(
        """UPDATE days SET excused = excused + (SELECT count(*) FROM days AS later
                WHERE later.player = :player AND later.day > :day AND later.last_ms > days.last_ms)
            WHERE player = :player
            AND day = (SELECT max(day) FROM days WHERE player = :player AND day < :day)""",
        values,
    )


def share(connection: sqlite3.Connection, receiver: str, giver: str) -> None:
    """Give the receiver what the giver had excused, on each day that both have."""
    connection.execute(
        """UPDATE days SET excused = max(excused, coalesce(
            (SELECT excused FROM days AS theirs WHERE theirs.player = ? AND theirs.day = days.day), 0))
            WHERE player = ?""",
        (giver, receiver),
    )


def recount(connection: sqlite3.Connection, player: str) -> None:
    """Work out a player's days anew from their rounds."""
    connection.execute(
        """INSERT INTO days
            SELECT player, day, sum(NOT abandoned), max(turn_ms), rating_after, deviation, utc_offset, 0
            FROM rounds WHERE player = ? AND day = date(day) AND typeof(rating_after) = 'real' GROUP BY day
            ON CONFLICT (player, day) DO UPDATE SET rounds = excluded.rounds, last_ms = excluded.last_ms,
            rating = excluded.rating, deviation = excluded.deviation""",
        (player,),
    )


def recount_after_removal(connection: sqlite3.Connection, player: str, day: date, keep: bool) -> None:
    """Recount a player's days. One left without rounds goes, unless it is to `keep` the streak."""
    that_day, values = "WHERE player = ? AND day = ?", (player, day.isoformat())
    emptied = "UPDATE days SET rounds = 0, last_ms = 0, rating = NULL, deviation = NULL"
    connection.execute(f"{emptied if keep else 'DELETE FROM days'} {that_day}", values)
    recount(connection, player)
