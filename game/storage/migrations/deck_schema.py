"""The step that lets a deck's file hold lines."""

TO_VERSION_2 = (
    "PRAGMA user_version = 2",
    "ALTER TABLE deck ADD COLUMN lines INTEGER",
    "ALTER TABLE deck ADD COLUMN answers INTEGER",
    """CREATE TABLE lines (place INTEGER PRIMARY KEY, key INTEGER UNIQUE,
        origin TEXT, chapter TEXT, side TEXT, fen TEXT, chess960 INTEGER, moves TEXT, comments TEXT)""",
    "CREATE TABLE answers (position INTEGER, move TEXT, line INTEGER, UNIQUE (position, move))",
)
"""From version 1. A deck takes this step with its first line; earlier releases can still read the others."""
