"""Achievements in the database. Of two values for one name the higher holds, so merging needs no clock."""

import sqlite3
from collections.abc import Sequence
from datetime import date
from typing import Any

from game.logic.players.achievements import day_key
from game.storage import checks
from game.storage.history.database import Database

_KEEP_HIGHER = """ON CONFLICT (player, name) DO UPDATE SET value = excluded.value
    WHERE typeof(value) != 'integer' OR excluded.value > value"""


def from_row(row: Sequence[Any]) -> tuple[str, int]:
    return checks.text(row[0], "an achievement's name"), checks.whole(row[1], "an achievement")


def load(database: Database, player: str) -> dict[str, int]:
    return dict(database.checked(from_row, "SELECT name, value FROM achievements WHERE player = ?", player))


def lasting(database: Database, player: str, today: date) -> dict[str, int]:
    """Without the bests of other days, which grow in number with the history."""
    query = """SELECT name, value FROM achievements WHERE player = ?
        AND (name NOT GLOB '* ????-??-??' OR name GLOB ?)"""
    return dict(database.checked(from_row, query, player, day_key("*", today)))


def of_day(database: Database, player: str, name: str, day: date) -> int | None:
    query = "SELECT name, value FROM achievements WHERE player = ? AND name = ?"
    return next((value for _, value in database.checked(from_row, query, player, day_key(name, day))), None)


def reach(connection: sqlite3.Connection, player: str, name: str, value: int) -> None:
    connection.execute(f"INSERT INTO achievements VALUES (?, ?, ?) {_KEEP_HIGHER}", (player, name, value))


def put_back(connection: sqlite3.Connection, player: str, name: str, value: int | None) -> None:
    """Set an earlier value, or none."""
    connection.execute("DELETE FROM achievements WHERE player = ? AND name = ?", (player, name))
    if value is not None:
        reach(connection, player, name, value)


def share(connection: sqlite3.Connection, receiver: str, giver: str) -> None:
    query = (
        f"INSERT INTO achievements SELECT ?, name, value FROM achievements WHERE player = ? {_KEEP_HIGHER}"
    )
    connection.execute(query, (receiver, giver))
