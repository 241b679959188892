"""A list of names as people keep one: lines, a sentence, or the cells of a spreadsheet."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple
from zipfile import ZipFile

from game.importing.archives.streams import damage_named
from game.importing.tables import name_table
from game.importing.tables.cells import rows_of, separator_of, split
from game.importing.tables.name_cells import CODE, bare, is_title, is_wordy, tidied
from game.importing.tables.name_headings import class_in
from game.importing.tables.name_letters import likeness
from game.importing.tables.name_table import Columns, ListRows, NameTable
from game.importing.tables.sheets import is_workbook, sheets
from game.importing.text import Decoder
from game.storage.decks.decks import DeckError

MOST_CHARACTERS = 1_000_000
_MOST_ROWS = 5_000
_MOST_CELLS = 200_000
_NOT_TEXT = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x1f\x8b")
_OVER_A_LIMIT = ("import.too_big_workbook", "import.too_many_cells")
_NUMBER_IN_A_LINE = re.compile(r"\s\d{1,3}[.)]\s")
_AND = re.compile(r"(?:^| )(?:and|&|og|och|und|et|и) ")
_UNNAMED_SHEET = re.compile(
    r"(?i:sheet|tabelle|feuil(?:le)?|hoja|foglio|ark|blad|list|лист|аркуш|[^\W\d]{5,}) ?\d+"
)


class NameListError(Exception):
    """A list was refused. The error's text ends the key of a message."""


class NameList(NamedTuple):
    """The two ways to read a list, and which of them is likelier. With a header they are the same."""

    by_row: NameTable
    """With the cells of a row as the parts of one name."""
    by_cell: NameTable
    likely_by_row: bool = True
    """Nothing in the text settles whether `Berg, Anna` is one person or two."""
    encodings: str = ""
    """The names of those that it was read in, if they were not Unicode."""

    @property
    def likely(self) -> NameTable:
        return self.by_row if self.likely_by_row else self.by_cell


def read_name_file(path: Path, encoding: str | None = None) -> NameList:
    """The list in a text file, or in all the sheets of a workbook."""
    if path.is_dir():
        raise NameListError("not_text")
    with path.open("rb") as file:
        if file.peek(8).startswith(b"PK\3\4"):
            return _workbook(file)
        if file.peek(8).startswith(_NOT_TEXT):
            raise NameListError("not_text")
        with (decoder := Decoder(encoding, likeness)).open(file) as text:
            found = read_names(text.read(MOST_CHARACTERS + 1))
        return found._replace(encodings=", ".join(decoder.code_pages))


def _workbook(file: BinaryIO) -> NameList:
    lists, labels, size, count = [], [], 0, 0
    try:
        with damage_named():
            archive = ZipFile(file)
        if not is_workbook(archive):
            raise NameListError("not_text")
        for name, load in sheets(archive):
            rows = [list(row) for row in load() if any(row)]
            size, count = size + sum(len(cell) + 1 for row in rows for cell in row), count + len(rows)
            if size > MOST_CHARACTERS or count > _MOST_ROWS:
                raise NameListError("too_large")
            lists.append(found := _list_of(rows, "\t"))
            label = class_in(name := tidied(name)) or ("" if _UNNAMED_SHEET.fullmatch(name) else name)
            labels += [label] * len(found.likely.rows)
    except DeckError as error:
        raise NameListError("too_large" if error.cause.key in _OVER_A_LIMIT else "not_text") from None
    whole = together(lists)
    if len(set(labels)) < 2:
        return whole
    table = name_table.with_labels(whole.likely, labels)
    return NameList(table, table)


def together(lists: Sequence[NameList]) -> NameList:
    """Several lists as one."""
    lists = [one for one in lists if one.likely.rows] or [_list_of([], "")]
    if len(lists) == 1:
        return lists[0]
    _check_size(sum(len(one.likely.rows) for one in lists), sum(len(one.likely.header) for one in lists))
    table = name_table.stacked([one.likely for one in lists])
    return NameList(table, table, encodings=", ".join(sorted({one.encodings for one in lists} - {""})))


def _check_size(height: int, width: int) -> None:
    if height > _MOST_ROWS or height * width > _MOST_CELLS:
        raise NameListError("too_large")


def read_names(text: str) -> NameList:
    """The list in a text."""
    if "\0" in (text := text.rstrip("\0\x1a")):
        raise NameListError("not_text")
    if len(text) > MOST_CHARACTERS:
        raise NameListError("too_large")
    text = "\n".join(re.sub("[，、]", ",", text.replace("\ufeff", "")).splitlines())
    text = re.sub(r'\A"?sep=.+\n', "", text).strip("\n")
    if "\n" not in text:
        text = _NUMBER_IN_A_LINE.sub("\n", text)
    _check_size(text.count("\n"), 1)
    # A stray quote must not swallow the names after it.
    rows = [
        row.replace('"', "") if row.count('"') % 2 else row for _, row in rows_of(enumerate(text.split("\n")))
    ]
    separator = separator_of(rows)
    return _list_of([split(row, separator) for row in rows], separator)


def _list_of(cells: ListRows, separator: str) -> NameList:
    _check_size(len(cells), max(map(len, cells), default=0))
    rows = [row for row in ([*map(tidied, row)] for row in cells) if any(map(str.isalnum, "".join(row)))]
    if (at := name_table.header_at(rows)) is None:
        numbered = [row[0].rstrip(".)").isdecimal() and len(row) > 1 for row in rows]
        # What stands above a numbered list is its title.
        start = numbered.index(True) if sum(numbered) > max(1, len(rows) / 2) else 0
        return _headless(rows[:start], rows[start:], separator)
    above, header, rows = rows[:at], rows[at], rows[at + 1 :]
    if sum(map(bool, header)) == 1 and (width := max((sum(map(bool, row)) for row in rows), default=1)) > 1:
        if not (len(header) == 1 and separator == "," and width == 2 and len(rows) > 1):
            return _headless(above, rows, separator)
        # `Holt, Mia` without quotes, under a single heading.
        rows = [[", ".join(filter(None, row))] for row in rows]
    table = name_table.with_labels(
        name_table.with_header(header, rows), name_table.section_labels(above, rows)
    )
    return NameList(table, table)


def _headless(above: ListRows, rows: ListRows, separator: str) -> NameList:
    items = [[item] for row in rows for item in _listed_in(row)]
    _check_size(len(items), 1)
    by_cell = NameTable([""], items, Columns((0,)))
    by_cell = name_table.with_labels(by_cell, name_table.section_labels(above, items))
    people = [row for row in rows if len(row) > 1 and not any(is_title(cell) for cell in row[:1])]
    widths = [sum(map(is_wordy, row)) for row in people]
    if len(people) < 2 or max(sum(map(bool, row)) for row in people) < 2:
        return NameList(by_cell, by_cell, False)
    by_row = name_table.without_header(rows)
    by_row = name_table.with_labels(by_row, name_table.section_labels(above, rows)[-len(by_row.rows) :])
    if any(by_row.header):
        return NameList(by_row, by_row)
    has_figures = all(any(bare(cell) and not is_wordy(cell) for cell in row) for row in people)
    is_wrapped = separator == "," and not people[0][-1]
    is_by_row = separator == "\t" or has_figures or (max(widths) <= 2 and not is_wrapped)
    if separator == "," and not has_figures:
        is_by_row &= set(widths) in ({1}, {2}) and (by_row.is_sure or len(people) == len(rows))
    is_by_row |= any(len(set(cells)) == 1 and cells[0] for cells in zip(*people, strict=False))
    return NameList(by_row, by_cell._replace(is_sure=by_row.is_sure), is_by_row)


def _listed_in(row: list[str]) -> list[str]:
    """The items of a line such as `Class 5B: Anna, Ben and Carl.`"""
    cells = [cell for cell in row if is_wordy(cell)] or [cell for cell in row if CODE.fullmatch(bare(cell))]
    if len(cells) < 2:
        return cells or [", ".join(filter(None, row))]
    title, colon, cells[0] = cells[0].rpartition(":")
    cells[-1:] = _AND.split(re.sub(r"(?<=\w{3})\.$", "", cells[-1]))
    return [cell.strip() for cell in (title + colon, *cells) if cell.strip()]
