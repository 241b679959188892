"""What one cell of a class list is: a name, a code, a figure or a title."""

import re
from collections.abc import Iterable

from game.importing.tables.name_headings import class_in, is_no_pupil
from game.logic.players.names import plain_line

_LONGEST_CELL = 200
_MARKER = re.compile(
    r"^(?:[-–—*•·◦▪☐\uf0b7]\s*|(?:[#(]?\d{1,3}(?:\s?[-–.):]+\s*|\s+))(?=[^\W\d])|'(?=[-=+@])"
    r"|\d{1,3}[.)]\s+(?=\D))"
)
_ADDRESS = re.compile(r"<?[\w.+-]{1,64}@[\w-]+\.[\w.-]+>?")
_TITLE = re.compile(r".*[:：]|.*: .*|\S+ .+ (?:19|20)\d\d\b.*|#\D.*|```.*")
_SUFFIX = re.compile(r"(?i:jr|sr)\.?|II|III|IV")
_UNSPACED = re.compile("[\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+")
"""Chinese, Japanese and Korean, where the family name comes first and no space follows it."""
CLASS = re.compile(r"\d{1,2}[ .]?[^\W\d_]")
CODE = re.compile(r"[^\W\d_]{1,3}[-_]?\d+|\d{3,}|\d+[A-Z]{1,3}[-_]?\d+|\d+-[A-Z]{1,3}")
VOID = re.compile(r"[\W_]*|#[A-Z/0]+[!?]?|(?i:n/a|null)|\d+[-./]\d+[-./]\d+(?:[T ][\d\W]+Z?)?")
"""A cell that is empty, a date or a spreadsheet's error."""
_FIGURE = re.compile(r"[\W\d_]*|(?i:true|false)")


def tidied(cell: str) -> str:
    """The cell as one printable line, without its quotes."""
    cell = plain_line(cell.replace("\u200b", ""), _LONGEST_CELL).strip(" ,;")
    cell = cell[1:] if cell.startswith('="') else cell
    return cell[1:-1].strip() if len(cell) > 2 and cell[0] + cell[-1] in ("''", "“”", '""') else cell


def bare(cell: str) -> str:
    """The cell without numbering, bullets and mail addresses."""
    cell = tidied(_ADDRESS.sub("", cell)) if "@" in cell else cell
    return cell if CODE.fullmatch(cell) else _MARKER.sub("", cell).strip()


def is_wordy(cell: str) -> bool:
    """Whether the cell could be a name, and is no code."""
    cell = bare(cell)
    return not any(pattern.fullmatch(cell) for pattern in (VOID, _FIGURE, CLASS, CODE))


def is_title(text: str) -> bool:
    return bool(_TITLE.fullmatch(text) or class_in(text) or is_no_pupil(text))


def is_unspaced(cells: Iterable[str]) -> bool:
    return bool(_UNSPACED.fullmatch("".join(cells)))


def joined(parts: list[str]) -> str:
    """The name that these cells make. `Holt, Mia` alone is Mia Holt."""
    if len(parts) == 1 and parts[0].count(",") == 1:
        last, first = map(str.strip, parts[0].split(","))
        parts = [last, first] if _SUFFIX.fullmatch(first) or is_unspaced([last, first]) else [first, last]
    return ("" if is_unspaced(parts) else " ").join(parts).strip()
