"""Renaming and removing a deck, which changes both its file and the history.

Each leaves a note beside the decks until the history has followed. So neither a kill nor a full disk
between the two writes leaves the change half done.
"""

import json
import re
import shutil
import sqlite3
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from game.logic.message import Message
from game.storage.checks import BadDataError
from game.storage.decks import decks
from game.storage.decks.decks import Deck, DeckError, DeckGoneError, deck_path
from game.storage.files.files import folder_lock, move, replacing, unused_name, write_whole
from game.storage.files.sqlite_file import connect
from game.storage.history import round_decks, training
from game.storage.history.database import Database, Transaction

_NOTE = re.compile(r"[^.]+\.sqlite3\.(renamed|removed)-[0-9]+(\.tmp)?")


class DeckChanges:
    """All its methods write, so they belong on the worker."""

    def __init__(self, folder: Path, database: Database) -> None:
        self._folder, self._database = folder, database
        self._followed: list[Path] = []
        """The notes whose changes the history has taken, but not yet saved."""

    def rename(self, deck: Deck, name: str) -> None:
        if not name:
            raise DeckError(Message("decks.name_empty"))
        # Only the last rename can be told from the files, so no other may be waiting for the history.
        if not self._database.write_now(lambda connection: None):
            raise DeckError(Message("common.not_saved"))
        with decks.saving(), folder_lock(deck.path.parent):
            self._follow_notes()
            if not deck.path.exists():
                raise DeckGoneError
            if (path := deck_path(self._folder, name)) != deck.path and path.exists():
                raise DeckError(Message("decks.name_taken"))
            try:
                write_whole(unused_name(deck.path, "renamed"), json.dumps([deck.name, name]).encode())
                _give_name(deck.path, path, name)
            finally:
                self._follow_notes()

    def remove(self, path: Path) -> None:
        """The file itself becomes the note, so this needs no room on the disk, and frees some."""
        with decks.saving(), suppress(FileNotFoundError):
            move(path, note := unused_name(path, "removed"))
            with suppress(OSError):
                write_whole(note, b"")
            self._follow(note)

    def finish(self) -> None:
        """Complete or undo what was cut short. What cannot be done now waits for the next start."""
        with suppress(sqlite3.Error, OSError):
            if self._notes():
                with folder_lock(self._folder / "decks"):
                    self._follow_notes()

    def drop_saved_notes(self) -> None:
        if self._database.saved:
            while self._followed:
                with suppress(OSError):
                    self._followed.pop().unlink()

    def _notes(self) -> list[Path]:
        """A rename comes first, since the deck may have been removed under its new name."""
        notes = (path for path in (self._folder / "decks").iterdir() if _NOTE.fullmatch(path.name))
        return sorted(notes, key=_is_removal)

    def _follow_notes(self) -> None:
        self.drop_saved_notes()
        for note in self._notes():
            if note not in self._followed:
                self._follow(note)

    def _follow(self, note: Path) -> None:
        source = note.with_suffix("")
        if note.suffix == ".tmp":
            pass  # Cut short while it was written.
        elif _is_removal(note):
            self._database.write(partial(training.forget_places, deck=source.stem))
        elif change := self._settled_rename(note, source):
            self._database.write(change)
        self._followed.append(note)
        self.drop_saved_notes()

    def _settled_rename(self, note: Path, source: Path) -> Transaction | None:
        """Leave the deck wholly under one name. If that is the new one, the history's part of it."""
        try:
            old, new = map(decks.checked_name, json.loads(note.read_bytes()))
        except (BadDataError, ValueError, TypeError):
            return None
        path = deck_path(self._folder, new)
        with suppress(OSError):
            path.with_name(f"{path.name}.tmp").unlink()
        if _name_at(path) == old != new:
            if not source.exists():
                move(path, source)
            elif path != source:
                # An import has taken the old name since, so there is no way back.
                _give_name(path, path, new)
            return None
        if path != source and source.exists():
            return None

        def change(connection: sqlite3.Connection) -> None:
            training.move_places(connection, source.stem, path.stem)
            round_decks.rename(connection, old, new)

        return change


def _is_removal(note: Path) -> bool:
    return note.suffix.startswith(".removed")


def _name_at(path: Path) -> str | None:
    with suppress(DeckError), decks.reading(path) as connection:
        return decks.name_in(connection)
    return None


def _give_name(source: Path, path: Path, name: str) -> None:
    """The file moves before its copy replaces it, so that the deck is there exactly once at any moment."""
    with replacing(path) as draft:
        shutil.copyfile(source, draft)
        with closing(connect(draft)) as connection:
            connection.execute("UPDATE deck SET name = ?", (name,))
        move(source, path)
