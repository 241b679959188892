"""Writing lines into a deck's draft."""

import sqlite3
from collections.abc import Callable, Iterator

import chess

from game.logic.lines.line import Line
from game.logic.message import message
from game.storage import deck_lines
from game.storage.decks import DeckError

MAX_LINES, MAX_MEGABYTES = 100_000, 200
_COLUMNS = ", ".join(("key", *deck_lines.COLUMNS))
_SIZE = "length(moves) + length(comments)"
_MIGRATION = (
    "PRAGMA user_version = 2",
    "ALTER TABLE deck ADD COLUMN lines INTEGER",
    "ALTER TABLE deck ADD COLUMN answers INTEGER",
    """CREATE TABLE lines (place INTEGER PRIMARY KEY, key INTEGER UNIQUE,
        origin TEXT, chapter TEXT, side TEXT, fen TEXT, chess960 INTEGER, moves TEXT, comments TEXT)""",
    "CREATE TABLE answers (position INTEGER, move TEXT, line INTEGER, UNIQUE (position, move))",
)
"""From version 1. A deck takes this step with its first line; earlier releases can still read the others."""


def _key(line: Line) -> int:
    import hashlib

    text = "\n".join((line.chapter, line.fen, *line.moves))
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest(), signed=True)


def _file_name(origin: str) -> str:
    return origin.partition("/")[2]


class LineWriter:
    """The lines of a `DeckWriter`. An origin is a mark of a file's folder, a slash and the file's name."""

    def __init__(self, connect: Callable[[], sqlite3.Connection]) -> None:
        self._connect = connect
        self.added = self.removed = 0
        self.unindexed = False
        self._count = self._size = 0
        self._given: dict[int, None] = {}
        """The keys of the lines that were put, in their order."""
        self._sides: dict[tuple[str, str], chess.Color] | None = None
        self._met: set[str] = set()
        """The origins that had one of them."""

    def _connection(self) -> sqlite3.Connection:
        connection = self._connect()
        if not self.unindexed:
            self.unindexed = True
            if connection.execute("PRAGMA user_version").fetchone()[0] == 1:
                for statement in _MIGRATION:
                    connection.execute(statement)
            totals = f"SELECT count(*), total({_SIZE}) FROM lines"
            self._count, self._size = connection.execute(totals).fetchone()
        return connection

    def put(self, origin: str, line: Line, replace: bool = False) -> None:
        """Add a line. With `replace`, its comments and side replace those of the same line in the deck."""
        connection, key = self._connection(), _key(line)
        if key in self._given:
            return
        self._given[key], row = None, (key, *deck_lines.to_row(origin, line))
        if earlier := connection.execute("SELECT origin FROM lines WHERE key = ?", (key,)).fetchone():
            self._met.add(earlier[0])
            if not replace:
                return
        else:
            self.added += 1
            self._size += len(str(row[-2])) + len(str(row[-1]))
        if self._count + self.added > MAX_LINES or self._size > MAX_MEGABYTES * 10**6:
            raise DeckError(message("import.too_many_lines", n=MAX_LINES, megabytes=MAX_MEGABYTES))
        connection.execute(f"INSERT OR REPLACE INTO lines ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)

    def earlier_side(self, origin: str, chapter: str) -> chess.Color | None:
        """The side that this file's chapter had before the present import, if it had only one."""
        connection = self._connection()
        if self._sides is None:
            query = "SELECT origin, chapter, side FROM lines GROUP BY 1, 2 HAVING min(side) = max(side)"
            rows = connection.execute(query).fetchall()
            self._sides = {(_file_name(str(row[0])), row[1]): row[2] == "white" for row in rows}
        return self._sides.get((_file_name(origin), chapter)) if origin else None

    def turn(self, chapter: str, side: chess.Color) -> None:
        query = "UPDATE lines SET side = ? WHERE chapter = ?"
        self._connection().execute(query, (chess.COLOR_NAMES[side], chapter))

    def drop_the_rest_of(self, origin: str) -> None:
        """Remove the lines that this file has lost. In another folder, it is the same if it shares one."""
        connection = self._connection()
        for same in {origin, *(met for met in self._met if _file_name(met) == _file_name(origin))}:
            keys = connection.execute("SELECT key FROM lines WHERE origin = ?", (same,)).fetchall()
            gone = [row for row in keys if row[0] not in self._given]
            connection.executemany("DELETE FROM lines WHERE key = ?", gone)
            self.removed += len(gone)

    def index(self) -> Iterator[None]:
        """Number the lines without gaps and list their answers, a line a step."""
        if not self.unindexed:
            return
        connection, before = self._connection(), None
        connection.execute("DELETE FROM answers")
        places = connection.execute("SELECT place FROM lines ORDER BY place").fetchall()
        for index, place in enumerate(places):
            _, line = deck_lines.from_row(
                connection.execute(f"{deck_lines.SELECT} WHERE place = ?", place).fetchone()
            )
            connection.execute("UPDATE lines SET place = ? WHERE place = ?", (index + 1, *place))
            start = line.shared_with(before) if before and before.side == line.side else 0
            answers = [(*answer, index) for _, answer in line.answers(start)]
            connection.executemany("INSERT OR IGNORE INTO answers VALUES (?, ?, ?)", answers)
            before = line
            yield
        connection.execute(
            "UPDATE deck SET lines = ?, answers = (SELECT count(*) FROM answers)", (len(places),)
        )
        self.unindexed = False
