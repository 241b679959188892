"""Players in the database."""

import json
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any

from game.logic.players.names import same_name, unlike
from game.logic.players.player import Player, Settings, settings_from
from game.logic.players.rating import MAX_DEVIATION, MAX_RATING, Rating
from game.logic.round.history import VISITOR
from game.storage import checks
from game.storage.checks import BadDataError
from game.storage.history import (
    achievements,
    checksums,
    days,
    first_moves,
    move_cards,
    play_ratings,
    sound_rounds,
    state,
    training,
)
from game.storage.history.database import Database
from game.storage.migrations import history_schema

COLUMNS = checksums.PLAYER_COLUMNS
_SELECT = f"SELECT {', '.join(COLUMNS)}, checksums FROM players"
_LATEST = "ORDER BY turn_ms DESC LIMIT 3"
_PLAY_TABLES = ("rounds", "achievements", "move_cards", "days")
RATING_COLUMNS = ("rating", "deviation", "streak", "play_rating", "play_deviation")
"""Those that a round changes."""
_IN_ROUNDS = {
    "rating": ("rating_after", "rated"),
    "deviation": ("deviation", "rated"),
    "play_rating": ("play_after", "play_after NOT NULL"),
}
"""The columns that a round repeats, each with its name there and the rounds that have it."""

PlayerWrite = Callable[[sqlite3.Connection, str], object]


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


@lru_cache(maxsize=4096)
def _sound(stored: tuple[Any, ...]) -> Player | None:
    """The player in a row whose checksums hold. A row that has not changed is not checked again."""
    return None if checksums.damaged_columns(stored[:-1], stored[-1]) else from_row(stored[:-1])


def _read(database: Database, stored: tuple[Any, ...]) -> tuple[Player, list[str]]:
    """The player and their damaged columns. Such a figure comes from the rounds, or else starts anew."""
    if player := _sound(stored):
        return player, []
    *row, sums = stored
    damaged = checksums.damaged_columns(row, sums)
    database.tell_of_damage()
    fresh = to_row(Player(row[0]))
    for column in damaged:
        at = COLUMNS.index(column)
        if column == "name":
            try:
                checks.name(row[at])
            except BadDataError:
                row[at] = "?"
        elif column in _IN_ROUNDS:
            name, condition = _IN_ROUNDS[column]
            selection = f"WHERE player = ? AND {condition} {_LATEST}"
            found = sound_rounds.read(database, (name,), lambda one: one[0], selection, row[0])
            row[at] = next(iter(found), fresh[at])
        elif column != "settings":
            row[at] = fresh[at]
    return from_row(row), damaged


def load_with_damage(database: Database) -> list[tuple[Player, list[str]]]:
    """Everybody, each with the columns whose checksums fail."""
    return database.checked(partial(_read, database), f"{_SELECT} ORDER BY rowid")


def load_all(database: Database) -> list[Player]:
    return [player for player, _ in load_with_damage(database)]


def load(database: Database, player: str) -> Player | None:
    found = database.checked(partial(_read, database), f"{_SELECT} WHERE id = ?", player)
    return found[0][0] if found else None


def _stored(connection: sqlite3.Connection, player: str) -> Any:
    return connection.execute(f"{_SELECT} WHERE id = ?", (player,)).fetchone()


def stored_name(connection: sqlite3.Connection, player: str) -> str:
    return str(stored[1]) if (stored := _stored(connection, player)) else ""


def called(connection: sqlite3.Connection, name: str) -> Player | None:
    """The sound player who has this name."""
    for stored in connection.execute(_SELECT).fetchall():
        with suppress(BadDataError):
            if name and same_name(str(stored[1]), name):
                return _sound(stored)
    return None


def named_ms(connection: sqlite3.Connection, player: str) -> int:
    """When the player's name was chosen, which decides between two machines' names; 0 if it is not known."""
    query = "SELECT CAST(value AS INTEGER) FROM state WHERE key = ?"
    (found,) = connection.execute(query, (_naming(player),)).fetchone() or (0,)
    return found if found and 0 < found < checks.MAX_MS else 0


def note_naming(connection: sqlite3.Connection, player: str, at_ms: int) -> None:
    if at_ms and _stored(connection, player):
        state.put(connection, _naming(player), str(at_ms))


def _naming(player: str) -> str:
    return f"named {player}"


def damaged_columns(connection: sqlite3.Connection, player: str) -> list[str]:
    *row, sums = _stored(connection, player)
    return checksums.damaged_columns(row, sums)


def has_played(connection: sqlite3.Connection, player: str) -> bool:
    queries = (f"SELECT 1 FROM {table} WHERE player = ? LIMIT 1" for table in _PLAY_TABLES)
    return any(connection.execute(query, (player,)).fetchall() for query in queries)


def _tables_by_player(connection: sqlite3.Connection) -> list[str]:
    return [table for table, columns in history_schema.layout(connection).items() if "player" in columns]


def _alias(player: str) -> str:
    """The key in `state` that says what became of a player who is gone."""
    return f"alias {player}"


def successor(connection: sqlite3.Connection, player: str) -> str | None:
    """The player that this one was merged into; empty if deleted, and None if neither."""
    if not (rows := _alias_rows(connection, player)):
        return None
    # A merge leads all earlier ones to its player, who may then have been deleted.
    heir = str(rows[0][0])
    return "" if _alias_rows(connection, heir) else heir


def last_id(connection: sqlite3.Connection, player: str) -> str:
    """The id that the player has after any merge, even if they were deleted since."""
    rows = _alias_rows(connection, player)
    return str(rows[0][0]) if rows and rows[0][0] else player


def _alias_rows(connection: sqlite3.Connection, player: str) -> list[tuple[object]]:
    """One row for a player who is gone, with the id that they were merged into, if any."""
    return connection.execute("SELECT value FROM state WHERE key = ?", (_alias(player),)).fetchall()


def merges(database: Database) -> list[tuple[str, str]]:
    """Each stored player with the id of each who was merged into them."""
    query = """SELECT value, substr(key, length(?1) + 1) FROM state
        WHERE key GLOB ?1 || '*' AND value IN (SELECT id FROM players) ORDER BY key"""
    return database.checked(merge_from, query, _alias(""))


def merge_from(row: Sequence[object]) -> tuple[str, str]:
    heir, former = (checks.text(value, "a player's id") for value in row)
    if {heir, former} & {"", VISITOR} or heir == former:
        raise BadDataError("a merge does not name two players")
    return heir, former


def write_for(database: Database, player: str, write: PlayerWrite) -> None:
    """The one way to store something of a player's, whom another copy of the game may have merged or deleted.

    `write` is given the id that the player has when its transaction runs.
    """
    write_for_all(database, [(player, write)])


def write_for_all(database: Database, writes: Sequence[tuple[str, PlayerWrite]]) -> None:
    """Many of `write_for` in one transaction."""

    def change(connection: sqlite3.Connection) -> None:
        for player, write in writes:
            if (heir := successor(connection, player)) != "":
                write(connection, heir or player)

    database.write(change)


def delete(connection: sqlite3.Connection, player: str) -> None:
    """Delete all that the player has. A note stays, so that no other copy of the game adds them again."""
    connection.execute("DELETE FROM players WHERE id = ?", (player,))
    for table in _tables_by_player(connection):
        connection.execute(f"DELETE FROM {table} WHERE player = ?", (player,))
    connection.execute("DELETE FROM state WHERE key = ?", (_naming(player),))
    state.put(connection, _alias(player), "")


def absorb(connection: sqlite3.Connection, keep: str, other: str) -> None:
    """Give one player all that another has stored, and delete that one. The caller picks the rating."""
    for part in (achievements, first_moves, move_cards, training, days):
        part.share(connection, keep, other)
    checksums.change_rounds(connection, "player", other, keep)
    for table in _tables_by_player(connection):
        connection.execute(f"UPDATE OR IGNORE {table} SET player = ? WHERE player = ?", (keep, other))
    delete(connection, other)
    connection.execute("UPDATE state SET value = ? WHERE value = ?", (keep, other))
    state.put(connection, _alias(other), keep)
    days.recount(connection, keep)
    recount_play_rating(connection, keep)


def recount_play_rating(connection: sqlite3.Connection, player: str) -> None:
    if (rating := play_ratings.recounted(connection, player)) and _stored(connection, player):
        save(connection, Player(player, play_rating=rating), "play_rating", "play_deviation")


def find_with_damaged_id(connection: sqlite3.Connection, player: str) -> str | None:
    """What this player's id has been damaged into, if it has."""
    word = checksums.of_player(to_row(Player(player))).split()[0]
    for *row, sums in connection.execute(f"{_SELECT} WHERE checksums LIKE ?", (f"{word}%",)).fetchall():
        if "id" in checksums.damaged_columns(row, sums) and not _stored(connection, player):
            return str(row[0])
    return None


def mend_id(connection: sqlite3.Connection, damaged: str, player: str) -> None:
    """Give a player their id back, with what was played under the damaged one."""
    connection.execute("UPDATE players SET id = ? WHERE id = ?", (player, damaged))
    absorb(connection, player, damaged)


def revive(connection: sqlite3.Connection, player: Player) -> None:
    """Store the player whole, even if they were deleted or their row is damaged."""
    connection.execute("DELETE FROM state WHERE key = ?", (_alias(player.id),))
    save(connection, player, *COLUMNS)


def save(connection: sqlite3.Connection, player: Player, *columns: str) -> None:
    """Add the player, or update only these columns: another copy of the game may have changed the rest.

    For that reason too, a name that another player has by now gets a number.
    """
    if successor(connection, player.id) is not None:
        return
    stored = _stored(connection, player.id)
    if player.name and (not stored or "name" in columns):
        others = connection.execute("SELECT name FROM players WHERE id != ?", (player.id,))
        player = player._replace(name=unlike(player.name, (str(name) for (name,) in others)))
    row = to_row(player)
    if not stored:
        marks = ", ".join("?" * (len(row) + 1))
        connection.execute(f"INSERT INTO players VALUES ({marks})", (*row, checksums.of_player(row)))
    elif columns:
        new = dict(zip(COLUMNS, row, strict=True))
        sums = checksums.of_player(row, stored[-1] or checksums.of_player(stored[:-1]), columns)
        updates = ", ".join(f"{column} = ?" for column in (*columns, "checksums"))
        connection.execute(
            f"UPDATE players SET {updates} WHERE id = ?", (*map(new.get, columns), sums, player.id)
        )


def erase_name(connection: sqlite3.Connection, player: str, name: str) -> None:
    """If the player has this name, they are called `?` from now on, and keep all else."""
    if same_name(stored_name(connection, player), name):
        save(connection, Player(player, "?"), "name")


def take_back_ratings(connection: sqlite3.Connection, after: Player, before: Player) -> None:
    """Put the earlier ratings back, unless another copy of the game has moved them on since."""
    stored, row = _stored(connection, after.id), to_row(after)
    if stored and all(stored[at] == row[at] for at in map(COLUMNS.index, RATING_COLUMNS)):
        save(connection, before, *RATING_COLUMNS)


def latest_rating(connection: sqlite3.Connection, player: Player) -> Rating:
    """The rating after their last sound rated round; without one, the rating that they have."""
    selection = f"WHERE player = ? AND rated {_LATEST}"
    for row in sound_rounds.within(connection, ("rating_after", "deviation"), selection, player.id):
        with suppress(BadDataError):
            return rating_from(*row)
    return player.rating


def rating_weight(connection: sqlite3.Connection, player: Player, now_ms: int) -> tuple[bool, int]:
    """What decides between two ratings for one person: a settled one holds, then the later earned.

    A time that is still to come says nothing.
    """
    query = """SELECT CAST(max(played_ms) AS INTEGER) FROM rounds
        WHERE player = ? AND rated AND rating_after = ? AND played_ms <= ?"""
    played_ms = connection.execute(query, (player.id, player.rating.value, now_ms)).fetchone()[0]
    return not player.rating.provisional, int(played_ms or 0)
