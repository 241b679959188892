"""Tells a file's format by its content, and streams what it holds."""

import itertools
import re
from collections.abc import Iterable, Iterator
from typing import BinaryIO, TextIO

from game.importing.lists import COMMENT, read_list
from game.importing.pgn import read_pgn
from game.importing.pgn_text import FIRST_MOVE, RANKS, TAG_LINE
from game.importing.records import Found, Line
from game.logic.message import Message, message
from game.storage.decks import DeckError
from game.storage.text import open_text

MAX_LINE = 1_000_000
_LOOK_LINES, _LOOK_CHARACTERS = 2000, 2_000_000
_BINARY = re.compile(r"[\0-\x08\x0e-\x19]")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_LINE_NUMBER = re.compile(r"\s*#? ?([0-9]{1,9})[.):]?(?:[ \t]+|$)")
_TITLE_LINES = 5


def read_positions(file: BinaryIO) -> Iterator[Found]:
    """A file that is no source of positions, or passes a limit, raises `DeckError`."""
    with open_text(file) as text:
        yield from _reader_for(_lines(text))


def _reader_for(lines: Iterator[Line]) -> Iterator[Found]:
    head, size = [], 0
    for line in lines:
        head.append(line)
        size += len(line[1])
        if len(head) >= _LOOK_LINES or size >= _LOOK_CHARACTERS:
            break
    texts = [text for _, text in head]
    if not texts:
        raise DeckError(Message("import.empty"))
    if _is_binary("".join(texts)):
        raise DeckError(Message("import.binary"))
    everything: Iterable[Line] = itertools.chain(head, lines)
    if _is_numbered(texts):
        everything = ((number, _unnumbered(text)) for number, text in everything)
        texts = list(map(_unnumbered, texts))
    tags = sum(bool(TAG_LINE.match(text)) for text in texts)
    bare_fens = sum(
        bool(RANKS.search(text)) and not (TAG_LINE.match(text) or COMMENT.match(text)) for text in texts
    )
    if (tags and tags >= bare_fens) or (not bare_fens and any(map(FIRST_MOVE.match, texts))):
        return read_pgn(everything)
    if bare_fens or any(text.count("/") >= 4 for text in texts):
        return read_list(everything)
    raise DeckError(Message("import.nothing"))


def _lines(file: TextIO) -> Iterator[Line]:
    for number, line in enumerate(iter(lambda: file.readline(MAX_LINE + 2), ""), 1):
        if len(line) > MAX_LINE + 1:
            cause = message("import.too_long_line", number=number, most=MAX_LINE)
            raise DeckError(Message("import.binary") if _is_binary(line) else cause)
        # Files that were joined keep their byte order marks and end-of-file marks.
        text = line.rstrip("\n\x1a").replace("\ufeff", "")
        if text.strip():
            yield number, _COLOUR_CODE.sub("", text) if "\x1b" in text else text


def _is_binary(text: str) -> bool:
    sample = text[:100_000]
    return len(_BINARY.findall(sample)) > len(sample) / 100


def _is_numbered(texts: list[str]) -> bool:
    """After a title, every line starts with a rising number, and it is not a game with one move a line."""
    start = next((at for at, text in enumerate(texts[:_TITLE_LINES]) if _LINE_NUMBER.match(text)), 0)
    lines = [text for text in texts[start : start + 20] if not COMMENT.match(text)]
    numbers = [int(match[1]) for text in lines if (match := _LINE_NUMBER.match(text))]
    rising = all(later > earlier for earlier, later in itertools.pairwise(numbers))
    return len(numbers) == len(lines) > 1 and rising and not FIRST_MOVE.match(texts[start])


def _unnumbered(text: str) -> str:
    return text[match.end() :] if (match := _LINE_NUMBER.match(text)) else text
