"""The tables of `shared.sqlite3`, and the step from its first version."""

import sqlite3

from game.logic.shared import FactKind
from game.storage.files.sqlite_file import checked_version, transaction
from game.storage.shared import entry_table, fact_format
from game.storage.shared.fact_format import name_hash
from game.storage.shared.fact_table import of_kind, rewrite

APPLICATION_ID, VERSION = 0x434D5348, 2
_ADDED_IN_2 = (
    "ALTER TABLE corrections ADD COLUMN of_reset TEXT DEFAULT ''",
    "CREATE TABLE to_erase (entry TEXT PRIMARY KEY)",
    "CREATE TABLE rewritten (id TEXT PRIMARY KEY)",
    "CREATE TABLE traces (entry TEXT, name TEXT, player TEXT, everywhere INTEGER)",
)
TABLES = f"""
    CREATE TABLE facts (
        id TEXT PRIMARY KEY, kind TEXT, at INTEGER, body TEXT, understood INTEGER, waiting INTEGER);
    CREATE INDEX waiting ON facts (waiting) WHERE waiting = 1;
    CREATE TABLE undated (id TEXT PRIMARY KEY, local_ms INTEGER, server_ms INTEGER, clock_offset INTEGER);
    CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT);
    {entry_table.TABLES}
    {"; ".join(_ADDED_IN_2)};
"""


def migrate(connection: sqlite3.Connection) -> None:
    with transaction(connection):
        # Another copy of the game may have been quicker.
        if checked_version(connection, APPLICATION_ID, VERSION) == VERSION:
            return
        for statement in (*_ADDED_IN_2, f"PRAGMA user_version = {VERSION}"):
            connection.execute(statement)
        _hash_the_names(connection)
        for fact in of_kind(connection, FactKind.REMOVE_NAME):
            rewrite(connection, fact, fact_format.modern(fact))


def _hash_the_names(connection: sqlite3.Connection) -> None:
    """Hash the names, which version 1 has without case, and queue what it never erased."""
    connection.create_function("name_hash", 1, name_hash)
    connection.execute("UPDATE entries SET folded = name_hash(first_name)")
    connection.execute("UPDATE corrections SET folded = name_hash(name) WHERE name != ''")
    connection.execute("INSERT OR IGNORE INTO to_erase SELECT entry FROM corrections WHERE entry != ''")
