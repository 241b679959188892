"""Splits a table into rows and cells, whatever its separator."""

import csv
import re
from collections.abc import Iterable, Iterator

from game.importing.fens import may_hold_fen
from game.importing.records import TextLine

_SEPARATORS = ",;\t|"
_MOST_LINES_A_ROW = 200
_TAG_OUTSIDE_A_CELL = re.compile(r'\[\w+ "[^"]')


def rows_of(lines: Iterable[TextLine]) -> Iterator[TextLine]:
    """Joins the lines of a quoted cell. A stray quote must not swallow the positions after it."""
    held: list[TextLine] = []
    for number, line in lines:
        if held:
            if (
                len(held) < _MOST_LINES_A_ROW
                and not _TAG_OUTSIDE_A_CELL.match(line)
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


def cells_of(text: str) -> list[str]:
    """A spreadsheet set to another separator saves each line as one cell, so that is split again."""
    # The usual row, with one kind of separator and no quotes, needs no guessing.
    present = [separator for separator in _SEPARATORS if separator in text]
    if len(present) == 1 and '"' not in text and present[0] in text.rstrip(_SEPARATORS):
        return list(map(str.strip, text.split(present[0])))
    cells = [text]
    for _ in range(2):
        bare = re.sub(r'"[^"]*"', '""', cells[0]) if '"' in cells[0] else cells[0]
        # A FEN holds no separator, so the one beside it is the file's; else it is the commonest.
        beside = re.search(r"/\w{1,8}/\w{1,8}[\w -]{0,40}([,;\t|])(?![,;\t]*$)", bare)
        separator = beside[1] if beside else max(_SEPARATORS, key=bare.rstrip(_SEPARATORS).count)
        if separator not in bare.rstrip(_SEPARATORS):
            cells = [cells[0].rstrip(_SEPARATORS)]
        try:
            cells = next(csv.reader(cells, delimiter=separator, skipinitialspace=True), []) or [""]
        except csv.Error:
            break
        if len(cells) > 1:
            break
    return [cell.strip() for cell in cells]
