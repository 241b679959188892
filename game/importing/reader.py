"""Tells a file's format by its content, and streams what it holds."""

import itertools
import re
from collections.abc import Iterator
from typing import BinaryIO, TextIO

from game.importing.fens import may_hold_fen
from game.importing.json_text import JSON_START, read_json, whole_values
from game.importing.mixed import holds_bare_fen, is_table_of_games, opens_game, read_mixed
from game.importing.pgn.lines import read_pgn_lines
from game.importing.pgn.positions import read_pgn
from game.importing.pgn.split import FIRST_MOVE, TAG_LINE
from game.importing.records import Found, TextLine
from game.importing.tables.lists import COMMENT
from game.importing.text import Decoder
from game.logic.message import Message, message
from game.storage.decks.decks import DeckError

MAX_LINE = 1_000_000
_LOOK_LINES, _LOOK_CHARACTERS = 2000, 2_000_000
_BINARY = re.compile(r"[\0-\x08\x0e-\x19]")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_INVISIBLE = re.compile(r"[\ufeff\u00ad\u200b\u200e\u200f\u2060\u202a-\u202e]")
_LINE_NUMBER = re.compile(r"\s*#? ?([0-9]{1,9})[.):]?(?:[ \t]+|$)")
_TITLE_LINES, _JSON_LOOK = 5, 10_000


def read_text(file: BinaryIO, decoder: Decoder | None = None, as_lines: bool = False) -> Iterator[Found]:
    """The positions or lines in a text file. One that has none, or passes a limit, raises `DeckError`."""
    with (decoder or Decoder()).open(file) as text:
        yield from _reader_for(_lines(text), as_lines)


def _reader_for(lines: Iterator[TextLine], as_lines: bool) -> Iterator[Found]:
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
    everything: Iterator[TextLine] = itertools.chain(head, lines)
    is_json = _is_json(texts)
    if is_json or is_table_of_games(head):
        if as_lines:
            raise DeckError(Message("import.no_lines"))
        return read_json(everything) if is_json else read_mixed(everything)
    if _is_numbered(texts):
        everything = ((number, _unnumbered(text)) for number, text in everything)
        texts = list(map(_unnumbered, texts))
    if as_lines:
        return read_pgn_lines(everything)
    first_game = next((at for at, text in enumerate(texts) if opens_game(text)), None)
    if first_game is not None:
        # One line of moves above a list may be its title.
        before = texts[: first_game + (1 if TAG_LINE.match(texts[first_game]) else 2)]
        return read_mixed(everything) if any(map(holds_bare_fen, before)) else read_pgn(everything)
    if any(text.count("/") >= 4 or may_hold_fen(text) for text in texts):
        return read_mixed(everything)
    if next(lines, None):
        raise DeckError(message("import.too_late", lines=_LOOK_LINES, characters=_LOOK_CHARACTERS))
    raise DeckError(Message("import.nothing"))


def _is_json(texts: list[str]) -> bool:
    return bool(JSON_START.match("\n".join(itertools.dropwhile(_is_preamble, texts[: _TITLE_LINES * 2]))))


def _bounded_lines(file: TextIO) -> Iterator[TextLine]:
    """A line of JSON that is too long comes in parts, all with its number."""
    number, rest = 1, ""
    head: list[str] = []
    while line := rest + file.readline(MAX_LINE + 2 - len(rest)):
        if len(head) < _TITLE_LINES * 2 and line.strip():
            head.append(line[:_JSON_LOOK].lstrip("\ufeff"))
        end = len(line)
        if end > MAX_LINE + 1 and not (
            _is_json(head) and (end := end if line[-1] == "\n" else whole_values(line))
        ):
            cause = message("import.too_long_line", number=number, most=MAX_LINE)
            raise DeckError(Message("import.binary") if _is_binary(line) else cause)
        yield number, line[:end]
        number, rest = number + line.endswith("\n"), line[end:]


def _lines(file: TextIO) -> Iterator[TextLine]:
    for number, line in _bounded_lines(file):
        # Files that were joined keep their byte order marks and end-of-file marks. C programs leave NULs.
        text = line.rstrip("\n\x1a")
        if "\0" in text and not _is_binary(bare := text.strip("\0\x1a")) and (bare or number > 1):
            text = bare
        if not text.isascii():
            text = _INVISIBLE.sub("", text)
        if text.strip():
            yield number, _COLOUR_CODE.sub("", text) if "\x1b" in text else text


def _is_preamble(text: str) -> bool:
    return bool(text.startswith("```") or COMMENT.match(text)) and not may_hold_fen(text)


def _is_binary(text: str) -> bool:
    sample = text[:100_000]
    return len(_BINARY.findall(sample)) > len(sample) / 100


def _is_numbered(texts: list[str]) -> bool:
    """Whether each line after a title starts with a rising number, and is not a move of a game."""
    start = next((at for at, text in enumerate(texts[:_TITLE_LINES]) if _LINE_NUMBER.match(text)), 0)
    if (
        start
        and "\t" in texts[start - 1].strip()
        and texts[start - 1].count("\t") == texts[start].count("\t")
    ):
        # The numbers are a column of a table.
        return False
    lines = [text for text in texts[start : start + 20] if not COMMENT.match(text)]
    numbers = [int(match[1]) for text in lines if (match := _LINE_NUMBER.match(text))]
    rising = all(later > earlier for earlier, later in itertools.pairwise(numbers))
    return len(numbers) == len(lines) > 1 and rising and not FIRST_MOVE.match(texts[start])


def _unnumbered(text: str) -> str:
    return text[match.end() :] if (match := _LINE_NUMBER.match(text)) else text
