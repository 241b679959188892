"""Players in the database."""

import json
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from game.logic.player import Player, Settings, settings_from
from game.logic.rating import MAX_DEVIATION, MAX_RATING, Rating
from game.storage import achievements, checks, days, move_cards, play_ratings, schema, state
from game.storage.database import Database

COLUMNS = ("id", "name", "rating", "deviation", "streak", "settings", "play_rating", "play_deviation")
_SELECT = f"SELECT {', '.join(COLUMNS)} FROM players"


def to_row(player: Player) -> tuple[object, ...]:
    settings = json.dumps(player.settings._asdict())
    return (player.id, player.name, *player.rating, player.streak, settings, *player.play_rating)


def from_row(row: Sequence[Any]) -> Player:
    identity, name, rating, deviation, streak, stored_settings, *play_rating = row
    settings = Settings()
    with suppress(ValueError, TypeError, AttributeError, RecursionError):
        settings = settings_from(json.loads(stored_settings))
    return Player(
        checks.text(identity, "a player's id"),
        "" if name == "" else checks.name(name),
        rating_from(rating, deviation),
        checks.whole(streak, "a streak"),
        settings,
        rating_from(*play_rating),
    )


def rating_from(value: object, deviation: object) -> Rating:
    return Rating(
        checks.number(value, "a rating", 0, MAX_RATING),
        checks.number(deviation, "a deviation", 0, MAX_DEVIATION),
    )


def load_all(database: Database) -> list[Player]:
    return database.checked(from_row, f"{_SELECT} ORDER BY rowid")


def load(database: Database, player: str) -> Player | None:
    return next(iter(database.checked(from_row, f"{_SELECT} WHERE id = ?", player)), None)


def _tables_by_player(connection: sqlite3.Connection) -> list[str]:
    return [table for table, columns in schema.layout(connection).items() if "player" in columns]


def _alias(player: str) -> str:
    """The key in `state` that says what became of a player who is gone."""
    return f"alias {player}"


def successor(connection: sqlite3.Connection, player: str) -> str | None:
    """The player that this one was merged into; empty if deleted, and None if neither."""
    row = connection.execute("SELECT value FROM state WHERE key = ?", (_alias(player),)).fetchone()
    return str(row[0]) if row else None


def load_successor(database: Database, player: str) -> str | None:
    found = database.value("SELECT value FROM state WHERE key = ?", _alias(player))
    return None if found is None else str(found)


def delete(connection: sqlite3.Connection, player: str) -> None:
    """Delete all that the player has. A note stays, so that no other copy of the game adds them again."""
    connection.execute("DELETE FROM players WHERE id = ?", (player,))
    for table in _tables_by_player(connection):
        connection.execute(f"DELETE FROM {table} WHERE player = ?", (player,))
    state.put(connection, _alias(player), "")


def absorb(connection: sqlite3.Connection, keep: str, other: str) -> None:
    """Give one player all that another has stored, and delete that one. The caller picks the rating."""
    achievements.share(connection, keep, other)
    move_cards.share(connection, keep, other)
    for table in _tables_by_player(connection):
        connection.execute(f"UPDATE OR IGNORE {table} SET player = ? WHERE player = ?", (keep, other))
    delete(connection, other)
    connection.execute("UPDATE state SET value = ? WHERE value = ?", (keep, other))
    state.put(connection, _alias(other), keep)
    days.recount(connection, keep)
    play_ratings.recount(connection, keep)


def revive(connection: sqlite3.Connection, player: Player) -> None:
    """Store the player whole, even if they were deleted or their row is damaged."""
    connection.execute("DELETE FROM state WHERE key = ?", (_alias(player.id),))
    save(connection, player, *COLUMNS[1:])


def save(connection: sqlite3.Connection, player: Player, *columns: str) -> None:
    """Add the player, or update only these columns: another copy of the game may have changed the rest."""
    if successor(connection, player.id) is None:
        updates = ", ".join(f"{column} = excluded.{column}" for column in ("id", *columns))
        connection.execute(
            f"INSERT INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET {updates}",
            to_row(player),
        )


def rating_weight(connection: sqlite3.Connection, player: Player, now_ms: int) -> tuple[bool, int]:
    """Of two ratings for one person the heavier holds: a settled one, and then the one earned later.

    A time that is still to come says nothing.
    """
    query = """SELECT CAST(max(played_ms) AS INTEGER) FROM rounds
        WHERE player = ? AND rated AND rating_after = ? AND played_ms <= ?"""
    played_ms = connection.execute(query, (player.id, player.rating.value, now_ms)).fetchone()[0]
    return not player.rating.provisional, int(played_ms or 0)
