"""A disk that takes no more."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import NoReturn

import pytest

from game.storage.files import files, sqlite_file
from game.storage.history import database


@contextmanager
def full_disk(*parts: str) -> Iterator[None]:
    """For "history", for "boards", or for both."""

    def refuse(*arguments: object) -> NoReturn:
        raise OSError(errno.ENOSPC, "No space left on device")

    def transaction(connection: sqlite3.Connection) -> AbstractContextManager[None]:
        if connection.execute("PRAGMA database_list").fetchone()[2]:
            refuse()
        return sqlite_file.transaction(connection)

    with pytest.MonkeyPatch.context() as patch:
        if "history" in parts:
            patch.setattr(database, "transaction", transaction)
        if "boards" in parts:
            patch.setattr(files, "move_into_place", refuse)
        yield
