"""Remembers which names are approved and which are banned, without keeping any name."""

from collections.abc import Iterable
from pathlib import Path

from game.storage.files.files import file_stamp
from game.storage.history.database import FILE_NAME, Database
from game.storage.public_names import name_marks
from game.storage.public_names.name_marks import APPROVED, BANNED, SETTLED, Marks

__all__ = ["APPROVED", "BANNED", "OLD_NAMES", "SETTLED", "Marks", "NameMarks"]
OLD_NAMES = "old names approved"
"""The text of the marks which say that a kiosk has done so."""


class NameMarks:
    """Reads and adds a folder's approvals and bans."""

    def __init__(self, folder: Path, database: Database) -> None:
        self._path = folder / FILE_NAME
        self._database = database
        self._known = (0, Marks())

    def read(self) -> Marks:
        """All marks. It is the same object until there is a new one, whoever makes it."""
        if (count := name_marks.count(self._database)) != self._known[0]:
            self._known = (count, Marks(name_marks.load(self._database)))
        return self._known[1]

    def has_been_a_kiosk(self) -> bool:
        return self.read().has(APPROVED, [OLD_NAMES])

    def stamp(self) -> object:
        """A value that changes when any copy of the game may have made a mark. A frame may ask for it."""
        return file_stamp(self._path)

    def add(self, verdict: str, texts: Iterable[str]) -> None:
        kept = list(texts)
        self._database.write(lambda connection: name_marks.add_texts(connection, verdict, kept))
