"""Text files as people save them: any common encoding, any line ending."""

import codecs
import io
import itertools
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, BinaryIO, TextIO

from game.storage.code_pages import Evidence

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE_BYTES = 4096
_BLOCK_BYTES = 32_768
_STRAY_BYTES = re.compile("[\udc80-\udcff]+")


def _wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    # UTF-16 without a mark: Latin text has a zero in every other byte.
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 4 and min(even, odd) < len(head) / 40:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _blocks(file: BinaryIO) -> Iterator[bytes]:
    """Each ends with a line, or in a very long line at least with a character."""
    held = b""
    while more := file.read(_BLOCK_BYTES):
        held += more
        if len(held) >= _BLOCK_BYTES:
            starts = (at for at in range(-1, -5, -1) if held[at] & 0xC0 != 0x80)
            cut = max(held.rfind(b"\n"), held.rfind(b"\r")) + 1
            cut = cut if cut > _SAMPLE_BYTES else next(starts, -1)
            yield held[:cut]
            held = held[cut:]
    yield held


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True


def _recoded(line: bytes, code_page: str) -> bytes:
    """A line that is mostly UTF-8 keeps that part; in any other, what looks like UTF-8 is chance."""
    text = line.decode(errors="surrogateescape")
    strays = sum(map(len, _STRAY_BYTES.findall(text)))
    if len(line) - len(text) < strays + (code_page == "cp1251"):
        return line.decode(code_page, "replace").encode()
    return _STRAY_BYTES.sub(
        lambda run: run[0].encode(errors="surrogateescape").decode(code_page, "replace"), text
    ).encode()


def _as_utf8(blocks: Iterable[bytes]) -> Iterator[bytes]:
    evidence = Evidence()
    for block in blocks:
        if _is_utf8(block):
            yield block
            continue
        lines = block.replace(codecs.BOM_UTF8, b"", block.startswith(codecs.BOM_UTF8)).splitlines(True)
        foreign = dict.fromkeys(line for line in lines if not line.isascii() and not _is_utf8(line))
        evidence.weigh(b" ".join(foreign))
        yield b"".join(_recoded(line, evidence.code_page) if line in foreign else line for line in lines)


class _Stream(io.RawIOBase):
    def __init__(self, blocks: Iterable[bytes]) -> None:
        self._blocks = filter(None, blocks)
        self._rest = b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        view, data = memoryview(buffer), self._rest or next(self._blocks, b"")
        size = min(len(view), len(data))
        view[:size], self._rest = data[:size], data[size:]
        return size


@contextmanager
def open_text(file: BinaryIO) -> Iterator[TextIO]:
    """Lines that are not UTF-8 are read as Windows-1250, 1251 or 1252. The file need not be able to seek."""
    blocks = _blocks(file)
    first = next(blocks)
    encoding = _wide_encoding(first[:_SAMPLE_BYTES])
    everything = itertools.chain([first], blocks)
    stream = io.BufferedReader(_Stream(everything if encoding else _as_utf8(everything)))
    with io.TextIOWrapper(stream, encoding or "utf-8-sig", "replace") as text:
        yield text
