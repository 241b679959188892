"""Writing a deck: it is built aside, and then moved into place whole."""

import os
import shutil
import sqlite3
import time
from collections import deque
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from game.logic.message import Message, message
from game.logic.position.fen import count_pieces
from game.logic.position.puzzle import Puzzle
from game.logic.position.sourced import Sourced, with_later_source
from game.storage.checks import BadDataError
from game.storage.decks import deck_puzzles
from game.storage.decks.deck_positions import insert, place_of
from game.storage.decks.decks import APPLICATION_ID, DeckError, damaged, deck_path, load, saving, sourced
from game.storage.decks.line_writer import LineWriter
from game.storage.files.files import move_into_place
from game.storage.files.privacy import create_file, create_folder
from game.storage.files.sqlite_file import connect
from game.storage.migrations import deck_schema

MAX_POSITIONS = 10_000_000
MOST_REORDERED = 100_000
_STALE_DRAFT_SECONDS = 86_400
_SCHEMA = f"""
    PRAGMA application_id = {APPLICATION_ID};
    PRAGMA user_version = 1;
    CREATE TABLE deck (name TEXT);
    CREATE TABLE counts (pieces INTEGER PRIMARY KEY, positions INTEGER);
    CREATE TABLE positions (
        place INTEGER PRIMARY KEY, board INTEGER UNIQUE, pieces INTEGER, fen TEXT, source TEXT);
    CREATE INDEX positions_by_pieces ON positions (pieces);
"""


class DeckWriter:
    """Adds to a draft of the deck. Nothing changes before `commit`, and `close` throws the draft away."""

    def __init__(self, folder: Path, name: str, afresh: bool = False) -> None:
        """With `afresh`, the deck's present file is ignored, and must be gone before `commit`."""
        self._path = deck_path(folder, name)
        earlier = load(self._path) if self._path.exists() and not afresh else None
        self.name = earlier.name if earlier else name
        self.added = 0
        self._amended = self._has_puzzles = False
        self._is_new = not earlier
        self._lines = LineWriter(lambda: self._connection or self._start())
        self._counts = dict(earlier.counts) if earlier else {}
        self._had = sum(self._counts.values())
        self._room = MAX_POSITIONS - self._had
        self._given: dict[int, None] = {}
        """The places of the positions that were given to a deck with earlier ones, in their order."""
        self._given_puzzles: dict[int, None] = {}
        self._stamp = None if afresh else self._file_stamp()
        self._draft = self._path.with_name(f"{self._path.stem}.{os.urandom(4).hex()}.draft")
        self._connection: sqlite3.Connection | None = None

    def add(self, position: Sourced) -> None:
        """Add a position, or else its comment if the deck has the same pieces and the same side to move."""
        try:
            connection = self._connection or self._start()
            if known := place_of(connection, position.fen):
                self._amend(connection, known, position)
            place = known or insert(connection, position)
        except (sqlite3.Error, OSError):
            raise DeckError(Message("common.not_saved")) from None
        if 0 < self._had <= MOST_REORDERED and len(self._given) <= 2 * MOST_REORDERED:
            self._given[place] = None
        if not known:
            self.added += 1
            pieces = count_pieces(position.fen)
            self._counts[pieces] = self._counts.get(pieces, 0) + 1
            if self.added > self._room:
                raise DeckError(message("import.too_many", n=MAX_POSITIONS))

    def _amend(self, connection: sqlite3.Connection, place: int, position: Sourced) -> None:
        if not position.source:
            return
        row = connection.execute("SELECT fen, source FROM positions WHERE place = ?", (place,)).fetchone()
        with suppress(BadDataError):
            if row != position and (both := with_later_source(sourced(row), position)) != row:
                connection.execute("UPDATE positions SET fen = ?, source = ? WHERE place = ?", (*both, place))
                self._amended = True

    def follow_given_order(self) -> None:
        """If most of the deck was given again, that was its own file, whose present order it then takes."""
        given = list(self._given)
        if 2 * (len(given) - self.added) <= self._had or len(given) > 2 * MOST_REORDERED:
            return
        for table, places in (("positions", given), ("puzzles", list(self._given_puzzles))):
            if moves := [(-new, old) for new, old in zip(sorted(places), places, strict=True) if new != old]:
                self._amended = True
                with saving():
                    connection = self._connection or self._start()
                    connection.executemany(f"UPDATE {table} SET place = ? WHERE place = ?", moves)
                    connection.execute(f"UPDATE {table} SET place = -place WHERE place < 0")

    def add_puzzle(self, puzzle: Puzzle, update: bool = False) -> None:
        """Keep a solution. With `update`, it replaces the one that the deck has for its position."""
        with saving():
            connection = self._connection or self._start()
            if not self._has_puzzles:
                deck_schema.upgrade(connection)
            self._amended = self._has_puzzles = True
            deck_puzzles.put(connection, puzzle, update)
            if 0 < len(self._given) <= 2 * MOST_REORDERED:
                self._given_puzzles[deck_puzzles.place_of(connection, puzzle)] = None

    @contextmanager
    def lines(self) -> Iterator[LineWriter]:
        self._amended = True
        try:
            with saving():
                yield self._lines
        except BadDataError:
            raise damaged(self._path) from None

    def commit(self) -> None:
        if self._lines.unindexed:
            with self.lines() as lines:
                deque(lines.index(), maxlen=0)
        if not (self.added or self._amended):
            return
        if self._file_stamp() != self._stamp:
            raise DeckError(Message("import.changed"))
        with saving():
            connection = self._connection or self._start()
            connection.executemany("INSERT OR REPLACE INTO counts VALUES (?, ?)", self._counts.items())
            self.pause()
            move_into_place(self._draft, self._path)

    def pause(self) -> None:
        """Close the draft's file until the next `add`, so that many writers need few open files."""
        if connection := self._connection:
            self._connection = None
            with saving(), closing(connection):
                connection.execute("COMMIT")

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        with suppress(OSError):
            self._draft.unlink(missing_ok=True)

    def _file_stamp(self) -> int | None:
        return self._path.stat().st_mtime_ns if self._path.exists() else None

    def _start(self) -> sqlite3.Connection:
        is_new = not self._draft.exists()
        if is_new:
            self._prepare_draft()
        self._connection = connection = connect(self._draft)
        connection.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;")
        if is_new and self._is_new:
            connection.executescript(_SCHEMA)
            connection.execute("INSERT INTO deck VALUES (?)", (self.name,))
        connection.execute("BEGIN")
        return connection

    def _prepare_draft(self) -> None:
        create_folder(self._path.parent.parent)
        create_folder(self._path.parent)
        for draft in self._path.parent.glob("*.draft"):
            if abs(time.time() - draft.stat().st_mtime) > _STALE_DRAFT_SECONDS:
                draft.unlink()
        create_file(self._draft)
        if not self._is_new:
            shutil.copyfile(self._path, self._draft)
