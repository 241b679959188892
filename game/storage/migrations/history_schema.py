"""The history database's tables, as the steps that build them. A released step never changes."""

import os
import re
import sqlite3
from collections.abc import Callable
from pathlib import Path

from game.storage.checks import MAX_MS
from game.storage.files.sqlite_file import transaction
from game.storage.history import checksums, round_decks, rules_format
from game.storage.migrations import early_rules

APPLICATION_ID = 0x43684D6D


def _spell_out_rules(connection: sqlite3.Connection) -> None:
    kinds = "SELECT DISTINCT mode, rated, board, as_list FROM rounds WHERE rules IS NULL"
    for kind in connection.execute(kinds).fetchall():
        rules = early_rules.of_earlier_round(*kind)
        connection.execute(
            """UPDATE rounds SET rules = ?, analysed = ?, is_review = ?
                WHERE mode IS ? AND rated IS ? AND board IS ? AND as_list IS ?""",
            (rules_format.encode(rules), rules.analysed, rules.is_review, *kind),
        )


def _number_the_turns(connection: sqlite3.Connection) -> None:
    """Number each player's rounds in the order in which they were stored."""
    last: dict[object, int] = {}
    turns = []
    for row, player, played_ms in connection.execute(
        "SELECT rowid, player, played_ms FROM rounds ORDER BY rowid"
    ):
        last[player] = max(
            last.get(player, 0) + 1, played_ms if isinstance(played_ms, int) and played_ms < MAX_MS else 0
        )
        turns.append((last[player], row))
    connection.executemany("UPDATE rounds SET turn_ms = ? WHERE rowid = ?", turns)


def _name_the_decks(connection: sqlite3.Connection) -> None:
    if file := connection.execute("SELECT CAST(file AS BLOB) FROM pragma_database_list").fetchone()[0]:
        found = round_decks.likely_decks(connection, Path(os.fsdecode(file)).parent)
        connection.executemany("UPDATE rounds SET deck = ? WHERE rowid = ?", found)


def _part_meter_from_credits(connection: sqlite3.Connection) -> None:
    """Store the meter apart, named after the last visit, so that two copies of a folder count once."""
    for (value,) in connection.execute("SELECT value FROM state WHERE key = 'kiosk coins'").fetchall():
        if stored := re.fullmatch(r"(\d{1,15}) (\d{1,15})", str(value)):
            last = connection.execute("SELECT id FROM visits ORDER BY rowid DESC LIMIT 1").fetchone()
            run = f"{last[0] if last else os.urandom(12).hex()}-{stored[1]}"
            connection.execute("INSERT INTO takings VALUES (?, '', ?, 0)", (run, int(stored[1])))
            connection.execute("REPLACE INTO state VALUES ('kiosk credits', ?)", (f"{stored[2]} 0 0",))
    connection.execute("DELETE FROM state WHERE key = 'kiosk coins'")


MIGRATIONS: tuple[tuple[str | Callable[[sqlite3.Connection], None], ...], ...] = (
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        "CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT)",
        """CREATE TABLE players (
            id TEXT PRIMARY KEY, name TEXT, rating REAL, deviation REAL, streak INTEGER, settings TEXT)""",
        """CREATE TABLE rounds (
            id TEXT UNIQUE, player TEXT, played_ms INTEGER, day TEXT, mode TEXT, position TEXT, attempt TEXT,
            seconds INTEGER, rated INTEGER, board TEXT, as_list INTEGER, source TEXT, abandoned INTEGER,
            pieces INTEGER, accuracy INTEGER, study_ms INTEGER, solve_ms INTEGER,
            rating_before REAL, rating_after REAL, deviation REAL, actions TEXT)""",
        "CREATE INDEX rounds_by_player ON rounds (player, played_ms)",
        "CREATE TABLE outbox (id TEXT PRIMARY KEY, player TEXT, name TEXT, played_ms INTEGER, entry TEXT)",
        "CREATE INDEX outbox_named ON outbox (name) WHERE name != ''",
    ),
    (
        # One row a player and day, so that totals and streaks need no pass over all rounds.
        """CREATE TABLE days (
            player TEXT, day TEXT, rounds INTEGER, last_ms INTEGER, rating REAL, deviation REAL,
            PRIMARY KEY (player, day))""",
        """INSERT INTO days SELECT player, day, sum(NOT abandoned), max(played_ms), rating_after, deviation
            FROM rounds GROUP BY player, day""",
    ),
    (
        "ALTER TABLE rounds ADD COLUMN utc_offset INTEGER",
        "ALTER TABLE days ADD COLUMN utc_offset INTEGER",
        "CREATE INDEX rounds_by_rating ON rounds (player, rating_after) WHERE rated",
        "CREATE INDEX perfect_rounds ON rounds (player, pieces) WHERE rated AND accuracy = 100",
        "CREATE INDEX review_rounds ON rounds (player, day) WHERE mode = 'review'",
        """CREATE TABLE cards (
            player TEXT, position TEXT, seconds INTEGER, stability REAL, difficulty REAL, seen TEXT, due TEXT,
            PRIMARY KEY (player, position))""",
        "CREATE TABLE dailies (player TEXT, day TEXT, round TEXT, PRIMARY KEY (player, day))",
    ),
    (
        "ALTER TABLE days ADD COLUMN excused INTEGER DEFAULT 0",
        "CREATE TABLE places (player TEXT, pile TEXT, place INTEGER, PRIMARY KEY (player, pile))",
        "CREATE TABLE tests (id TEXT PRIMARY KEY, player TEXT, played_ms INTEGER, play REAL, scattered REAL)",
    ),
    (
        # `rules` takes the place of `board` and `as_list`. The other two repeat a rule, for queries.
        "ALTER TABLE rounds ADD COLUMN rules TEXT",
        "ALTER TABLE rounds ADD COLUMN analysed INTEGER",
        "ALTER TABLE rounds ADD COLUMN is_review INTEGER",
        _spell_out_rules,
        "UPDATE rounds SET board = NULL, as_list = NULL",
        "DROP INDEX review_rounds",
        "CREATE INDEX review_rounds ON rounds (player, day) WHERE is_review",
        # `turn_ms` is the time of play, or just after the round before if the clock says otherwise.
        "ALTER TABLE rounds ADD COLUMN turn_ms INTEGER",
        _number_the_turns,
        "DROP INDEX rounds_by_player",
        "CREATE INDEX rounds_by_player ON rounds (player, turn_ms)",
        "CREATE INDEX rounds_in_turn ON rounds (turn_ms)",
        """CREATE INDEX rounds_with_depth ON rounds (player, turn_ms) WHERE instr(rules, '"depth"')""",
        "CREATE TABLE achievements (player TEXT, name TEXT, value INTEGER, PRIMARY KEY (player, name))",
        """CREATE TABLE move_cards (
            player TEXT, position INTEGER, move TEXT, learnt TEXT, stability REAL, difficulty REAL, seen TEXT,
            due TEXT, PRIMARY KEY (player, position, move))""",
        "ALTER TABLE rounds ADD COLUMN deck TEXT DEFAULT ''",
        _name_the_decks,
        "ALTER TABLE players ADD COLUMN play_rating REAL DEFAULT 1000.0",
        "ALTER TABLE players ADD COLUMN play_deviation REAL DEFAULT 500.0",
        "ALTER TABLE rounds ADD COLUMN play_before REAL",
        "ALTER TABLE rounds ADD COLUMN play_after REAL",
        "ALTER TABLE cards ADD COLUMN own INTEGER DEFAULT 0",
        "ALTER TABLE cards ADD COLUMN deck TEXT DEFAULT ''",
        "ALTER TABLE cards ADD COLUMN source TEXT DEFAULT ''",
        round_decks.mark_own_cards,
        """CREATE TABLE visits (
            id TEXT PRIMARY KEY, started_ms INTEGER, utc_offset INTEGER, seconds INTEGER, language TEXT,
            mode TEXT, completed INTEGER, day TEXT)""",
        "CREATE INDEX visits_by_day ON visits (day)",
    ),
    (
        "ALTER TABLE rounds ADD COLUMN checksum INTEGER",
        "ALTER TABLE players ADD COLUMN checksums TEXT",
        checksums.add_to_all,
        "DROP INDEX perfect_rounds",
        "CREATE INDEX perfect_rounds ON rounds (player, pieces) WHERE analysed AND accuracy = 100",
        "CREATE TABLE removals (entry TEXT PRIMARY KEY)",
        "CREATE TABLE takings (run TEXT, day TEXT, coins INTEGER, service INTEGER, PRIMARY KEY (run, day))",
        _part_meter_from_credits,
        "CREATE INDEX moves_by_due ON move_cards (player, due)",
        "CREATE INDEX moves_by_seen ON move_cards (player, seen)",
        "ALTER TABLE cards ADD COLUMN tactic TEXT DEFAULT ''",
        "CREATE TABLE groups (id TEXT PRIMARY KEY, name TEXT, archived INTEGER)",
        "CREATE TABLE members (player TEXT, group_id TEXT, role TEXT, PRIMARY KEY (player, group_id))",
        """CREATE TABLE tasks (
            id TEXT PRIMARY KEY, group_id TEXT, subject TEXT, day TEXT, deck TEXT, first INTEGER,
            last INTEGER, seconds INTEGER, steps TEXT)""",
        """CREATE TABLE first_moves (
            player TEXT, position INTEGER, move TEXT, correct INTEGER, played_ms INTEGER,
            PRIMARY KEY (player, position, move))""",
        "CREATE INDEX rounds_by_position ON rounds (player, position) WHERE NOT rated",
        """CREATE INDEX rounds_of_levels ON rounds (player) WHERE instr(rules, '"level"')""",
        "CREATE TABLE duels (player TEXT, id TEXT, won INTEGER, pieces INTEGER, PRIMARY KEY (player, id))",
        "CREATE TABLE claims (player TEXT PRIMARY KEY, device TEXT, pieces INTEGER, seconds INTEGER)",
    ),
)
VERSION = len(MIGRATIONS)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection, target: int = VERSION) -> None:
    if version_of(connection) >= target:
        return
    with transaction(connection):
        for statements in MIGRATIONS[version_of(connection) : target]:
            for statement in statements:
                if isinstance(statement, str):
                    connection.execute(statement)
                else:
                    statement(connection)
        connection.execute(f"PRAGMA user_version = {target}")


def layout(connection: sqlite3.Connection) -> dict[str, list[str]]:
    """Each table with its columns."""
    tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    columns = "SELECT name FROM pragma_table_info(?)"
    return {table: [row[0] for row in connection.execute(columns, (table,))] for (table,) in tables}
