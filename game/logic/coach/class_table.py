"""How everybody is doing, one line a player."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from game.logic.coach.tasks import TaskStanding
from game.logic.players.player import Player
from game.logic.round.scoring import percent

CHANGE_DAYS = 28
FIRST_TRIES = 20
"""How many of a player's latest new boards say how they do now."""
NAME = "name"


class FirstTries(NamedTuple):
    """The mean accuracy on boards that were new to a player, and the mean size that it was earned on."""

    accuracy: int
    pieces: int

    @classmethod
    def mean(cls, boards: Sequence[tuple[int, int]]) -> "FirstTries | None":
        """Of boards that are each an accuracy and a number of pieces."""
        if not boards:
            return None
        return cls(*(percent(sum(figures), 100 * len(boards)) for figures in zip(*boards, strict=True)))


class Pupil(NamedTuple):
    """One row of the table. None stands for a figure that no round has given yet."""

    player: Player
    """Under the name that the table shows."""
    rounds: int
    moves: int
    """The moves of lines that they have been through."""
    first_try: FirstTries | None
    rating: int
    stars: int
    change: int | None
    """Of the rating, in the last `CHANGE_DAYS` days."""
    last_played: date | None
    tasks: Mapping[str, TaskStanding] = {}
    """By the task's id."""


def alphabetical(name: str) -> str:
    """The key that names are sorted by. Émile stands among the names with E, and P2 before P10."""
    return re.sub(
        "[0-9]+", lambda digits: digits[0].zfill(20), unicodedata.normalize("NFKD", name.casefold())
    )


def _rank(pupil: Pupil, column: str) -> Any:
    """What a column sorts by. A finished task beats a begun one, and half of 12 pieces beats all of two."""
    if column not in Pupil._fields:
        standing = pupil.tasks.get(column)
        return (standing.finished, standing.score or 0, standing.done) if standing and standing.done else None
    figure = getattr(pupil, column)
    return figure.accuracy * figure.pieces if isinstance(figure, FirstTries) else figure


def in_order(pupils: Iterable[Pupil], column: str = NAME, falling: bool = False) -> list[Pupil]:
    """Sort by a figure or a task's id. Ties go by name, and those without the figure come last either way."""
    by_name = sorted(
        pupils, key=lambda pupil: alphabetical(pupil.player.name), reverse=falling and column == NAME
    )
    if column == NAME:
        return by_name
    known = [pupil for pupil in by_name if _rank(pupil, column) is not None]
    known.sort(key=lambda pupil: _rank(pupil, column), reverse=falling)
    return known + [pupil for pupil in by_name if _rank(pupil, column) is None]
