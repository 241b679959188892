"""Which characters a font has, from its `cmap` table.

`pygame.font` cannot tell. `pygame.freetype` can, but keeps only two fonts open, and takes 18 ms to open the
Chinese one again.
"""

import struct
from bisect import bisect_left
from pathlib import Path

_WINDOWS_FULL, _WINDOWS_BASIC = (3, 10), (3, 1)


def _unicode_map(path: Path) -> bytes:
    with path.open("rb") as file:
        (count,) = struct.unpack(">4xH6x", file.read(12))
        tables = {tag: place for tag, *place in struct.iter_unpack(">4s4xII", file.read(16 * count))}
        start, length = tables[b"cmap"]
        file.seek(start)
        table = file.read(length)
    (count,) = struct.unpack_from(">2xH", table)
    records = struct.iter_unpack(">HHI", table[4 : 4 + 8 * count])
    starts = {(platform, encoding): start for platform, encoding, start in records}
    return table[starts.get(_WINDOWS_FULL) or starts[_WINDOWS_BASIC] :]


class Coverage:
    """The characters that a bundled font has.

    Its map is of format 4 or 12, which both list ranges of characters in order.
    """

    def __init__(self, path: Path) -> None:
        self._map = _unicode_map(path)
        self._is_full = self._number("H", 0) == 12
        self._ranges = self._number("I", 12) if self._is_full else self._number("H", 6) // 2

    def __contains__(self, character: str) -> bool:
        code = ord(character)
        index = bisect_left(range(self._ranges), code, key=self._last_of)
        if index == self._ranges:
            return False
        if self._is_full:
            return self._number("I", 16 + 12 * index) <= code
        places = [16 + 2 * (column * self._ranges + index) for column in (1, 2, 3)]
        first, delta, offset = (self._number("H", place) for place in places)
        if code < first:
            return False
        if offset:
            return self._number("H", places[2] + offset + 2 * (code - first)) != 0
        return (code + delta) % 0x10000 != 0

    def _last_of(self, index: int) -> int:
        return self._number("I", 20 + 12 * index) if self._is_full else self._number("H", 14 + 2 * index)

    def _number(self, kind: str, place: int) -> int:
        return int(struct.unpack_from(f">{kind}", self._map, place)[0])
