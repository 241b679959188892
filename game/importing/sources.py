"""What one import reads: pasted text, a file, or a folder with all that is in it."""

import io
import os
import re
from collections.abc import Generator, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.importing.archives.containers import Unpacker, as_member, check_file_count, is_clutter, named
from game.importing.archives.streams import CHUNK, DiskError, Meter, MeteredFile
from game.importing.reader import read_text
from game.importing.records import Found
from game.importing.text import Decoder
from game.logic.message import Message
from game.storage.decks.decks import DeckError


class ImportSource:
    """Pasted text, a file or a folder, read for its positions or its lines."""

    def __init__(self, source: Path | str, as_lines: bool = False, decoder: Decoder | None = None) -> None:
        self._read = partial(read_text, decoder=decoder, as_lines=as_lines)
        self._source = source
        self._meter = Meter()
        self._size = self._finished = 0

    @property
    def share(self) -> float:
        """How much has been read, from 0 to 1."""
        return min(1.0, (self._finished + self._meter.packed) / self._size) if self._size else 0.0

    def read(self) -> Generator[Found, None, None]:
        """All that it holds. A source that is refused as a whole raises `DeckError`."""
        if isinstance(self._source, str):
            text = io.BytesIO(self._source.encode(errors="replace"))
            yield from Unpacker(Meter(), self._read).read_any(io.BufferedReader(text, CHUNK), "")
        elif self._source.is_dir():
            yield from self._folder(self._source)
        else:
            self._size = _size(self._source)
            yield from self._file(self._source)

    def _file(self, path: Path) -> Iterator[Found]:
        self._meter = Meter()
        try:
            file: io.BufferedReader = io.BufferedReader(MeteredFile(path, self._meter), CHUNK)
            with file:
                yield from Unpacker(self._meter, self._read).read_any(file, path.name)
        except OSError as error:
            raise DiskError(error) from None

    def _folder(self, folder: Path) -> Iterator[Found]:
        files = []
        for path in _walk(folder):
            files.append((path, size := _size(path)))
            self._size += size
            check_file_count(len(files))
            yield None
        for path, size in files:
            place = named(path.relative_to(folder).as_posix())
            yield from as_member(place, self._member(path), alone=True)
            self._finished, self._meter = self._finished + size, Meter()

    def _member(self, path: Path) -> Iterator[Found]:
        # Opening a pipe would wait for ever.
        if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file can raise)
            raise DeckError(Message("import.unreadable"))
        yield from self._file(path)


def _walk(folder: Path) -> Iterator[Path]:
    """The files in the order of their names, and the folders that cannot be listed."""
    waiting, seen = [folder], set()
    while waiting:
        path = waiting.pop()
        try:
            if not path.is_dir():
                yield path
            elif (real := path.resolve()) not in seen:
                seen.add(real)
                inside = (entry for entry in path.iterdir() if not is_clutter(entry.name))
                waiting += sorted(inside, key=_name_order, reverse=True)
        except OSError:
            if path == folder:
                raise
            yield path


def _name_order(path: Path) -> tuple[str, str]:
    """Lesson 2 comes before lesson 10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), path.name.casefold()), path.name


def _size(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_size
    return 0
