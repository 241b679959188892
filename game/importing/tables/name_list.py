"""A list of names as people keep one: lines, a sentence, or the cells of a spreadsheet."""

import re
from collections import Counter
from pathlib import Path
from typing import BinaryIO, NamedTuple
from zipfile import ZipFile

from game.importing.archives.streams import damage_named
from game.importing.tables.behind_cells import Rows
from game.importing.tables.cells import rows_of, separator_of, split
from game.importing.tables.sheets import is_workbook, sheets
from game.importing.text import Decoder
from game.logic.coach.roster import Listed
from game.logic.players.names import plain_line
from game.storage.decks.decks import DeckError

MOST_CHARACTERS = 100_000
_LONGEST_CELL = 200
_MOST_TITLE_ROWS = 10
_NOT_TEXT = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x1f\x8b")
_OVER_A_LIMIT = ("import.too_big_workbook", "import.too_many_cells")


def _heading(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?:(?:student|pupil|player|child)(?:'?s)? ?)?(?:{words})(?: ?\(.*\))?:?")


_FIRST = _heading(
    "first|(?:first|given|fore) ?names?|fornavn|förnamn|vorname|prénom|imię|имя|nombre|(?:primeiro )?nome"
)
_LAST = _heading(
    "last|(?:last|family|sur) ?names?|e[tf]ternavn|efternamn|nachname|familienname|nom de famille|nazwisko"
    "|фамилия|apellidos?|sobrenome|apelido"
)
_WHOLE = _heading(
    "(?:full ?|display ?)?names?|students?|pupils?|players?|participants?|(?:fullt )?navn|namn|namen|noms?"
    "|elev(?:er)?|spiller|spelare|schüler(?:in)?|spieler|élèves?|alumnos?|alunos?|uczeń|imię i nazwisko"
    "|фио|ученик|nombre completo|nome completo"
)
_TITLE = re.compile(
    r"(?:class|klasse?|classe|clase|klasa|класс|turma|grade|group|total|sum)\b.*|.*:|#\D.*|```.*"
)
_MARKER = re.compile(
    r"^(?:[-–—*•·◦▪☐\uf0b7]\s*|(?:[#(]?\d{1,3}(?:\s?[-–.):]+\s*|\s+))(?=[^\W\d])|'(?=[-=+@])"
    r"|\d{1,3}[.)]\s+(?=\D))"
)
_NUMBER_IN_A_LINE = re.compile(r"\s\d{1,3}[.)]\s")
_ADDRESS = re.compile(r"<?[\w.+-]{1,64}@[\w-]+\.[\w.-]+>?")
_AND = re.compile(r"(?:^| )(?:and|&|og|och|und|et|и) ")
_FIGURE = re.compile(r"[\W\d_]*|.{0,2}\d.?|#[A-Z/0]+[!?]?|[\d\W]+T[\d\W]+Z?")
"""A cell that is a number, a date, a class such as 5B, or a spreadsheet's error."""


class NameListError(Exception):
    """A list was refused. The error's text ends the key of a message."""


class NameList(NamedTuple):
    """The two ways to read a list, and which of them is likelier."""

    by_row: list[Listed]
    """With the cells of a row as the parts of one name."""
    by_cell: list[Listed]
    likely_by_row: bool
    """Nothing in the text settles whether `Berg, Anna` is one person or two."""


def read_name_file(path: Path) -> list[NameList]:
    """The list in a text file, or one for each sheet of a workbook."""
    if not path.is_file():
        raise NameListError("not_text")
    with path.open("rb") as file:
        if file.peek(8).startswith(b"PK\3\4"):
            return _workbook(file)
        if file.peek(8).startswith(_NOT_TEXT):
            raise NameListError("not_text")
        with Decoder().open(file) as text:
            return [read_names(text.read(MOST_CHARACTERS + 1))]


def _workbook(file: BinaryIO) -> list[NameList]:
    lists, size = [], 0
    try:
        with damage_named():
            archive = ZipFile(file)
        if not is_workbook(archive):
            raise NameListError("not_text")
        for _, load in sheets(archive):
            rows = [row for row in load() if any(row)]
            size += sum(len(cell) + 1 for row in rows for cell in row)
            if size > MOST_CHARACTERS:
                raise NameListError("too_large")
            lists += [_names(rows, "\t")] if rows else []
    except DeckError as error:
        raise NameListError("too_large" if error.cause.key in _OVER_A_LIMIT else "not_text") from None
    return lists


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
    # A stray quote must not swallow the names after it.
    rows = [
        row.replace('"', "") if row.count('"') % 2 else row for _, row in rows_of(enumerate(text.split("\n")))
    ]
    separator = separator_of(rows)
    return _names([split(row, separator) for row in rows], separator)


def _names(table: Rows, separator: str) -> NameList:
    cleaned = ([_cleaned(cell) for cell in row] for row in table)
    rows = [row for row in cleaned if any(map(str.isalnum, "".join(row)))]
    for at, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        if (columns := _name_columns(row)) and len(row) > 1 and (len(rows) > 1 or columns != [0]):
            names = [*map(_not_a_name, rows[: at + 1])] + [_person(row, columns) for row in rows[at + 1 :]]
            return NameList(names, names, True)
    numbered = [row[0].rstrip(".)").isdecimal() for row in rows]
    # What stands above a numbered list is its title.
    start = numbered.index(True) if sum(numbered) > max(1, len(rows) / 2) else 0
    titles, rows = list(map(_not_a_name, rows[:start])), rows[start:]
    cells = titles + [_item(name) for row in rows for name in _listed_in(row)]
    people = [row for row in rows if _person(row, list(range(len(row)))).is_name]
    columns = _wordy_columns(people)
    if len(people) < 2 or not columns:
        return NameList(cells, cells, False)
    widths = {sum(not _FIGURE.fullmatch(cell) for cell in row) for row in people}
    has_figures = all(any(cell and _FIGURE.fullmatch(cell) for cell in row) for row in people)
    is_wrapped = separator == "," and not people[0][-1]
    by_row = separator == "\t" or has_figures or (max(widths) == 2 and not is_wrapped)
    if separator == "," and not has_figures:
        by_row &= widths == {2}
    return NameList(titles + [_person(row, columns) for row in rows], cells, by_row)


def _cleaned(cell: str) -> str:
    cell = _ADDRESS.sub("", plain_line(cell.replace("\u200b", ""), _LONGEST_CELL)).strip(" ,;")
    if len(cell) > 2 and cell[0] + cell[-1] in ("''", "“”", '""'):
        cell = cell[1:-1]
    return _MARKER.sub("", cell).strip()


def _name_columns(row: list[str]) -> list[int]:
    """If the row is a header, the columns that make up a name."""
    words = [re.sub("[_-]", " ", cell.casefold().replace("’", "'")) for cell in row]
    first, last, whole = (
        [at for at, word in enumerate(words) if kind.fullmatch(word)][:1] for kind in (_FIRST, _LAST, _WHOLE)
    )
    if first and whole and words[first[0]] in ("vorname", "prénom"):
        # Beside these, "Name" and "Nom" mean the surname.
        return first + (last or whole)
    return first + last if first and last else whole or first or last


def _wordy_columns(rows: list[list[str]]) -> list[int]:
    """Without a header: the first column of words, and the next too unless the first holds whole names."""
    counts = Counter(at for row in rows for at, cell in enumerate(row) if not _FIGURE.fullmatch(cell))
    columns = sorted(counts)[:2]
    whole = columns and all(" " in "".join(row[columns[0] : columns[0] + 1]) for row in rows)
    return columns[:1] if whole else columns


def _person(row: list[str], columns: list[int]) -> Listed:
    parts = [row[at] for at in columns if at < len(row) and not _FIGURE.fullmatch(row[at])]
    if not parts or _name_columns(row):
        return _not_a_name(row)
    return _item(" ".join(parts))


def _listed_in(row: list[str]) -> list[str]:
    """The items of a line such as `Class 5B: Anna, Ben and Carl.`"""
    cells = [cell for cell in row if not _FIGURE.fullmatch(cell)]
    if len(cells) < 2:
        return cells or [", ".join(filter(None, row))]
    title, colon, cells[0] = cells[0].rpartition(":")
    cells[-1:] = _AND.split(re.sub(r"(?<=\w{3})\.$", "", cells[-1]))
    return [cell.strip() for cell in (title + colon, *cells) if cell.strip()]


def _not_a_name(row: list[str]) -> Listed:
    return Listed(", ".join(filter(None, row)), False)


def _item(text: str) -> Listed:
    return Listed(
        text, not (_FIGURE.fullmatch(text) or _TITLE.fullmatch(text.casefold()) or _name_columns([text]))
    )
