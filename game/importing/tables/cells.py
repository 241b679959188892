"""Splits a table into rows and cells, whatever its separator."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence

from game.importing.fens import may_hold_fen
from game.importing.records import TextLine

_SEPARATORS = "\t;|,"
"""The comma is last, as it also stands within names and sentences."""
_MOST_LINES_A_ROW = 200
_TAG_OUTSIDE_A_CELL = re.compile(r'\[\w+ "[^"]')
_AFTER_A_FEN = re.compile(r"/\w{1,8}/\w{1,8}[\w -]{0,40}([,;\t|])(?![,;\t]*$)")
_BEFORE_A_FEN = re.compile(r"([,;\t|]) ?(?:\w{1,8}/){7}")
_CLOSING_QUOTE = re.compile(r'" *(?:[,;\t|]|$)')


def rows_of(lines: Iterable[TextLine]) -> Iterator[TextLine]:
    """Joins the lines of a quoted cell. A stray quote must not swallow the positions after it."""
    held: list[TextLine] = []
    for number, line in lines:
        if held:
            if (
                len(held) < _MOST_LINES_A_ROW
                and not _TAG_OUTSIDE_A_CELL.match(line)
                and not (line.count('"') % 2 and not _CLOSING_QUOTE.search(line))
                and not (may_hold_fen(line) and any(may_hold_fen(text) for _, text in held))
            ):
                held.append((number, line))
                if line.count('"') % 2:
                    yield held[0][0], " ".join(text for _, text in held)
                    held = []
                continue
            yield from held
            held = []
        if line.count('"') % 2 and re.search(r'(?:^|[,;\t])"[^"]*(?:""[^"]*)*$', line[-2000:]):
            held = [(number, line)]
        else:
            yield number, line.strip(" ")
    yield from held


def separator_of(rows: Sequence[str]) -> str:
    """The separator of these rows: the one beside a FEN, or else the first that is at all common."""
    bare = [re.sub(r'"[^"]*"', '""', row) for row in rows]
    if len(bare) != 1:
        counts = {mark: sum(mark in row.strip() for row in bare) for mark in _SEPARATORS}
    elif beside := _AFTER_A_FEN.search(bare[0]) or _BEFORE_A_FEN.search(bare[0]):
        return beside[1]
    else:
        counts = {mark: bare[0].rstrip(_SEPARATORS).count(mark) for mark in _SEPARATORS}
    most = max(counts.values())
    return next(mark for mark in _SEPARATORS if 2 * counts[mark] >= most) if most else ","


def split(row: str, separator: str) -> list[str]:
    """The cells of a row, without their quotes."""
    try:
        cells = next(csv.reader([row], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        cells = [row]
    return [cell.strip() for cell in cells] or [""]


def cells_of(row: str) -> list[str]:
    """The cells of a row by its own separator, as a list of positions may join several tables."""
    # The usual row, with one kind of separator and no quotes, needs no guessing.
    present = [separator for separator in _SEPARATORS if separator in row]
    if len(present) == 1 and '"' not in row and present[0] in row.rstrip(_SEPARATORS):
        return list(map(str.strip, row.split(present[0])))
    # A spreadsheet set to another separator saves each line as one cell, so that is split again.
    for _ in range(2):
        separator = separator_of([row])
        if len(cells := split(row.rstrip(_SEPARATORS), separator)) > 1:
            return split(row, separator)
        row = cells[0]
    return cells
