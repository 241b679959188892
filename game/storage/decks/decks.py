"""A deck's file, which is one small SQLite database: naming, opening, checking and listing it."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.logic import hashing
from game.logic.message import Message, MessageError, message
from game.logic.players.names import plain_line
from game.logic.players.player import Settings
from game.logic.position.fen import board_field
from game.logic.position.sourced import MAX_SOURCE_LENGTH, Sourced
from game.storage import checks
from game.storage.checks import BadDataError, NewerVersionError
from game.storage.files.sqlite_file import FULL_CHECK_BYTES, check_structure, checked_version, connect

APPLICATION_ID, VERSION = 0x43684D64, 3
MAX_NAME_LENGTH = 60
LISTING_CHECK_BYTES = 32_768
"""A listing checks a deck whole up to this size, about 80 positions. A larger one is checked as read."""
MOST_REMEMBERED = 4096
"""How many states of deck files are kept in memory."""
_FEW_ANSWERS = 500
"""So many are read about as fast as their file is opened."""
_ROWS_A_READ = 2000
_COARSEST_FILE_TIME = 2
"""Seconds, on FAT."""
_TOTALS = {
    1: "SELECT 0, 0, 0, 0",
    2: "SELECT max(lines), (SELECT count(DISTINCT position) FROM answers), 0, 0 FROM deck",
    3: """SELECT max(lines), max(answers), ifnull(max(depth), 0), (SELECT ifnull(max(place), 0) FROM puzzles)
        FROM deck""",
}
"""The last fields of a `Deck`, in each version."""
SELECT = "SELECT fen, source, board, place FROM positions"
Item = TypeVar("Item")


class DeckError(MessageError):
    """A deck cannot be read, written or imported."""


class DeckGoneError(DeckError):
    """The deck is no longer the one that was loaded, as when another copy of the game has removed it."""

    def __init__(self) -> None:
        super().__init__(Message("notice.deck_gone"))


def damaged(path: Path) -> DeckError:
    return DeckError(message("notice.deck_damaged", file=path.name))


class Deck(NamedTuple):
    """A deck's name and file, and how much it holds."""

    name: str
    path: Path
    counts: dict[int, int]
    """Positions for each number of pieces. A deck of lines may have none."""
    lines: int = 0
    answers: int = 0
    """The different moves that its lines have the player find."""
    depth: int = 0
    """How many of the player's moves are asked in each line. With 0, all are."""
    puzzles: int = 0
    first_lines: Mapping[tuple[int, str], int] = {}
    """If those are few: each with the index of the first line that plays it."""

    def sizes_in(self, settings: Settings) -> tuple[int, int]:
        """The fewest and the most pieces to play. The settings' filter belongs to the deck that they name."""
        if settings.deck == self.name and settings.deck_most:
            return settings.deck_fewest, settings.deck_most
        return min(self.counts, default=1), max(self.counts, default=1)

    def filtered(self, settings: Settings) -> "Deck":
        """Counting only the sizes to play. A filter that lets nothing through is passed over."""
        low, high = self.sizes_in(settings)
        counts = {pieces: count for pieces, count in self.counts.items() if low <= pieces <= high}
        return self._replace(counts=counts or self.counts)

    def size(self, low: int = 1, high: int = 64) -> int:
        return sum(positions for pieces, positions in self.counts.items() if low <= pieces <= high)


def deck_path(folder: Path, name: str) -> Path:
    """The deck's file. Its name is a hash, since a deck's name may not be a valid file name."""
    return folder / "decks" / f"{hashing.sha256(name.casefold().encode()).hexdigest()[:16]}.sqlite3"


def key_of(text: str) -> int:
    """A hash that a row is found by, and that shows whether the row is still what was stored."""
    return int.from_bytes(hashing.blake2b(text.encode(), digest_size=8).digest(), signed=True)


@lru_cache(maxsize=1)
def board_key(fen: str) -> int:
    """What a deck finds a placement by. With both sides to move, the second has this key's complement."""
    return key_of(board_field(fen))


def deck_name(text: str) -> str:
    return plain_line(text, MAX_NAME_LENGTH).strip()


def checked_name(value: object) -> str:
    return checks.text(value, "a deck's name", MAX_NAME_LENGTH)


@contextmanager
def saving() -> Iterator[None]:
    """In here, a fault of the disk is a `DeckError`."""
    try:
        yield
    except (sqlite3.Error, OSError):
        raise DeckError(Message("common.not_saved")) from None


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        path.stat()
        with closing(connect(path)) as connection:
            connection.execute("PRAGMA query_only = ON")
            version_in(connection)
            yield connection
    except FileNotFoundError:
        raise DeckGoneError from None
    except NewerVersionError:
        raise DeckError(message("notice.deck_newer", file=path.name)) from None
    except (sqlite3.Error, BadDataError, UnicodeDecodeError, OSError):
        raise damaged(path) from None


@contextmanager
def reading_deck(deck: Deck) -> Iterator[sqlite3.Connection]:
    try:
        with reading(deck.path) as connection:
            yield connection
    except DeckError:
        raise why_unread(deck) from None


def why_unread(deck: Deck) -> DeckError:
    """What is missing from a deck that has changed since it was loaded is no damage."""
    try:
        now = load(deck.path)
    except DeckError as error:
        return error
    has_positions = all(now.counts.get(n, 0) >= had for n, had in deck.counts.items())
    has_it_all = has_positions and now.lines >= deck.lines and now.puzzles >= deck.puzzles
    return damaged(deck.path) if has_it_all else DeckGoneError()


def name_in(connection: sqlite3.Connection) -> str:
    return checked_name(connection.execute("SELECT max(name) FROM deck").fetchone()[0])


def version_in(connection: sqlite3.Connection) -> int:
    return checked_version(connection, APPLICATION_ID, VERSION)


def stamp(path: Path) -> tuple[int, ...]:
    """A value that changes whenever the deck's file does."""
    try:
        status = path.stat()
    except OSError as error:
        raise DeckGoneError() if isinstance(error, FileNotFoundError) else damaged(path) from None
    # A file that was just written could change again within the same tick of its clock.
    unsettled = time.perf_counter_ns() if abs(time.time() - status.st_mtime) < _COARSEST_FILE_TIME else 0
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns, unsettled


def load(path: Path, full_up_to: int = FULL_CHECK_BYTES) -> Deck:
    """The deck in a file, checked whole up to `full_up_to` bytes. An unchanged file is not read again."""
    return _load(path, stamp(path), full_up_to)


@lru_cache(maxsize=MOST_REMEMBERED)
def _load(path: Path, stamp: tuple[int, ...], full_up_to: int) -> Deck:
    with reading(path) as connection:
        # One lock for all the queries, where each would take its own.
        connection.execute("BEGIN")
        totals = connection.execute(_TOTALS[version_in(connection)]).fetchone()
        lines, answers, depth, puzzles = (checks.whole(total, "a count") for total in totals)
        # Lines are checked as they are read, so that a large repertoire opens as fast as a small one.
        check_structure(connection, path, 0 if lines else full_up_to)
        name = name_in(connection)
        rows = connection.execute("SELECT pieces, positions FROM counts ORDER BY pieces")
        counts = {
            checks.whole(pieces, "pieces", 1, 64): checks.whole(count, "a count", 1) for pieces, count in rows
        }
        if path.stat().st_size <= full_up_to:
            list(map(stored, connection.execute(SELECT)))
        if not (counts or lines):
            raise BadDataError("empty")
        first_lines = _first_lines(connection) if 0 < answers <= _FEW_ANSWERS else {}
        return Deck(name, path, counts, lines, answers, depth, puzzles, first_lines)


def _first_lines(connection: sqlite3.Connection) -> dict[tuple[int, str], int]:
    """Each position's first answer, with the index of its line."""
    rows = connection.execute("SELECT position, move, line FROM answers ORDER BY rowid DESC")
    first = {(position, move): line for position, move, line in {row[0]: row for row in rows}.values()}
    for line in set(first.values()):
        checks.whole(line, "a line's place")
    return first


@lru_cache(maxsize=1)
def _deck_paths(folder: Path, names: tuple[str, ...]) -> Sequence[Path]:
    """Making and hashing a path takes longer than looking at its file."""
    return [folder / "decks" / name for name in sorted(names) if name.endswith(".sqlite3")]


def deck_files(folder: Path, notify: Callable[[Message], None]) -> Sequence[Path]:
    try:
        return _deck_paths(folder, tuple(os.listdir(folder / "decks")))  # noqa: PTH208
    except OSError as error:
        if not isinstance(error, FileNotFoundError) and folder.is_dir():
            notify(message("notice.decks_unreadable", file="decks"))
        return []


def load_all(
    folder: Path, notify: Callable[[Message], None], full_up_to: int = FULL_CHECK_BYTES
) -> list[Deck]:
    """All readable decks. An unreadable one is reported and left where it is."""
    decks = []
    for path in deck_files(folder, notify):
        try:
            decks.append(load(path, full_up_to))
        except DeckGoneError:
            continue
        except DeckError as error:
            notify(error.cause)
    return sorted(decks, key=lambda deck: deck.name.casefold())


def sourced(row: Any) -> Sourced:
    return Sourced(checks.position(row[0]), checks.text(row[1], "a source", MAX_SOURCE_LENGTH))


def stored(row: Any) -> Sourced:
    """The position in a row of `SELECT`."""
    if row is None:
        raise BadDataError("a position is missing")
    position = sourced(row)
    if row[2] not in (key := board_key(position.fen), ~key):
        raise BadDataError("a position does not match its key")
    return position


def rows_of(path: Path, select: str = SELECT) -> Iterator[Any]:
    """The file is closed between reads, so a slow reader keeps nobody from replacing it."""
    query, place = f"{select} WHERE place > ? ORDER BY place LIMIT ?", 0
    while True:
        rows = []
        try:
            with reading(path) as connection:
                for row in connection.execute(query, (place, _ROWS_A_READ)):
                    rows.append(row)
        except DeckError:
            yield from rows
            raise
        yield from rows
        if len(rows) < _ROWS_A_READ:
            return
        place = rows[-1][-1]


def rescued(
    paths: Iterable[Path],
    notify: Callable[[Message], None],
    rows: Callable[[Path], Iterable[Any]],
    convert: Callable[[Any], Item],
) -> Iterator[tuple[str, Item]]:
    """Each of the rows that can be read from these files, with its deck's name. The rest is told of."""
    for path in paths:
        try:
            with reading(path) as connection:
                name = name_in(connection)
            for row in rows(path):
                try:
                    yield name, convert(row)
                except BadDataError:
                    notify(message("notice.deck_partly", deck=name))
        except DeckError as error:
            notify(error.cause)
