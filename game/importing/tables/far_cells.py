"""Draws the far cells of an .xlsx sheet near, since calamine makes room for all that lies between."""

import re
from collections.abc import Iterable
from typing import NamedTuple

_NAMED = re.compile(rb"""(<(?:\w+:)?(?:c|row)(?:\s[^<>]*?)?\sr\s*=\s*["'])([A-Za-z]*)([0-9]{1,30})""")
_EMPTY = re.compile(rb"<(?:\w+:)?(?:c|row)\s[^<>]*/>")
_SMALL_SPAN = 100_000
_WIDEST_GAP = 2


class NearSheet(NamedTuple):
    part: bytes
    rows: int
    columns: int
    true_rows: dict[int, int]
    """The number that each row had, if any was moved."""


def _column(letters: bytes) -> int:
    column = 0
    for letter in letters[:10].upper():
        column = column * 26 + letter - ord("A") + 1
    return column


def _letters(column: int) -> bytes:
    return _letters((column - 1) // 26) + bytes([ord("A") + (column - 1) % 26]) if column else b""


def _closer(used: Iterable[int]) -> dict[int, int]:
    moved, last = {0: 0}, 0
    for number in sorted(set(used) - {0}):
        moved[number], last = moved[last] + min(number - last, _WIDEST_GAP), number
    return moved


def drawn_near(part: bytes) -> NearSheet:
    """The sheet without its wide gaps, and how far its cells then reach."""
    filled, rows, names = _EMPTY.sub(b"", part), {0}, {b""}
    for cell in _NAMED.finditer(filled):
        names.add(cell[2])
        rows.add(int(cell[3]))
    columns = {name: _column(name) for name in names}
    height, width = max(rows), max(columns.values())
    if height * max(width, 1) <= _SMALL_SPAN:
        return NearSheet(part, height, width, {})
    new_rows, new_columns = _closer(rows), _closer(columns.values())
    letters = {name: _letters(new_columns[column]) for name, column in columns.items()}
    if (new_rows[height], new_columns[width]) == (height, width):
        return NearSheet(part, height, width, {})
    near = _NAMED.sub(lambda cell: b"%b%b%d" % (cell[1], letters[cell[2]], new_rows[int(cell[3])]), filled)
    return NearSheet(near, new_rows[height], new_columns[width], {new: old for old, new in new_rows.items()})
