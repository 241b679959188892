"""Decks: one small SQLite file each, which is built aside and then moved into place whole."""

import hashlib
import os
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.logic.challenge import MAX_SOURCE_LENGTH, Sourced
from game.logic.message import Message, message
from game.logic.names import plain_line
from game.logic.player import Settings
from game.logic.position import board_field, count_pieces
from game.storage import checks
from game.storage.checks import BadDataError, NewerVersionError
from game.storage.files import move_into_place
from game.storage.sqlite_file import FULL_CHECK_BYTES, check_structure, checked_version, connect

APPLICATION_ID, VERSION = 0x43684D64, 1
MAX_NAME_LENGTH = 60
MAX_POSITIONS = 10_000_000
_STALE_DRAFT_SECONDS = 86_400
_SCHEMA = f"""
    PRAGMA application_id = {APPLICATION_ID};
    PRAGMA user_version = {VERSION};
    CREATE TABLE deck (name TEXT);
    CREATE TABLE counts (pieces INTEGER PRIMARY KEY, positions INTEGER);
    CREATE TABLE positions (
        place INTEGER PRIMARY KEY, board INTEGER UNIQUE, pieces INTEGER, fen TEXT, source TEXT);
    CREATE INDEX positions_by_pieces ON positions (pieces);
"""


class DeckError(Exception):
    def __init__(self, cause: Message) -> None:
        super().__init__(cause.key)
        self.cause = cause


class Deck(NamedTuple):
    name: str
    path: Path
    counts: dict[int, int]
    """Positions for each number of pieces."""

    def sizes_in(self, settings: Settings) -> tuple[int, int]:
        """The fewest and the most pieces to play. The settings' filter belongs to the deck that they name."""
        if settings.deck == self.name and settings.deck_most:
            return settings.deck_fewest, settings.deck_most
        return min(self.counts), max(self.counts)

    def size(self, low: int = 1, high: int = 64) -> int:
        return sum(positions for pieces, positions in self.counts.items() if low <= pieces <= high)


def deck_path(folder: Path, name: str) -> Path:
    """The deck's file. Its name is a hash, since a deck's name may not be a valid file name."""
    return folder / "decks" / f"{hashlib.sha256(name.casefold().encode()).hexdigest()[:16]}.sqlite3"


def deck_name(text: str) -> str:
    return plain_line(text, MAX_NAME_LENGTH).strip()


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        path.stat()
        with closing(connect(path)) as connection:
            connection.execute("PRAGMA query_only = ON")
            checked_version(connection, APPLICATION_ID, VERSION)
            yield connection
    except NewerVersionError:
        raise DeckError(message("notice.deck_newer", file=path.name)) from None
    except (sqlite3.Error, BadDataError, UnicodeDecodeError, FileNotFoundError, PermissionError):
        raise DeckError(message("notice.deck_damaged", file=path.name)) from None


def load(path: Path) -> Deck:
    with _reading(path) as connection:
        check_structure(connection, path)
        name = checks.text(
            connection.execute("SELECT max(name) FROM deck").fetchone()[0], "a name", MAX_NAME_LENGTH
        )
        rows = connection.execute("SELECT pieces, positions FROM counts ORDER BY pieces")
        counts = {
            checks.whole(pieces, "pieces", 1, 64): checks.whole(count, "a count", 1) for pieces, count in rows
        }
        if path.stat().st_size <= FULL_CHECK_BYTES:
            list(map(sourced, connection.execute("SELECT fen, source FROM positions")))
        if not counts:
            raise BadDataError("empty")
        return Deck(name, path, counts)


def load_all(folder: Path, notify: Callable[[Message], None]) -> list[Deck]:
    """All readable decks. An unreadable one is reported and left where it is."""
    decks = []
    for path in (folder / "decks").glob("*.sqlite3"):
        try:
            decks.append(load(path))
        except DeckError as error:
            notify(error.cause)
    return sorted(decks, key=lambda deck: deck.name.casefold())


def sourced(row: Any) -> Sourced:
    if row is None:
        raise BadDataError("a position is missing")
    return Sourced(checks.position(row[0]), checks.text(row[1], "a source", MAX_SOURCE_LENGTH))


def positions(deck: Deck) -> Iterator[Sourced]:
    with _reading(deck.path) as connection:
        yield from map(sourced, connection.execute("SELECT fen, source FROM positions ORDER BY place"))


def following(deck: Deck, low: int, high: int, place: int) -> tuple[Sourced, int]:
    """The first position after this place that passes the filter, and its place. It wraps around."""
    # The plus keeps SQLite from sorting the whole filter by way of the other index.
    query = (
        "SELECT fen, source, place FROM positions WHERE place > ? AND +pieces BETWEEN ? AND ? ORDER BY place"
    )
    with _reading(deck.path) as connection:
        row = (
            connection.execute(query, (place, low, high)).fetchone()
            or connection.execute(query, (0, low, high)).fetchone()
        )
        return sourced(row), row[2]


def nth(deck: Deck, low: int, high: int, index: int) -> Sourced:
    """The position at an index among those that pass the filter, ordered by size and then by place."""
    pieces = low
    while index >= deck.counts.get(pieces, 0) and pieces < high:
        index, pieces = index - deck.counts.get(pieces, 0), pieces + 1
    query = "SELECT fen, source FROM positions WHERE pieces = ? ORDER BY place LIMIT 1 OFFSET ?"
    with _reading(deck.path) as connection:
        return sourced(connection.execute(query, (pieces, index)).fetchone())


class DeckWriter:
    """Adds to a draft of the deck. Nothing changes before `commit`, and `close` throws the draft away."""

    def __init__(self, folder: Path, name: str) -> None:
        self._path = deck_path(folder, name)
        earlier = load(self._path) if self._path.exists() else None
        self.name = earlier.name if earlier else name
        self.added = 0
        self._counts = dict(earlier.counts) if earlier else {}
        self._room = MAX_POSITIONS - sum(self._counts.values())
        self._stamp = self._file_stamp()
        self._draft = self._path.with_name(f"{self._path.stem}.{os.urandom(4).hex()}.draft")
        self._connection: sqlite3.Connection | None = None

    def add(self, position: Sourced) -> None:
        """Add a position, unless the deck already has the same pieces on the same squares."""
        digest = hashlib.blake2b(board_field(position.fen).encode(), digest_size=8).digest()
        pieces = count_pieces(position.fen)
        try:
            added = (self._connection or self._start()).execute(
                "INSERT OR IGNORE INTO positions (board, pieces, fen, source) VALUES (?, ?, ?, ?)",
                (int.from_bytes(digest, signed=True), pieces, *position),
            )
        except (sqlite3.Error, OSError):
            raise DeckError(Message("common.not_saved")) from None
        if added.rowcount:
            self.added += 1
            self._counts[pieces] = self._counts.get(pieces, 0) + 1
            if self.added > self._room:
                raise DeckError(message("import.too_many", n=MAX_POSITIONS))

    def commit(self) -> None:
        if not (self._connection and self.added):
            return
        if self._file_stamp() != self._stamp:
            raise DeckError(Message("import.changed"))
        try:
            self._connection.executemany("INSERT OR REPLACE INTO counts VALUES (?, ?)", self._counts.items())
            self._connection.execute("COMMIT")
            self._connection.close()
            move_into_place(self._draft, self._path)
        except (sqlite3.Error, OSError):
            raise DeckError(Message("common.not_saved")) from None

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        with suppress(OSError):
            self._draft.unlink(missing_ok=True)

    def _file_stamp(self) -> int | None:
        return self._path.stat().st_mtime_ns if self._path.exists() else None

    def _start(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        for draft in self._path.parent.glob("*.draft"):
            if time.time() - draft.stat().st_mtime > _STALE_DRAFT_SECONDS:
                draft.unlink()
        if self._counts:
            shutil.copyfile(self._path, self._draft)
        self._connection = connection = connect(self._draft)
        connection.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;")
        if not self._counts:
            connection.executescript(_SCHEMA)
            connection.execute("INSERT INTO deck VALUES (?)", (self.name,))
        connection.execute("BEGIN")
        return connection
