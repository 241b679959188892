"""The steps that let a deck's file hold lines and puzzles."""

import sqlite3

_TO_VERSION_2 = (
    "PRAGMA user_version = 2",
    "ALTER TABLE deck ADD COLUMN lines INTEGER",
    "ALTER TABLE deck ADD COLUMN answers INTEGER",
    """CREATE TABLE lines (place INTEGER PRIMARY KEY, key INTEGER UNIQUE,
        origin TEXT, chapter TEXT, side TEXT, fen TEXT, chess960 INTEGER, moves TEXT, comments TEXT)""",
    "CREATE TABLE answers (position INTEGER, move TEXT, line INTEGER, UNIQUE (position, move))",
)
_TO_VERSION_3 = (
    "PRAGMA user_version = 3",
    "ALTER TABLE deck ADD COLUMN depth INTEGER",
    "ALTER TABLE lines ADD COLUMN glyphs TEXT DEFAULT ''",
    # Not known, which differs from none.
    "UPDATE lines SET glyphs = NULL",
    "ALTER TABLE lines ADD COLUMN shapes TEXT DEFAULT ''",
    "ALTER TABLE lines ADD COLUMN switched_on INTEGER DEFAULT 1",
    "ALTER TABLE lines ADD COLUMN depth INTEGER DEFAULT 0",
    "CREATE TABLE warnings (position INTEGER, move TEXT, line INTEGER, UNIQUE (position, move))",
    """CREATE TABLE puzzles (place INTEGER PRIMARY KEY, key INTEGER UNIQUE,
        fen TEXT, moves TEXT, lead_in INTEGER, source TEXT, checksum INTEGER)""",
    """UPDATE deck SET lines = (SELECT count(*) FROM lines),
        answers = (SELECT count(DISTINCT position) FROM answers)""",
)


def upgrade(connection: sqlite3.Connection) -> None:
    """A draft takes the steps when a line or a puzzle is written. Earlier releases can read other decks."""
    version = connection.execute("PRAGMA user_version").fetchone()[0]
    for step in (_TO_VERSION_2, _TO_VERSION_3)[version - 1 :]:
        for statement in step:
            connection.execute(statement)
