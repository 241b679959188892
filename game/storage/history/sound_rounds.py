"""Columns of stored rounds, read only where the round's checksum holds."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from game.storage.checks import BadDataError
from game.storage.history import checksums
from game.storage.history.database import Database

STORED = (*checksums.ROUND_COLUMNS, "checksum")
SELECT = f"SELECT {', '.join(STORED)} FROM rounds"

Item = TypeVar("Item")


def is_sound(stored: Sequence[object]) -> bool:
    """Whether a round's checksum holds. It has none if an earlier release, still running, stored it."""
    return stored[-1] is None or stored[-1] == checksums.of_round(stored[:-1])


def picker(columns: Sequence[str]) -> Callable[[Sequence[Any]], list[Any]]:
    """What takes these columns from a row of `STORED`, or raises `BadDataError`."""
    places = [STORED.index(column) for column in columns]

    def pick(stored: Sequence[Any]) -> list[Any]:
        if not is_sound(stored):
            raise BadDataError("a round's checksum does not match")
        return [stored[place] for place in places]

    return pick


def read(
    database: Database,
    columns: Sequence[str],
    convert: Callable[[Any], Item],
    selection: str,
    *values: object,
) -> list[Item]:
    """These columns of the selected sound rounds, converted. The player is told of a damaged one."""
    pick = picker(columns)
    return database.checked(lambda stored: convert(pick(stored)), f"{SELECT} {selection}", *values)


def within(
    connection: sqlite3.Connection, columns: Sequence[str], selection: str, *values: object
) -> Iterator[list[Any]]:
    """These columns of the selected sound rounds, read inside a transaction."""
    pick = picker(columns)
    for stored in connection.execute(f"{SELECT} {selection}", values):
        with suppress(BadDataError):
            yield pick(stored)
