"""The sheets of an .xlsx or .ods workbook, each as the CSV that it would be saved as."""

import codecs
import csv
import io
import itertools
import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZIP_DEFLATED, ZipFile

from python_calamine import CalamineWorkbook

from game.importing.archives.streams import damage_named
from game.importing.reader import MAX_LINE
from game.importing.tables.behind_cells import (
    Behind,
    Rows,
    behind_ods,
    behind_xlsx,
    brought_out,
    has_one_column,
    xlsx_parts,
)
from game.importing.tables.far_cells import drawn_near
from game.logic.message import Message, message
from game.storage.decks.decks import DeckError

MAX_MEGABYTES, MAX_CELLS = 100, 5_000_000
_STDERR = 2
_STRING_COUNT = re.compile(rb"""uniqueCount\s*=\s*["']([0-9]{1,30})""")
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"

Sheet = tuple[str, Callable[[], Rows]]
"""A sheet's name, and what loads it. One sheet may fail and leave the others."""


def is_workbook(archive: ZipFile) -> bool:
    names = archive.namelist()
    if "mimetype" in names and "content.xml" in names:
        with damage_named(), archive.open("mimetype") as kind:
            return b"opendocument.spreadsheet" in kind.read(100)
    return "xl/workbook.xml" in names


def sheets(archive: ZipFile) -> Iterator[Sheet]:
    size = sum(part.file_size for part in archive.infolist() if part.filename.endswith((".xml", ".rels")))
    if size > MAX_MEGABYTES * 1_000_000:
        raise DeckError(message("import.too_big_workbook", megabytes=MAX_MEGABYTES))
    with damage_named():
        yield from _xlsx(archive) if "xl/workbook.xml" in archive.namelist() else _ods(archive)


def csv_lines(rows: Rows) -> Iterator[bytes]:
    """The rows as a CSV file, one line each, so that a reported line is the row of that number."""
    # The mark keeps an encoding that was given for text files from applying.
    yield codecs.BOM_UTF8
    one_column = has_one_column(rows)
    last = 0
    for number, row in itertools.compress(enumerate(rows, 1), map(any, rows)):
        if number > last + 1:
            yield b"\n" * (number - last - 1)
        last = number
        if sum(map(len, row)) > MAX_LINE:
            raise DeckError(message("import.too_long_line", number=number, most=MAX_LINE))
        if one_column:
            # One column is a list or a game that was pasted in, and quotes would spoil it.
            yield "".join(row).encode() + b"\n"
        else:
            csv.writer(line := io.StringIO()).writerow(" ".join(cell.split()) for cell in row)
            yield line.getvalue().encode()


def _check_span(rows: int, columns: int) -> None:
    if rows * max(columns, 1) > MAX_CELLS:
        raise DeckError(message("import.too_many_cells", most=MAX_CELLS))


@contextmanager
def _without_stderr() -> Iterator[None]:
    """Rust prints a panic to the descriptor itself, and python-calamine has no way to stop that."""
    with ExitStack() as undo:
        # A windowed program may have no standard error.
        with suppress(OSError):
            undo.callback(os.close, kept := os.dup(_STDERR))
            undo.callback(os.dup2, kept, _STDERR)
            os.dup2(undo.enter_context(Path(os.devnull).open("wb")).fileno(), _STDERR)
        yield


@contextmanager
def _panic_named() -> Iterator[None]:
    """calamine's panic is no `Exception`, and its class cannot be imported."""
    try:
        with damage_named(), _without_stderr():
            yield
    except BaseException as error:
        if type(error).__name__ != "PanicException":
            raise
        raise DeckError(Message("import.damaged")) from None


def _xlsx(archive: ZipFile) -> Iterator[Sheet]:
    copy, true_rows = _bounded_copy(archive)
    with _panic_named():
        workbook, parts = CalamineWorkbook.from_filelike(copy), xlsx_parts(archive)

    def rows(name: str) -> Rows:
        part, shown = parts.get(name, ""), list[Sequence[str]]()
        with _panic_named():
            sheet = workbook.get_sheet_by_name(name)
            for number, row in enumerate(sheet.to_python(), sheet.start[0] + 1 if sheet.start else 1):
                true_number = true_rows.get(part, {}).get(number, number)
                _check_span(true_number, 1)
                shown += itertools.repeat(("",), true_number - 1 - len(shown))
                shown.append(list(map(_shown, row)))
            return brought_out(shown, behind_xlsx(archive, part))

    return ((name, partial(rows, name)) for name in workbook.sheet_names)


def _bounded_copy(archive: ZipFile) -> tuple[io.BytesIO, dict[str, dict[int, int]]]:
    """What calamine reads, and each part's true row numbers.

    It refuses too many cells: calamine makes room for all, and ends the process if there is none.
    """
    true_rows = {}
    with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as copy:
        for name in dict.fromkeys(archive.namelist()):
            if not name.endswith((".xml", ".rels")):
                continue
            part = archive.read(name)
            if count := _STRING_COUNT.search(part):
                _check_span(int(count[1]), 1)
            if b"sheetData" in part:
                part, rows, columns, true_rows[name] = drawn_near(part)
                _check_span(rows, columns)
            copy.writestr(name, part)
    file.seek(0)
    return file, true_rows


def _shown(value: object) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _ods(archive: ZipFile) -> Iterator[Sheet]:
    """The sheets of an .ods. calamine reads no links or notes, and a much repeated cell crashes it."""
    if b"encryption-data" in _manifest(archive):
        raise DeckError(message("import.kind.sheet", format=".ods"))
    runs: list[tuple[list[tuple[str, int]], int]] = []
    behind: list[Behind] = []
    above = 0
    with archive.open("content.xml") as content:
        for _, element in ElementTree.iterparse(content):
            if element.tag == f"{_TABLE}table-row":
                cells = [(_cell_text(cell), _repeats(cell, "columns")) for cell in element]
                while cells and not cells[-1][0]:
                    cells.pop()
                runs.append((cells, _repeats(element, "rows")))
                behind += ((above + 1, text) for text in behind_ods(element))
                above += runs[-1][1]
                element.clear()
            elif element.tag == f"{_TABLE}table":
                yield element.get(f"{_TABLE}name", ""), partial(_spelled_out, runs, behind)
                runs, behind, above = [], [], 0


def _manifest(archive: ZipFile) -> bytes:
    name = "META-INF/manifest.xml"
    return archive.read(name) if name in archive.namelist() else b""


def _repeats(element: ElementTree.Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}-repeated", 1)))


def _cell_text(cell: ElementTree.Element) -> str:
    for blank in cell.iter():
        if blank.tag in (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break"):
            blank.text = " "
    return "\n".join("".join(paragraph.itertext()) for paragraph in cell.findall(f"{_TEXT}p"))


def _spelled_out(runs: list[tuple[list[tuple[str, int]], int]], behind: list[Behind]) -> Rows:
    while runs and not runs[-1][0]:
        runs.pop()
    width = max((sum(times for _, times in cells) for cells, _ in runs), default=0)
    _check_span(sum(times for _, times in runs), width)
    rows: list[list[str]] = []
    for cells, times in runs:
        row = [text for text, repeats in cells for _ in range(repeats)]
        rows += [row + [""] * (width - len(row))] * times
    return brought_out(rows, behind)
