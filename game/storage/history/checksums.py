"""The checksums of stored rounds and players. They are part of the history's format, and never change."""

import sqlite3
import zlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

ROUND_COLUMNS = (
    *("player", "deck", "id", "played_ms", "day", "mode", "position", "attempt", "seconds", "rules"),
    *("source", "abandoned", "pieces", "accuracy", "study_ms", "solve_ms", "rating_before", "rating_after"),
    *("deviation", "actions", "utc_offset", "play_before", "play_after", "rated", "analysed", "is_review"),
    "turn_ms",
)
PLAYER_COLUMNS = ("id", "name", "rating", "deviation", "streak", "settings", "play_rating", "play_deviation")


def _crc(values: Iterable[object]) -> int:
    # SQLite may give back 1 for True, and 1.0 for 1.
    alike = [value + 0.0 if isinstance(value, (int, float)) else value for value in values]
    return zlib.crc32(ascii(alike).encode())


def of_round(row: Sequence[object]) -> int:
    """The checksum of `ROUND_COLUMNS`. Player and deck are terms of their own, for `change_rounds`."""
    return _crc(row[:1]) + _crc(row[1:2]) + _crc(row[2:])


def change_rounds(
    connection: sqlite3.Connection, column: str, old: str, new: str, row: int | None = None
) -> None:
    """Give rounds, or one row of them, another `player` or `deck`. One that was damaged stays so."""
    only = "" if row is None else f"AND rowid = {row:d}"
    connection.execute(
        f"UPDATE rounds SET {column} = ?, checksum = checksum + ? WHERE {column} = ? {only}",
        (new, _crc([new]) - _crc([old]), old),
    )


def of_player(row: Sequence[object], earlier: str | None = None, written: Sequence[str] = ()) -> str:
    """A word for each of `PLAYER_COLUMNS`. With the `earlier` ones, only those of the `written` are new."""
    words = {column: f"{_crc([value]):08x}" for column, value in zip(PLAYER_COLUMNS, row, strict=True)}
    kept = {column: word for column, word in _words(earlier).items() if column not in written}
    return " ".join((words | kept).values())


def damaged_columns(row: Sequence[object], stored: Any) -> list[str]:
    """A player's columns whose checksums fail."""
    expected, found = _words(stored), _words(of_player(row))
    return [column for column, word in expected.items() if word != found[column]]


def _words(checksums: object) -> Mapping[str, str]:
    # By place, so that a damaged space does not shift the rest.
    text = checksums if isinstance(checksums, str) else ""
    return {column: text[9 * at : 9 * at + 8].ljust(8) for at, column in enumerate(PLAYER_COLUMNS) if text}


def add_to_all(connection: sqlite3.Connection) -> None:
    for table, column, covered, checksum in (
        ("rounds", "checksum", ROUND_COLUMNS, of_round),
        ("players", "checksums", PLAYER_COLUMNS, of_player),
    ):
        rows = connection.execute(f"SELECT rowid, {', '.join(covered)} FROM {table}")
        sums = [(checksum(row[1:]), row[0]) for row in rows]
        connection.executemany(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", sums)
