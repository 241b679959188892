"""Positions that a workbook does not show: in a cell's link, its formula or its note.

calamine gives none of these. openpyxl does only with the whole workbook loaded, which no limit can bound.
"""

import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from xml.etree import ElementTree
from zipfile import ZipFile

from game.importing import fens
from game.logic.position.fen import board_and_turn

Rows = Sequence[Sequence[str]]
Behind = tuple[int, str]
"""A row's number, from 1, and a text behind one of its cells."""

_QUOTED = re.compile(r'"([^"]*)"')
_LINK_IN_SHEET = re.compile(rb"HYPERLINK\(|[<:]hyperlink\s")


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _attributes(element: ElementTree.Element) -> dict[str, str]:
    return {_local(name): value for name, value in element.attrib.items()}


def _row_of(cell_name: str) -> int:
    return int(digits[0]) if (digits := re.search("[0-9]{1,9}", cell_name)) else 0


def _relations(archive: ZipFile, part: str) -> dict[str, tuple[str, str]]:
    """By id, the kind and the target: an address for a link, and else a part of the workbook."""
    folder, name = posixpath.split(part)
    if (listing := f"{folder}/_rels/{name}.rels") not in archive.namelist():
        return {}
    found = {}
    for relation in ElementTree.fromstring(archive.read(listing)):
        kind, target = relation.get("Type", "").rpartition("/")[2], relation.get("Target", "")
        if kind != "hyperlink":
            target = posixpath.normpath(posixpath.join(folder, target)).lstrip("/")
        found[relation.get("Id", "")] = kind, target
    return found


def xlsx_parts(archive: ZipFile) -> dict[str, str]:
    """Each sheet's part, by the sheet's name."""
    relations = _relations(archive, "xl/workbook.xml")
    listed = map(_attributes, ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"))
    return {sheet.get("name", ""): relations.get(sheet.get("id", ""), ("", ""))[1] for sheet in listed}


def behind_xlsx(archive: ZipFile, part: str) -> Iterator[Behind]:
    if part not in archive.namelist():
        return
    relations = _relations(archive, part)
    for kind, target in relations.values():
        if kind == "comments" and target in archive.namelist():
            for note in ElementTree.fromstring(archive.read(target)).iterfind(".//{*}comment"):
                yield _row_of(note.get("ref", "")), "".join(note.itertext())
    if not _LINK_IN_SHEET.search(archive.read(part)):
        return
    row = 0
    with archive.open(part) as content:
        for _, element in ElementTree.iterparse(content):
            if _local(element.tag) == "row":
                row = _row_of(element.get("r", "")) or row + 1
                for formula in element.iterfind(".//{*}f"):
                    yield from ((row, text) for text in _QUOTED.findall(formula.text or ""))
                element.clear()
            elif _local(element.tag) == "hyperlink":
                link = _attributes(element)
                address = relations.get(link.get("id", ""), ("", ""))[1]
                # Excel keeps what follows a "#" apart.
                yield _row_of(link.get("ref", "")), f"{address}#{link.get('location', '')}".rstrip("#")


def behind_ods(row: ElementTree.Element) -> Iterator[str]:
    for element in row.iter():
        attributes = _attributes(element)
        yield from _QUOTED.findall(attributes.get("formula", ""))
        if "href" in attributes:
            yield attributes["href"]
        if _local(element.tag) == "annotation":
            yield " ".join("".join(paragraph.itertext()) for paragraph in element.iterfind("{*}p"))


def has_one_column(rows: Rows) -> bool:
    return len({column for row in rows for column, cell in enumerate(row) if cell}) == 1


def _boards(texts: Iterable[str]) -> set[tuple[str, bool]]:
    found = (one for text in texts for one in fens.locate_all(text))
    return {board_and_turn(one.fen) for one in found if isinstance(one, fens.Located)}


def brought_out(rows: Rows, behind: Iterable[Behind]) -> Rows:
    """The rows, each ending in the positions that it holds and does not show."""
    extra: dict[int, list[str]] = {}
    shown_in = cache(lambda at: _boards(cell for row in rows[at : at + 1] for cell in row))
    for number, text in behind:
        if fens.may_hold_fen(text):
            at = number - 1 if 0 < number <= len(rows) else len(rows)
            shown, boards = shown_in(at), _boards([text])
            if boards - shown or not (boards or shown or "://" in text):
                extra.setdefault(at, []).append(" ".join(text.split()))
    if not extra:
        return rows
    ends = [" ".join(extra.get(at, ())) for at in range(len(rows) + 1)]
    if has_one_column(rows):
        return [[f"{''.join(row)} {end}".strip()] for row, end in zip([*rows, []], ends, strict=True)]
    return [[*row, end] for row, end in zip([*rows, []], ends, strict=True)]
