"""The ledger: every fact that a joined machine knows, and which of them the server lacks."""

import json
import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.logic.leaderboard.boards import LEADERBOARDS
from game.logic.message import Message, message
from game.logic.shared import Contact, Fact, FactKind
from game.storage import checks
from game.storage.checks import BadDataError, NewerVersionError
from game.storage.files.files import LEDGER_NAME, folder_lock, replacing, set_aside
from game.storage.files.sqlite_file import FAULTS, checked_version, connect, is_damage, transaction
from game.storage.shared import fact_format, ledger_boards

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
    {ledger_boards.TABLES}
    {"; ".join(_ADDED_IN_2)};
"""


class LinkError(Exception):
    """Its text is for the command line and the log, and holds no password; `problem` is for a screen."""

    def __init__(self, text: str, problem: str = "offline") -> None:
        super().__init__(text)
        self.problem = problem


class Cursor(NamedTuple):
    """The last row fetched. Its random token tells it from a row that has taken its place since."""

    place: int = 0
    token: str = ""


class FactPage(NamedTuple):
    facts: list[Fact]
    end: Cursor


class Ledger:
    """The file. The worker and the link take turns at it, and neither holds it while on the network."""

    def __init__(self, folder: Path, notify: Callable[[Message], None]) -> None:
        self._path = folder / LEDGER_NAME
        self._notify = notify
        self._lock = threading.Lock()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Any fault is an OSError. After damage, the next use finds a new ledger."""
        with self._lock:
            try:
                if not self._path.exists():
                    self._create()
                with closing(connect(self._path)) as connection:
                    version = checked_version(connection, APPLICATION_ID, VERSION)
                    # A write that outgrows the cache goes to the disk piecemeal, each piece with a sync.
                    connection.execute("PRAGMA cache_size = -32000")
                    if version < VERSION:
                        _migrate(connection)
                    yield connection
            except NewerVersionError:
                self._notify(message("notice.newer", file=LEDGER_NAME))
                raise OSError(f"{LEDGER_NAME} is from a newer version") from None
            except FAULTS as error:
                if is_damage(error) or "no such" in str(error):
                    self._notify(message("notice.shared_damaged", file=set_aside(self._path).name))
                    self._create()
                raise OSError(f"cannot use {self._path}: {error}") from None

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self.reading() as connection, transaction(connection):
            yield connection

    def _create(self) -> None:
        with folder_lock(self._path.parent):
            if not self._path.exists():
                with replacing(self._path) as draft, closing(connect(draft)) as connection:
                    connection.executescript(
                        f"""PRAGMA journal_mode = OFF; BEGIN; {TABLES}
                        PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION}; COMMIT"""
                    )


def _migrate(connection: sqlite3.Connection) -> None:
    with transaction(connection):
        # Another copy of the game may have been quicker.
        if checked_version(connection, APPLICATION_ID, VERSION) == VERSION:
            return
        for statement in (*_ADDED_IN_2, f"PRAGMA user_version = {VERSION}"):
            connection.execute(statement)
        ledger_boards.hash_the_names(connection)
        for fact in of_kind(connection, FactKind.REMOVE_NAME):
            rewrite(connection, fact, fact_format.modern(fact))


def recall(connection: sqlite3.Connection, key: str, default: Any = None) -> Any:
    """A value that `remember` stored. It has the type of `default`, or is a list for a tuple."""
    if not (row := connection.execute("SELECT value FROM state WHERE key = ?", (key,)).fetchone()):
        return default
    with suppress(ValueError, TypeError):
        value = json.loads(row[0])
        if not isinstance(default, tuple):
            return value
        if list(map(type, value)) == list(map(type, default)):
            return tuple(value)
    raise BadDataError(f"the ledger's {key} is damaged")


def remember(connection: sqlite3.Connection, key: str, value: object) -> None:
    connection.execute("INSERT OR REPLACE INTO state VALUES (?, ?)", (key, json.dumps(value)))


def cursor(connection: sqlite3.Connection) -> Cursor:
    return Cursor(*recall(connection, "cursor", Cursor()))


def contact(connection: sqlite3.Connection) -> Contact:
    server_ms, offset = recall(connection, "contact", Contact())
    return Contact(checks.whole(server_ms, "a time"), checks.whole(offset, "an offset", -checks.MAX_MS))


def find(connection: sqlite3.Connection, identity: str) -> Fact | None:
    row = connection.execute("SELECT id, kind, at, body FROM facts WHERE id = ?", (identity,)).fetchone()
    return Fact(*row) if row else None


def rewrite(connection: sqlite3.Connection, fact: Fact, nameless: Fact) -> None:
    """Put a stored fact's form without a name in its place, and note that the server must do the same."""
    if nameless != fact:
        (waiting,) = connection.execute("SELECT waiting FROM facts WHERE id = ?", (fact.id,)).fetchone()
        put(connection, [nameless], waiting)
        connection.execute("INSERT OR IGNORE INTO rewritten VALUES (?)", (fact.id,))


def add(connection: sqlite3.Connection, fact: Fact, local_ms: int, before: Contact) -> bool:
    """Store a fact from this machine, unless it is known. Its time is a guess until the next contact."""
    if find(connection, fact.id):
        return False
    put(connection, [fact], waiting=True)
    connection.execute("INSERT OR REPLACE INTO undated VALUES (?, ?, ?, ?)", (fact.id, local_ms, *before))
    return True


def undated(connection: sqlite3.Connection, limit: int) -> list[tuple[Fact, int, Contact]]:
    """In the order made, each with its time by this machine's clock and the contact before it."""
    rows = connection.execute(
        """SELECT id, kind, at, body, local_ms, server_ms, clock_offset
        FROM undated CROSS JOIN facts USING (id) ORDER BY undated.rowid LIMIT ?""",
        (limit,),
    )
    return [(Fact(*row[:4]), checks.whole(row[4], "a time"), Contact(*row[5:])) for row in rows]


def date(connection: sqlite3.Connection, fact: Fact) -> None:
    """Give a fact its final form, in which it is sent however often that takes."""
    put(connection, [fact], waiting=True)
    connection.execute("DELETE FROM undated WHERE id = ?", (fact.id,))


def ready(connection: sqlite3.Connection, limit: int) -> list[Fact]:
    query = """SELECT id, kind, at, body FROM facts INDEXED BY waiting
        WHERE waiting = 1 AND id NOT IN (SELECT id FROM undated) LIMIT ?"""
    return [Fact(*row) for row in connection.execute(query, (limit,))]


def count_waiting(connection: sqlite3.Connection) -> int:
    query = "SELECT (SELECT count(*) FROM facts WHERE waiting = 1) + (SELECT count(*) FROM rewritten)"
    return int(connection.execute(query).fetchone()[0])


def take(connection: sqlite3.Connection, page: FactPage) -> tuple[int, int]:
    """Store what was fetched, and return how many facts were new and how many of those are unreadable.

    A fact has arrived only once it comes back. Of two with one id, the server's holds.
    """
    query = f"SELECT id, kind, at, body FROM facts WHERE id IN ({', '.join('?' * len(page.facts))})"
    known = {row[0]: row for row in connection.execute(query, [fact.id for fact in page.facts])}
    for statement in ("UPDATE facts SET waiting = 0 WHERE id = ?", "DELETE FROM undated WHERE id = ?"):
        connection.executemany(statement, zip(known))
    unreadable = put(connection, [fact for fact in page.facts if known.get(fact.id) != fact], waiting=False)
    for fact in page.facts:
        rewrite(connection, fact, fact_format.modern(fact))
    remember(connection, "cursor", page.end)
    return len(page.facts) - len(known), unreadable


def start_over(connection: sqlite3.Connection) -> None:
    """The server has lost facts: fetch all again, and send whatever does not come, whoever made it."""
    connection.execute("UPDATE facts SET waiting = 1")
    remember(connection, "cursor", Cursor())


def catch_up_with_version(connection: sqlite3.Connection) -> None:
    """After an update of the game, read the facts that the version before had to leave alone."""
    if recall(connection, "understands") != (understands := [*FactKind, *LEADERBOARDS]):
        query = "SELECT id, kind, at, body, waiting FROM facts WHERE NOT understood"
        for *fact, waiting in connection.execute(query).fetchall():
            put(connection, [Fact(*fact)], waiting)
        remember(connection, "understands", understands)


def of_kind(connection: sqlite3.Connection, kind: FactKind) -> Sequence[Fact]:
    query = "SELECT id, kind, at, body FROM facts WHERE kind = ? AND understood ORDER BY at, id"
    return [Fact(*row) for row in connection.execute(query, (kind,))]


def put(connection: sqlite3.Connection, facts: Sequence[Fact], waiting: bool) -> int:
    """Returns how many of them this version cannot read."""
    understood = ledger_boards.apply(connection, facts)
    rows = [(*fact, fact.id in understood, waiting) for fact in facts]
    connection.executemany("INSERT OR REPLACE INTO facts VALUES (?, ?, ?, ?, ?, ?)", rows)
    return len(facts) - len(understood)
