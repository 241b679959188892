"""Turns bytes into text: any common encoding, any line ending."""

import codecs
import io
import itertools
import re
from collections.abc import Callable, Iterator
from typing import Any, BinaryIO, TextIO

_MARKED = ("utf-8-sig", "utf-16", "utf-32")
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_UNMARKED = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_CODE_PAGES = {
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "cp1252": "Windows-1252",
    "cp1254": "Windows-1254",
    "cp932": "Shift-JIS",
    "cp949": "CP949",
    "gb18030": "GB18030",
}
_BLOCK_BYTES = 32_768
_PHRASE = re.compile(rb"[ 0-9@-\xff]+")


class Decoder:
    """Opens files as text, and notes their code pages. Only a byte order mark outranks a given encoding."""

    def __init__(self, encoding: str | None = None, likeness: Callable[[str], float] | None = None) -> None:
        """`likeness` rates a text. With it, only the code pages that give the best one are guessed among."""
        self._given, self._likeness = encoding, likeness
        self.code_pages: list[str] = []
        """The names of the encodings so far that were not Unicode."""

    def open(self, file: BinaryIO) -> TextIO:
        """The file's text, as a stream. The file need not be able to seek."""
        return io.TextIOWrapper(io.BufferedReader(_Stream(self._as_utf8(file))), "utf-8-sig")

    def _as_utf8(self, file: BinaryIO) -> Iterator[bytes]:
        """Passes UTF-8 on, and recodes all from the first line that is not. That may come gigabytes in."""
        blocks = _blocks(file)
        for number, block in enumerate(blocks):
            # UTF-16 without a mark can be valid UTF-8.
            start = 0 if self._given or (number == 0 and b"\0" in block) else _utf8_length(block)
            yield block[:start]
            if start < len(block):
                head = block[start:] + next(blocks, b"")
                texts = codecs.iterdecode(itertools.chain([head], blocks), self._encoding_of(head), "replace")
                yield from (text.encode(errors="replace") for text in texts)

    def _encoding_of(self, head: bytes) -> str:
        # Late: it costs 7 MB, and `kiosk update` runs on an earlier release's libraries, which lack it.
        import chardet

        # Among FENs and moves a few names would count for nothing, so only their phrases are shown.
        phrases = (phrase.lstrip(b" 0123456789") for phrase in _PHRASE.findall(head) if not phrase.isascii())
        # The space keeps a phrase from passing for a byte order mark.
        sample = head if b"\0" in head or head.startswith(_MARKS) else b" " + b" ".join(phrases)
        pages = list(_CODE_PAGES)
        if self._likeness:
            rated = {page: self._likeness(head.decode(page, "replace")) for page in pages}
            pages = [page for page in pages if rated[page] == max(rated.values())]
        choices = ("ascii", *_MARKED, *_UNMARKED, *pages)
        last_resort = "cp1252" if "cp1252" in pages else pages[0]
        guess = chardet.detect(
            sample, include_encodings=choices, no_match_encoding=last_resort, compat_names=False
        )
        found = guess["encoding"]
        encoding = found if found in _MARKED else self._given or found
        if not encoding or encoding == "ascii":
            return "utf-8"
        if (
            not encoding.startswith("utf")
            and (name := _CODE_PAGES.get(encoding, encoding)) not in self.code_pages
        ):
            self.code_pages.append(name)
        return encoding


def codec_name(name: str) -> str:
    """Python's name for an encoding. Raises `LookupError` for one that cannot read a file."""
    codec = codecs.lookup(name).name
    # These two matter only where there is no mark to give the byte order.
    codec += "-le" if codec in ("utf-16", "utf-32") else ""
    try:
        b"\xff".decode(codec, "replace")
    except UnicodeError:
        raise LookupError(name) from None
    return codec


def _blocks(file: BinaryIO) -> Iterator[bytes]:
    """A file in blocks that end with a line, or in a very long line with a character of UTF-8."""
    while block := file.read(_BLOCK_BYTES) + file.readline(_BLOCK_BYTES):
        for _ in range(3):
            # In UTF-8, what is left of a cut character is at most three bytes.
            if codecs.utf_8_decode(tail := block[-3:], "ignore", False)[1] < len(tail):
                block += file.read(1)
        yield block


def _utf8_length(block: bytes) -> int:
    """The length of the lines at a block's start that are UTF-8."""
    try:
        block.decode()
    except UnicodeDecodeError as error:
        return max(block.rfind(end, 0, error.start) for end in b"\r\n") + 1
    return len(block)


class _Stream(io.RawIOBase):
    """Blocks of bytes as a file."""

    def __init__(self, blocks: Iterator[bytes]) -> None:
        self._blocks = filter(None, blocks)
        self._rest = b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._rest or next(self._blocks, b"")
        size = min(len(buffer), len(data))
        buffer[:size], self._rest = data[:size], data[size:]
        return size
