"""Rows as a table, CSV or JSON."""

import csv
import itertools
import json
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from game.storage.files.files import replacing

FORMATS = ("table", "csv", "json")
Row = Mapping[str, object]
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def write_rows(out: TextIO, style: str, columns: Sequence[str], rows: Iterable[Row]) -> None:
    {"table": _write_table, "csv": _write_csv, "json": _write_json}[style](out, columns, rows)


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    """A name that no other file has, since somebody may have added to an earlier one."""
    paths = (folder / f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in itertools.count(1))
    return next(path for path in paths if not (path.exists() or path.is_symlink()))


@contextmanager
def new_csv_file(folder: Path, stem: str) -> Iterator[tuple[Path, TextIO]]:
    path = unused_path(folder, stem, ".csv")
    # Excel takes a file for UTF-8 only if it has the mark.
    with (
        replacing(path, in_data_folder=False) as draft,
        draft.open("w", encoding="utf-8-sig", newline="") as out,
    ):
        yield path, out


def _write_json(out: TextIO, columns: Sequence[str], rows: Iterable[Row]) -> None:
    out.write("[")
    separator = "\n"
    for row in rows:
        out.write(f"{separator}  {json.dumps({key: row[key] for key in columns}, ensure_ascii=False)}")
        separator = ",\n"
    out.write("]\n" if separator == "\n" else "\n]\n")


def _write_csv(out: TextIO, columns: Sequence[str], rows: Iterable[Row]) -> None:
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(columns)
    writer.writerows([_as_text(row[key]) for key in columns] for row in rows)


def _as_text(value: object) -> object:
    """A cell with an apostrophe in front, if a spreadsheet would run its text as a formula."""
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value


def _write_table(out: TextIO, columns: Sequence[str], rows: Iterable[Row]) -> None:
    lines = [list(columns), *(["" if row[key] is None else str(row[key]) for key in columns] for row in rows)]
    widths = [max(map(_width, cells)) for cells in zip(*lines, strict=True)]
    for line in lines:
        cells = (cell + " " * (width - _width(cell)) for cell, width in zip(line, widths, strict=True))
        out.write("  ".join(cells).rstrip() + "\n")


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    letters = (letter for letter in text if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)
