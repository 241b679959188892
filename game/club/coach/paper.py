"""The size of the paper, and where a PDF goes."""

import locale
import os
import re
from pathlib import Path

from game.club.club import Club
from game.storage.files.export import unused_path
from game.storage.files.files import replacing
from game.storage.history import state

PAPER_SIZES = ("a4", "letter")
_KEY = "paper"
_ON_LETTER = re.compile(
    r"[_-](US|CA|MX|PH|PR|CL|CO|CR|GT|NI|PA|SV|VE|United States|Canada|Mexico|Philippines)\b"
)
"""The regions of a locale's name. Windows spells them out."""


def usual_paper(club: Club) -> str:
    """The size last chosen on screen, or else that of the system's region."""
    if (chosen := state.get(club.database, _KEY)) in PAPER_SIZES:
        return chosen
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    return "letter" if _ON_LETTER.search(named or locale.setlocale(locale.LC_CTYPE)) else "a4"


def remember_paper(club: Club, size: str) -> None:
    club.database.write(lambda connection: state.put(connection, _KEY, size))


def write_pdf(path: Path, content: bytes) -> None:
    """Write the file whole, or not at all."""
    with replacing(path, in_data_folder=False) as draft:
        draft.write_bytes(content)


def save_pdf(folder: Path, title: str, content: bytes) -> Path:
    """Write the file under a name that no other has, made of the title's letters and digits."""
    path = unused_path(folder, "-".join(re.findall(r"\w+", title))[:60].rstrip("-"), ".pdf")
    write_pdf(path, content)
    return path
