"""Streams that unpack a file as it is read, within a limit."""

import bz2
import gzip
import io
import lzma
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from game.logic.message import Message, message
from game.storage.decks.decks import DeckError

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

FREE_MEGABYTES, MOST_TIMES = 32, 100
"""Chess files unpack to about ten times their size. Small ones may unpack to any multiple."""
CHUNK = 65_536


class DiskError(DeckError):
    def __init__(self, error: OSError) -> None:
        missing = isinstance(error, FileNotFoundError)
        super().__init__(Message("import.missing" if missing else "import.unreadable"))


class UnpackingLimitError(DeckError):
    """A file unpacks too far. That ends the whole file, not only the member that reached the limit."""

    def __init__(self) -> None:
        super().__init__(message("import.unpacks_too_far", megabytes=FREE_MEGABYTES, times=MOST_TIMES))


class Meter:
    """The bytes that were read from one file, and the bytes that they became."""

    def __init__(self, packed: int = 0) -> None:
        self.packed, self.unpacked = packed, 0

    def count_unpacked(self, size: int) -> None:
        self.unpacked += size
        if self.unpacked > max(FREE_MEGABYTES * 1_000_000, MOST_TIMES * self.packed):
            raise UnpackingLimitError

    @property
    def near_the_limit(self) -> bool:
        return self.unpacked > MOST_TIMES * (self.packed - CHUNK)


class MeteredFile(io.FileIO):
    def __init__(self, path: Path, meter: Meter) -> None:
        super().__init__(path)
        self._meter = meter

    def readinto(self, buffer: Any) -> int:
        try:
            size = super().readinto(buffer) or 0
        except OSError as error:
            raise DiskError(error) from None
        self._meter.packed += size
        return size


@contextmanager
def damage_named() -> Iterator[None]:
    """Reports any error as damage: on bad bytes, the libraries that unpack raise a dozen kinds."""
    try:
        yield
    except DeckError:
        raise
    except Exception:
        raise DeckError(Message("import.damaged")) from None


class Unpacked(io.RawIOBase):
    """The bytes that `more` gives. A download that broke off ends early, so that its start is of use."""

    def __init__(self, more: Callable[[int], bytes], meter: Meter) -> None:
        self._more, self._meter = more, meter
        self._held = bytearray()
        self.cut_short = False

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while self._wants_more(len(buffer)) and (data := self._next()):
            self._meter.count_unpacked(len(data))
            self._held += data
        size = min(len(buffer), len(self._held))
        buffer[:size] = self._held[:size]
        del self._held[:size]
        return size

    def buffered(self) -> io.BufferedReader:
        return io.BufferedReader(self, CHUNK)

    def _wants_more(self, size: int) -> bool:
        """Whether to unpack more. The buffer is filled, since a file's kind is told from one peek.

        Near the limit it unpacks ahead, which finds a file that passes it far sooner than parsing would.
        """
        return len(self._held) < (FREE_MEGABYTES * 1_000_000 if self._meter.near_the_limit else size)

    def _next(self) -> bytes:
        with damage_named():
            try:
                return b"" if self.cut_short else self._more(CHUNK)
            except EOFError:
                self.cut_short = True
                return b""


def decompressor(head: bytes, file: BinaryIO) -> io.BufferedIOBase | None:
    if head.startswith(b"\x1f\x8b"):
        return gzip.GzipFile(fileobj=file, mode="rb")
    if re.match(rb"BZh[1-9](?:1AY&SY|\x17rE8P)", head):
        return bz2.BZ2File(file)
    if head.startswith(b"\xfd7zXZ\0"):
        return lzma.LZMAFile(file)
    # Lichess packs with pzstd, whose files begin with a frame to skip.
    if re.match(rb"\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18", head):
        return zstd.ZstdFile(file)
    return None
