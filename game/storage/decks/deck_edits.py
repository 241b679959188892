"""Changes to a deck's positions. Each is one transaction in its file, so a large deck is not copied."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from game.logic.coach.tasks import position_key
from game.logic.decks.entry import DeckEntry, keys_of
from game.logic.message import message
from game.logic.position.fen import count_pieces
from game.logic.position.puzzle import Puzzle
from game.logic.position.sourced import Sourced
from game.storage.checks import BadDataError
from game.storage.decks import deck_positions, deck_puzzles, decks
from game.storage.decks.decks import DeckError, DeckGoneError
from game.storage.files.files import folder_lock
from game.storage.files.sqlite_file import connect, is_damage, transaction
from game.storage.migrations import deck_schema

ORDERED_PUZZLES = 500
"""So many of a deck's first puzzles are put in the order of its positions."""
ORDER = "order"
"""It stands among the keys of what was edited once a position has been moved."""


def entries(path: Path, skip: int, count: int) -> list[DeckEntry]:
    with decks.reading(path) as connection:
        query = f"{decks.SELECT} ORDER BY place LIMIT ? OFFSET ?"
        positions = list(map(decks.stored, connection.execute(query, (count, skip))))
        puzzles = _puzzles_of(connection, positions)
    return [DeckEntry(*one, puzzles.get(position_key(one.fen), (None,))[0]) for one in positions]


def edited(path: Path) -> dict[str, bool]:
    """The keys of the positions that were changed by hand, each with whether it left the deck."""
    with suppress(DeckError), decks.reading(path) as connection:
        return {key: bool(gone) for key, gone in connection.execute("SELECT position, gone FROM edited")}
    return {}


def _puzzles_of(
    connection: sqlite3.Connection, positions: Sequence[Sourced]
) -> dict[str, tuple[Puzzle, int]]:
    """The puzzles of these positions with their places, by the position's key."""
    if decks.version_in(connection) < 3:
        return {}
    # A puzzle starts at its position, or else a move earlier and has the same source.
    query = f"""{deck_puzzles.SELECT} WHERE fen IN (SELECT value FROM json_each(?))
        OR source IN (SELECT value FROM json_each(?) WHERE value != '') OR place <= {ORDERED_PUZZLES}
        ORDER BY lead_in DESC"""
    fens, sources = [one.fen for one in positions], [one.source for one in positions]
    found: dict[str, tuple[Puzzle, int]] = {}
    for row in connection.execute(query, (json.dumps(fens), json.dumps(sources))):
        puzzle = deck_puzzles.stored(row)
        found |= dict.fromkeys(keys_of(puzzle), (puzzle, row[-1]))
    return found


@contextmanager
def editing(path: Path) -> Iterator["DeckEdit"]:
    """All that is done in here is stored, or none of it."""
    with decks.saving(), folder_lock(path.parent):
        decks.load(path, decks.LISTING_CHECK_BYTES)
        try:
            with closing(connect(path)) as connection, transaction(connection):
                yield DeckEdit(connection)
        except (sqlite3.Error, BadDataError) as error:
            if is_damage(error):
                raise decks.damaged(path) from None
            raise


class DeckEdit:
    """The changes. A position keeps its place, and a deletion leaves a gap, so players' places hold."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def place_of(self, fen: str) -> int | None:
        return deck_positions.place_of(self._connection, fen)

    def index_of(self, place: int) -> int:
        return self._number("SELECT count(*) FROM positions WHERE place < ?", place) or 0

    @property
    def last_place(self) -> int:
        return self._number("SELECT max(place) FROM positions") or 0

    def put(self, earlier: DeckEntry | None, entry: DeckEntry) -> int:
        """Store it where the earlier one is, or else at the end. Returns its place."""
        place = self.place_of(earlier.fen) if earlier else None
        if (twin := self.place_of(entry.fen)) not in (None, place):
            raise DeckError(message("editor.twin", n=self.index_of(twin or 0) + 1))
        if place:
            self._take_out(place)
        place = deck_positions.insert(self._connection, Sourced(entry.fen, entry.source), place)
        self._count(entry.fen, 1)
        self._mark(entry.key, gone=False)
        if entry.puzzle:
            deck_schema.upgrade(self._connection)
            deck_puzzles.put(self._connection, entry.puzzle, update=True)
        self._order_puzzles()
        return place

    def delete(self, entry: DeckEntry) -> None:
        self._take_out(self._held(entry))
        self._order_puzzles()

    def move(self, entry: DeckEntry, step: int) -> list[int]:
        """Swap it with the one before (-1) or after (1). Returns the two places in order, if it moved."""
        place = self._held(entry)
        nearest, side = ("min", ">") if step > 0 else ("max", "<")
        if other := self._number(f"SELECT {nearest}(place) FROM positions WHERE place {side} ?", place):
            swap = ((0, place), (place, other), (other, 0))
            self._connection.executemany("UPDATE positions SET place = ? WHERE place = ?", swap)
            self._mark(ORDER, gone=False)
            self._order_puzzles()
        return sorted((place, other)) if other else []

    def _number(self, query: str, *values: object) -> int | None:
        number: int | None = self._connection.execute(query, values).fetchone()[0]
        return number

    def _held(self, entry: DeckEntry) -> int:
        if not (place := self.place_of(entry.fen)):
            raise DeckGoneError
        return place

    def _take_out(self, place: int) -> None:
        execute = self._connection.execute
        position = decks.sourced(
            execute("SELECT fen, source FROM positions WHERE place = ?", (place,)).fetchone()
        )
        execute("DELETE FROM positions WHERE place = ?", (place,))
        self._count(position.fen, -1)
        self._mark(key := position_key(position.fen), gone=True)
        if found := _puzzles_of(self._connection, [position]).get(key):
            # Puzzles are numbered without gaps, and to renumber a million would take too long.
            execute("DELETE FROM puzzles WHERE place = ?", (found[1],))
            last = "(SELECT max(place) FROM puzzles)"
            execute(f"UPDATE puzzles SET place = ?1 WHERE place = {last} AND place > ?1", (found[1],))

    def _count(self, fen: str, more: int) -> None:
        self._connection.execute(
            "INSERT INTO counts VALUES (?1, ?2) ON CONFLICT DO UPDATE SET positions = positions + ?2",
            (count_pieces(fen), more),
        )
        self._connection.execute("DELETE FROM counts WHERE positions < 1")

    def _mark(self, key: str, gone: bool) -> None:
        """Earlier releases pass over this table, so it needs no new version."""
        self._connection.execute(
            "CREATE TABLE IF NOT EXISTS edited (position TEXT PRIMARY KEY, gone INTEGER)"
        )
        self._connection.execute("REPLACE INTO edited VALUES (?, ?)", (key, gone))

    def _order_puzzles(self) -> None:
        if decks.version_in(self._connection) < 3:
            return
        end = self.last_place + 1

        def turn(row: Sequence[object]) -> int:
            line, lead_in, _ = deck_puzzles.from_row(row)
            return self.place_of(line.part(lead_in, 0).fen) or self.place_of(line.fen) or end

        rows = self._connection.execute(
            f"{deck_puzzles.SELECT} ORDER BY place LIMIT ?", (ORDERED_PUZZLES,)
        ).fetchall()
        moves = [(-new, row[-1]) for new, row in enumerate(sorted(rows, key=turn), 1) if new != row[-1]]
        self._connection.executemany("UPDATE puzzles SET place = ? WHERE place = ?", moves)
        self._connection.execute("UPDATE puzzles SET place = -place WHERE place < 0")
