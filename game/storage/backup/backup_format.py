"""A backup as a file: one JSON object a line, between a header and a checksum."""

import json
import zlib
from collections.abc import Iterable, Iterator
from typing import Any, TextIO

from game.logic.message import Message
from game.storage import checks

FORMAT, VERSION = "chess-memory backup", 3
MAX_LINE = 300_000

Record = dict[str, Any]


class BackupError(Exception):
    """A backup that cannot be used. Its text is for the command line, and `cause` for a screen."""

    def __init__(self, text: str, problem: str = "damaged", cause: Message | None = None) -> None:
        super().__init__(text)
        self.problem = problem
        self.cause = cause or Message(f"backup.{problem}")


def write_records(out: TextIO, records: Iterable[Record]) -> None:
    out.write(json.dumps({"format": FORMAT, "version": VERSION}) + "\n")
    checksum = 0
    for record in records:
        line = json.dumps(record, ensure_ascii=False)
        checksum = zlib.crc32(line.encode(), checksum)
        out.write(f"{line}\n")
    out.write(json.dumps({"kind": "end", "crc32": checksum}) + "\n")


def read_records(file: TextIO) -> Iterator[tuple[int, Record]]:
    """Each record with its line number. A file that is not whole raises at its end."""
    lines = _lines(file)
    try:
        header = _parse(*next(lines))
    except (StopIteration, BackupError):
        header = {}
    if header.get("format") != FORMAT or type(header.get("version")) is not int:
        raise BackupError("not a Chess Memory backup", "not_one")
    if header["version"] > VERSION:
        raise BackupError("made by a newer version of Chess Memory; update the game first", "newer")
    checksum = 0
    for number, line in lines:
        record = _parse(number, line)
        if record.get("kind") == "end":
            if record.get("crc32") != checksum:
                raise BackupError("damaged or edited: its checksum does not match")
            if extra := next(lines, None):
                raise BackupError(f"line {extra[0]}: text after the end of the backup")
            return
        checksum = zlib.crc32(line.encode(), checksum)
        yield number, record
    raise BackupError("cut short: its last line is missing")


def _lines(file: TextIO) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(iter(lambda: file.readline(MAX_LINE + 1), ""), 1):
        if len(line) > MAX_LINE:
            raise BackupError(f"line {number}: longer than {MAX_LINE} characters")
        if line := line.strip(" \t\n\x1a"):
            yield number, line


def _parse(number: int, line: str) -> Record:
    try:
        return checks.json_object(line, "damaged or cut short (not a JSON object)")
    except checks.BadDataError as error:
        raise BackupError(f"line {number}: {error}") from None
