"""What is left of an erased name in files that cannot be edited entry by entry."""

import json
import re
import sqlite3
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from game.storage.files.files import SHARED_FILE_NAME, folder_lock, write_whole

_SHORTEST = 3
"""Bytes. Anything shorter is all over a file by chance."""
_UNREAD = re.compile(r"errors\.log(\.[0-9]+)?|(history|shared)\.sqlite3\.damaged-[0-9]+")
_DRAFT = re.compile(r"(errors|history|shared|leaderboard).*\.tmp")


def _spellings(names: Iterable[str]) -> list[bytes]:
    """The names as text and as inside JSON, longest first."""
    texts = {text.encode(errors="replace") for name in names for text in (name, json.dumps(name)[1:-1])}
    return sorted((text for text in texts if len(text) >= _SHORTEST), key=len, reverse=True)


def blot_out(folder: Path, names: Collection[str]) -> None:
    """Put asterisks for these names in the logs and the damaged databases, and drop what a kill has left."""
    with folder_lock(folder):
        for path in list(filter(Path.is_file, folder.iterdir())):
            if _DRAFT.fullmatch(path.name):
                path.unlink(missing_ok=True)
            elif _UNREAD.fullmatch(path.name):
                # The shared file of 1.1 has each name without case as well.
                folded = map(str.casefold, names) if path.name.startswith(SHARED_FILE_NAME) else ()
                clean = content = path.read_bytes()
                for text in _spellings([*names, *folded]):
                    clean = clean.replace(text, b"*" * len(text))
                if clean != content:
                    write_whole(path, clean)


def squeeze_out(connection: sqlite3.Connection) -> None:
    """Rewrite a database. `secure_delete` misses the copies that a row leaves when it moves between pages."""
    # A full or busy disk must not keep the game from saving.
    with suppress(sqlite3.OperationalError):
        connection.executescript("PRAGMA temp_store = MEMORY; VACUUM")
