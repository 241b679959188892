"""Puts a backup's positions and lines into their decks, all at the end or none."""

from collections import deque
from collections.abc import Callable, Collection
from functools import cache
from pathlib import Path

from game.logic.coach.tasks import position_key
from game.logic.decks.entry import keys_of
from game.logic.lines.line import Line
from game.logic.message import Message, message
from game.logic.position.puzzle import Puzzle
from game.logic.position.sourced import Sourced
from game.storage.decks import deck_edits, deck_lines, deck_positions, deck_puzzles, decks
from game.storage.decks.deck_writer import DeckWriter
from game.storage.decks.decks import DeckError
from game.storage.files.files import set_aside


class DeckRestorer:
    """Collects a backup's positions and lines, and writes them to their decks.

    A damaged deck is set aside and made anew, from the backup and from what can still be read of it.
    In a sound one, a position that was changed or deleted by hand stays so.
    """

    def __init__(self, folder: Path, notify: Callable[[Message], None]) -> None:
        self._folder = folder
        self._notify = notify
        self._writers: dict[str, DeckWriter | None] = {}
        self._damaged: set[DeckWriter] = set()
        self._open: DeckWriter | None = None
        self._lines_added = 0
        self._edited = cache(lambda name: deck_edits.edited(decks.deck_path(folder, name)))

    def was_deleted(self, name: str, fen: str) -> bool:
        return bool(name) and self._edited(name).get(position_key(fen), False)

    def _by_hand(self, writer: DeckWriter) -> Collection[str]:
        return () if writer in self._damaged else self._edited(writer.name)

    def add(self, name: str, position: Sourced) -> None:
        if (writer := self._opened(name)) and position_key(position.fen) not in self._by_hand(writer):
            writer.add(position)

    def add_line(self, name: str, origin: str, line: Line) -> None:
        if writer := self._opened(name):
            with writer.lines() as lines:
                before = lines.added
                lines.put(origin, line)
                self._lines_added += lines.added - before

    def add_puzzle(self, name: str, puzzle: Puzzle) -> None:
        if writer := self._opened(name):
            by_hand = self._by_hand(writer)
            if not (by_hand and any(key in by_hand for key in keys_of(puzzle))):
                writer.add_puzzle(puzzle)

    def _opened(self, name: str) -> DeckWriter | None:
        if (key := name.casefold()) not in self._writers:
            self._writers[key] = self._writer_for(name)
        if writer := self._writers[key]:
            self._turn_to(writer)
        return writer

    @property
    def added(self) -> tuple[int, int]:
        """The positions and the lines that the decks lacked."""
        return sum(writer.added for writer in self._writers.values() if writer), self._lines_added

    def commit(self) -> None:
        self._turn_to(None)
        for writer in filter(None, self._writers.values()):
            if writer in self._damaged:
                path = decks.deck_path(self._folder, writer.name)
                for _, position in deck_positions.sound_positions([path], lambda notice: None):
                    writer.add(position)
                for _, origin, line in deck_lines.sound_lines([path], lambda notice: None):
                    self.add_line(writer.name, origin, line)
                for _, puzzle in deck_puzzles.sound_puzzles([path], lambda notice: None):
                    writer.add_puzzle(puzzle)
                self._open = None
                self._notify(message("notice.deck_replaced", deck=writer.name, file=set_aside(path).name))
            writer.commit()
            writer.close()

    def close(self) -> None:
        for writer in filter(None, self._writers.values()):
            writer.close()

    def _turn_to(self, writer: DeckWriter | None) -> None:
        if self._open and self._open is not writer:
            self._open.pause()
        self._open = writer

    def _writer_for(self, name: str) -> DeckWriter | None:
        """The deck's writer; None for a deck of a later version, which is left untouched."""
        try:
            if (path := decks.deck_path(self._folder, name)).exists():
                deque(deck_positions.positions(decks.load(path)), maxlen=0)
                deque(deck_lines.every(path), maxlen=0)
                deque(deck_puzzles.every(path), maxlen=0)
            return DeckWriter(self._folder, name)
        except DeckError as error:
            if error.cause.key == "notice.deck_newer":
                self._notify(error.cause)
                return None
        except OSError:
            self._notify(message("notice.decks_unreadable", file="decks"))
            return None
        self._damaged.add(writer := DeckWriter(self._folder, name, afresh=True))
        return writer
