"""Writing lines into a deck's draft."""

import sqlite3
from bisect import bisect_left
from collections.abc import Callable, Iterator
from itertools import zip_longest

import chess

from game.logic.lines.line import AskedMove, Line, position_key
from game.logic.message import message
from game.storage.decks import deck_lines
from game.storage.decks.decks import DeckError
from game.storage.migrations import deck_schema

MAX_LINES, MAX_MEGABYTES = 100_000, 200
_COLUMNS = ", ".join(("key", *deck_lines.COLUMNS))
_INSERT = f"INSERT OR REPLACE INTO lines ({_COLUMNS}) VALUES (?{', ?' * len(deck_lines.COLUMNS)})"
_SIZE = "length(moves) + length(comments) + length(shapes)"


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
        self._shared: dict[int, tuple[object, ...]] = {}
        """Those of them that the deck has from another origin, each as the row that was put."""
        self._differing = 0
        """How many of these have another side or another comment there."""

    def _connection(self) -> sqlite3.Connection:
        connection = self._connect()
        if not self.unindexed:
            self.unindexed = True
            deck_schema.upgrade(connection)
            totals = f"SELECT count(*), total({_SIZE}) FROM lines"
            self._count, self._size = connection.execute(totals).fetchone()
        return connection

    def put(self, origin: str, line: Line, update: bool = False) -> None:
        """Add a line. With `update`, it replaces the same line from the same origin, but for its switch."""
        connection, key = self._connection(), deck_lines.key(line)
        if key in self._given:
            return
        query = "SELECT origin, side, comments, switched_on FROM lines WHERE key = ?"
        if earlier := connection.execute(query, (key,)).fetchone():
            line = line._replace(on=bool(earlier[3]))
        self._given[key], row = None, (key, *deck_lines.to_row(origin, line))
        if not earlier:
            self.added += 1
            self._size += sum(len(str(cell)) for cell in row[6:10])
        elif not update:
            return
        elif earlier[0] != origin:
            self._shared[key] = row
            self._share(key, line, *earlier[1:3])
            return
        if self._count + self.added > MAX_LINES or self._size > MAX_MEGABYTES * 10**6:
            raise DeckError(message("import.too_many_lines", n=MAX_LINES, megabytes=MAX_MEGABYTES))
        connection.execute(_INSERT, row)

    def _share(self, key: int, line: Line, side: str, comments: str) -> None:
        """Another origin's line loses nothing, and gets the comments, glyphs and arrows that it lacks."""
        pairs = list(zip_longest(str(comments).split("\t"), line.comments, fillvalue=""))
        rewritten = any(old and new and old != new for old, new in pairs)
        self._differing += rewritten or side != chess.COLOR_NAMES[line.side]
        both = "\t".join(old or new for old, new in pairs).rstrip("\t")
        glyphs, shapes = deck_lines.to_row("", line)[7:9]
        query = """UPDATE lines SET comments = ?, glyphs = iif(glyphs != '', glyphs, ?),
            shapes = iif(shapes = '', ?, shapes) WHERE key = ?"""
        self._connection().execute(query, (both, glyphs, shapes, key))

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

    def turn_all(self, side: chess.Color | None) -> None:
        """Without a side, each line takes its other one."""
        query = "UPDATE lines SET side = ifnull(?, iif(side = 'white', 'black', 'white'))"
        self._connection().execute(query, (None if side is None else chess.COLOR_NAMES[side],))

    def switch_line(self, index: int, on: bool) -> None:
        self._connection().execute("UPDATE lines SET switched_on = ? WHERE place = ?", (on, index + 1))

    def switch_chapter(self, chapter: str, on: bool) -> None:
        self._connection().execute("UPDATE lines SET switched_on = ? WHERE chapter = ?", (on, chapter))

    def set_depth(self, depth: int) -> None:
        self._connection().execute("UPDATE deck SET depth = ?", (depth,))

    def drop_the_rest_of(self, origin: str) -> None:
        """Remove the lines that this file has lost. A namesake with just its lines is the file, moved."""
        self._drop(self._keys_from(origin))
        for other in self._namesakes(origin):
            if not self._differing and self._keys_from(other) == self._given.keys():
                self._connection().execute("UPDATE lines SET origin = ? WHERE origin = ?", (origin, other))

    def at_stake(self, origin: str, whole: bool) -> int:
        """How many lines of other origins `replace_others` would remove or overwrite."""
        return self._differing + (len(self._namesakes_keys(origin) - self._given.keys()) if whole else 0)

    def replace_others(self, origin: str, whole: bool) -> None:
        """Take over the shared lines. If the `whole` file was put, the rest of its namesakes' lines go."""
        connection = self._connection()
        if whole:
            self._drop(self._namesakes_keys(origin))
        for key in self._given:
            # Each goes to the end, which leaves them in the file's order.
            if row := self._shared.get(key):
                connection.execute(_INSERT, row)
            else:
                query = "UPDATE lines SET place = (SELECT max(place) + 1 FROM lines) WHERE key = ?"
                connection.execute(query, (key,))

    def _namesakes(self, origin: str) -> list[str]:
        """The files of the same name in other folders."""
        others = self._connection().execute("SELECT DISTINCT origin FROM lines WHERE origin != ?", (origin,))
        return [other for (other,) in others if _file_name(str(other)) == _file_name(origin)]

    def _namesakes_keys(self, origin: str) -> set[int]:
        return {key for other in self._namesakes(origin) for key in self._keys_from(other)}

    def _keys_from(self, origin: str) -> set[int]:
        rows = self._connection().execute("SELECT key FROM lines WHERE origin = ?", (origin,))
        return {key for (key,) in rows}

    def _drop(self, keys: set[int]) -> None:
        """Remove those that were not put. One that has only grown is no loss, and hands on its switch."""
        if not (gone := keys - self._given.keys()):
            return
        connection = self._connection()
        query = "SELECT chapter || char(10) || fen || char(10) || moves || ' ', key, switched_on FROM lines"
        rows = connection.execute(query).fetchall()
        given = sorted(row for row in rows if row[1] in self._given)
        for start, _, on in (row for row in rows if row[1] in gone):
            # The lines that go on from it follow it in this order, and "!" follows the space.
            grown = given[bisect_left(given, (start,)) : bisect_left(given, (start[:-1] + "!",))]
            self.removed += not grown
            if not on:
                switches = [(key,) for _, key, _ in grown]
                connection.executemany("UPDATE lines SET switched_on = 0 WHERE key = ?", switches)
        connection.executemany("DELETE FROM lines WHERE key = ?", [(key,) for key in gone])

    def _line_at(self, index: int) -> Line:
        query = f"{deck_lines.SELECT} WHERE place = ?"
        return deck_lines.from_row(self._connection().execute(query, (index + 1,)).fetchone())[1]

    def _index_up_to_warnings(self, warned: list[int], switched_off: list[int]) -> Iterator[None]:
        """The moves before a warning are asked there if no other line has them, on or off."""
        unwanted: set[AskedMove] = set()
        for index in switched_off:
            unwanted.update(answer for _, answer in self._line_at(index).answers())
            yield
        for index in warned:
            answers = [(*one, index) for _, one in self._line_at(index).answers() if one not in unwanted]
            self._connection().executemany("INSERT OR IGNORE INTO answers VALUES (?, ?, ?)", answers)
            yield

    def index(self) -> Iterator[None]:
        """Number the lines without gaps and list their answers and warnings, a line a step."""
        if not self.unindexed:
            return
        connection, before = self._connection(), None
        connection.execute("DELETE FROM answers")
        connection.execute("DELETE FROM warnings")
        # A deck that was never given a depth takes that of the lines from a backup.
        connection.execute("UPDATE deck SET depth = ifnull(depth, (SELECT nullif(max(depth), 0) FROM lines))")
        connection.execute("UPDATE lines SET depth = (SELECT ifnull(max(depth), 0) FROM deck)")
        places = connection.execute("SELECT place FROM lines ORDER BY place").fetchall()
        warned: list[int] = []
        switched_off: list[int] = []
        for index, place in enumerate(places):
            connection.execute("UPDATE lines SET place = ? WHERE place = ?", (index + 1, *place))
            line = self._line_at(index)
            if (ply := line.warning) is not None:
                warning = (position_key(line.board(ply)), line.moves[ply], index)
                connection.execute("INSERT OR IGNORE INTO warnings VALUES (?, ?, ?)", warning)
                warned += [index] * line.on
            elif line.on:
                start = line.shared_with(before) if before and before.side == line.side else 0
                answers = [(*answer, index) for _, answer in line.answers(start)]
                connection.executemany("INSERT OR IGNORE INTO answers VALUES (?, ?, ?)", answers)
                before = line
            else:
                switched_off.append(index)
            yield
        if warned:
            yield from self._index_up_to_warnings(warned, switched_off)
        connection.execute(
            "UPDATE deck SET lines = ?, answers = (SELECT count(DISTINCT position) FROM answers)",
            (len(places),),
        )
        self.unindexed = False
