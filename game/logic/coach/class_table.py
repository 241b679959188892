"""How everybody is doing, one line a player."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

CHANGE_DAYS = 28


class Pupil(NamedTuple):
    """The fields are the table's columns. None stands for a figure that no round has given yet."""

    name: str
    rounds: int
    accuracy: int | None
    rating: int
    stars: int
    change: int | None
    """Of the rating, in the last `CHANGE_DAYS` days."""
    last_played: date | None


def alphabetical(name: str) -> str:
    """The key that names are sorted by. Émile stands among the names with E, and P2 before P10."""
    return re.sub(
        "[0-9]+", lambda digits: digits[0].zfill(20), unicodedata.normalize("NFKD", name.casefold())
    )


def in_order(pupils: Iterable[Pupil], column: str = "name", falling: bool = False) -> list[Pupil]:
    """Ties go by name, and those without the figure come last either way."""
    by_name = sorted(pupils, key=lambda pupil: alphabetical(pupil.name), reverse=falling and column == "name")
    if column == "name":
        return by_name
    known = [pupil for pupil in by_name if getattr(pupil, column) is not None]
    known.sort(key=lambda pupil: getattr(pupil, column), reverse=falling)
    return known + [pupil for pupil in by_name if getattr(pupil, column) is None]
