"""One import, in steps small enough for a window to stay alive between them."""

import io
import os
import time
from collections.abc import Generator
from contextlib import closing
from pathlib import Path

from game.importing.reader import read_positions
from game.importing.records import Problem
from game.logic.message import Message, message
from game.storage.deck_writer import DeckWriter
from game.storage.decks import DeckError, deck_name

KEPT_PROBLEMS = 100
IMPORTABLE_SUFFIXES = (
    *(".pgn", ".fen", ".epd", ".txt", ".csv", ".tsv", ".json", ".xlsx", ".xls", ".ods"),
    *(".zip", ".gz", ".bz2", ".xz", ".zst", ".tar", ".tgz"),
)
"""What a file browser offers. An import itself goes by the content."""


class Import:
    """An import of one file or pasted text into a deck."""

    def __init__(self, folder: Path, source: Path | str, name: str = "", limit: int | None = None) -> None:
        """`source` is a file, or pasted text. Without a name, the deck is called after the file."""
        self.label = deck_name(source.name) if isinstance(source, Path) else name
        self.deck = deck_name(name or (source.stem if isinstance(source, Path) else "")) or "_"
        self.found = self.added = self.problem_count = 0
        self.problems: list[Message] = []
        self.share = 0.0
        self.done = False
        self.refusal: Message | None = None
        """Why no deck was made or changed."""
        self._steps = self._run(folder, source, limit)

    def advance(self, seconds: float) -> None:
        until = time.perf_counter() + seconds
        try:
            for _ in self._steps:
                if time.perf_counter() >= until:
                    return
        except DeckError as error:
            self.refusal = error.cause
        except OSError as error:
            key = {FileNotFoundError: "missing", IsADirectoryError: "folder"}.get(type(error), "unreadable")
            self.refusal = Message(f"import.{key}")
        self.done, self.share = True, 1.0

    def cancel(self) -> None:
        """Stop the import and leave the deck as it was."""
        self._steps.close()

    def _run(self, folder: Path, source: Path | str, limit: int | None) -> Generator[None, None, None]:
        file = source.open("rb") if isinstance(source, Path) else io.BytesIO(source.encode(errors="replace"))
        with file, closing(DeckWriter(folder, self.deck)) as writer:
            self.deck = writer.name
            size = os.fstat(file.fileno()).st_size if isinstance(source, Path) else 0
            for step, found in enumerate(read_positions(file)):
                if isinstance(found, Problem):
                    self.problem_count += 1
                    if len(self.problems) < KEPT_PROBLEMS:
                        self.problems.append(message("import.problem", place=found.place, cause=found.cause))
                elif found:
                    writer.add(found)
                    self.found += 1
                    if self.found == limit:
                        break
                if step % 8 == 0:
                    self.share = file.tell() / size if size and not file.closed else self.share
                    yield
            if not self.found:
                raise DeckError(
                    message("import.none_usable", problem=self.problems[0])
                    if self.problems
                    else Message("import.nothing")
                )
            writer.commit()
            self.added = writer.added
