"""The names that an operator has approved or banned, as salted hashes. A mark is never taken back."""

import os
import re
import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from game.logic import hashing
from game.storage.checks import BadDataError
from game.storage.history import state
from game.storage.history.database import Database

APPROVED, BANNED = "approved", "banned"
SETTLED = "settled"
"""A note on this folder: its backups carry it, but other machines do not get it."""
_PREFIX, _SALT = "name mark ", "name salt"
_ALL = f"FROM state WHERE key GLOB '{_PREFIX}*'"
_DIGEST = re.compile("[0-9a-f]{48}")
_SALT_LENGTH = 16


class Mark(NamedTuple):
    """An approval or a ban of one name."""

    verdict: str
    digest: str
    """The salt and the hash, in hexadecimal. Each data folder has its own salt."""


class Marks:
    """All marks at one moment."""

    def __init__(self, marks: Iterable[Mark] = ()) -> None:
        self._marks = frozenset(marks)
        self._salts = {(mark.verdict, mark.digest[:_SALT_LENGTH]) for mark in self._marks}

    def has(self, verdict: str, texts: Iterable[str]) -> bool:
        """Whether any of the texts has that mark."""
        salts = [salt for each, salt in self._salts if each == verdict]
        return any(Mark(verdict, digest(salt, text)) in self._marks for text in texts for salt in salts)


def digest(salt: str, text: str) -> str:
    return (
        salt + hashing.blake2b(text.encode(errors="replace"), digest_size=16, key=salt.encode()).hexdigest()
    )


def is_digest(value: object) -> bool:
    return isinstance(value, str) and bool(_DIGEST.fullmatch(value))


def checked(verdict: object, value: object) -> Mark:
    if verdict not in (APPROVED, BANNED, SETTLED) or not is_digest(value):
        raise BadDataError("a name's mark is damaged")
    return Mark(str(verdict), str(value))


def add(connection: sqlite3.Connection, marks: Iterable[Mark]) -> None:
    rows = [(_PREFIX + " ".join(mark),) for mark in marks]
    connection.executemany("INSERT OR IGNORE INTO state VALUES (?, '')", rows)


def add_texts(connection: sqlite3.Connection, verdict: str, texts: Iterable[str]) -> None:
    row = connection.execute("SELECT value FROM state WHERE key = ?", (_SALT,)).fetchone()
    salt = str(row[0]) if row and re.fullmatch("[0-9a-f]{16}", str(row[0])) else os.urandom(8).hex()
    state.put(connection, _SALT, salt)
    add(connection, (Mark(verdict, digest(salt, text)) for text in texts))


def count(database: Database) -> int:
    return int(database.value(f"SELECT count(*) {_ALL}") or 0)


def load(database: Database) -> list[Mark]:
    return database.checked(
        lambda row: checked(*str(row[0]).removeprefix(_PREFIX).partition(" ")[::2]), f"SELECT key {_ALL}"
    )
