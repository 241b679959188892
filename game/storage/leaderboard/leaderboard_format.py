"""The leaderboard as bytes: a pickle of built-in types, followed by a checksum."""

import io
import pickle
import pickletools
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import NoReturn

from game.logic.leaderboard.boards import Leaderboards, Tables, joined
from game.logic.leaderboard.resets import ResetCopy
from game.storage import checks
from game.storage.checks import BadDataError, NewerVersionError

FORMAT, VERSION = "chess-memory leaderboard", 1
MAX_BYTES = 2_000_000
_CHECKSUM_MARK = b"\ncrc32:"
# Refusing globals stops code. This also stops what would hang or exhaust the unpickler:
# nested tuples as keys, and memo indices or lengths that make it allocate gigabytes.
_OPCODES = {
    *("PROTO", "FRAME", "STOP", "MARK", "MEMOIZE", "BINGET", "LONG_BINGET"),
    *("EMPTY_DICT", "SETITEM", "SETITEMS", "EMPTY_LIST", "APPEND", "APPENDS"),
    *("SHORT_BINUNICODE", "BINUNICODE", "BININT", "BININT1", "BININT2", "LONG1"),
    *("BINFLOAT", "NONE", "NEWTRUE", "NEWFALSE"),
}


class _PlainUnpickler(pickle.Unpickler):
    """An unpickler that builds only built-in types."""

    def find_class(self, module: str, name: str) -> NoReturn:
        raise pickle.UnpicklingError(f"{module}.{name} is not plain data")


def _checksum(body: bytes) -> bytes:
    return b"%s%08x" % (_CHECKSUM_MARK, zlib.crc32(body))


def read_content(path: Path) -> bytes:
    """A file's bytes, but no more than `decode` needs to refuse it."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def encode(leaderboards: Leaderboards, reset: str = "") -> bytes:
    """The leaderboards as a file's bytes. `reset` names the one for whose reset this is the copy."""

    def rows(part: Tables) -> list[list[object]]:
        return [list(entry) for entries in part.values() for entry in entries]

    content = {
        "format": FORMAT,
        "version": VERSION,
        "entries": rows(leaderboards.all_time),
        "day": leaderboards.day,
        "entries_of_day": rows(leaderboards.of_day),
    }
    if week := rows(leaderboards.of_week):
        # Releases that know no week pass over it.
        content["entries_of_week"] = week
    if reset:
        content["reset"] = reset
    body = pickle.dumps(content, protocol=4)
    return body + _checksum(body)


def decode(data: bytes) -> Leaderboards:
    return decode_copy(data).tables


def decode_copy(data: bytes) -> ResetCopy:
    content = _unpickle(data)
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise BadDataError("not a Chess Memory leaderboard")
    if checks.whole(content.get("version"), "the version", 1) > VERSION:
        raise NewerVersionError
    day = checks.text(content.get("day"), "the day")
    week = _tables(content.get("entries_of_week", []))
    tables = Leaderboards(_tables(content.get("entries")), day, _tables(content.get("entries_of_day")), week)
    return ResetCopy(tables, checks.text(content.get("reset", ""), "the leaderboard that was reset"))


def blotted(data: bytes, names: Iterable[str]) -> bytes:
    """A damaged pickle with asterisks in place of these names."""
    for name in names:
        if len(text := name.encode(errors="replace")) < 256:
            start = pickle.SHORT_BINUNICODE + bytes([len(text)])
            data = data.replace(start + text, start + b"*" * len(text))
    return data


def _unpickle(data: bytes) -> object:
    if len(data) > MAX_BYTES:
        raise BadDataError("too large for a leaderboard")
    tail = len(_checksum(b""))
    if data[-tail:].startswith(_CHECKSUM_MARK) and data[-tail:] != _checksum(data[:-tail]):
        raise BadDataError("wrong checksum")
    try:
        for opcode, argument, _ in pickletools.genops(data):
            if opcode.name not in _OPCODES or (opcode.name == "FRAME" and (argument or 0) > len(data)):
                raise BadDataError(f"{opcode.name} is not plain data")
        return _PlainUnpickler(io.BytesIO(data)).load()
    except Exception as error:  # A broken pickle can raise nearly anything.
        raise BadDataError(str(error)) from None


def _tables(rows: object) -> Tables:
    if not isinstance(rows, list):
        raise BadDataError("the entries are not a list")
    return joined({}, [checks.entry(row) for row in rows])
