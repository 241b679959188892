"""The tables of `shared.sqlite3` with every fact that a joined machine knows, and which the server lacks."""

import json
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from game.logic.leaderboard.boards import LEADERBOARDS
from game.logic.shared import Contact, Fact, FactKind
from game.storage import checks
from game.storage.checks import BadDataError
from game.storage.shared import entry_table, fact_format


class SyncError(Exception):
    """A failed exchange. Its text, with no password, is for terminal and log; `problem` for a screen."""

    def __init__(self, text: str, problem: str = "offline") -> None:
        super().__init__(text)
        self.problem = problem


class Cursor(NamedTuple):
    """The last row fetched. Its random token tells it from a row that has taken its place since."""

    place: int = 0
    token: str = ""


class FactPage(NamedTuple):
    """The facts of one fetch, and where the next begins."""

    facts: list[Fact]
    end: Cursor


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
    raise BadDataError(f"the shared file's {key} is damaged")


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
    """The facts without a time, oldest first, each with this machine's time and the contact before."""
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
    """Store facts, and return how many of them this version cannot read."""
    understood = entry_table.apply(connection, facts)
    rows = [(*fact, fact.id in understood, waiting) for fact in facts]
    connection.executemany("INSERT OR REPLACE INTO facts VALUES (?, ?, ?, ?, ?, ?)", rows)
    return len(facts) - len(understood)
