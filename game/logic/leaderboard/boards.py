"""The table of leaderboards, and the order of their entries."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple, TypeVar

from game.logic.message import Message
from game.logic.players.names import name_keys, same_name
from game.logic.round.challenge import PRESETS, Preset

LEADERBOARD_SIZE = 200
PERIODS = ("today", "week", "all_time")
Item = TypeVar("Item")


class Ranking(Enum):
    """How a leaderboard orders its entries."""

    ROUND = auto()
    """Most correct, then fewest wrong, then study time, then solve time."""
    RUN = auto()
    """Most pieces, then most correct in all, then the time in all."""
    ANSWERS = auto()
    """Most right, then fewest wrong, then the time taken to answer."""


class Leaderboard(NamedTuple):
    """A row of `LEADERBOARDS`, which defines one leaderboard."""

    name: str
    """As stored, and as given on the command line and in the config."""
    mode: str
    """The activity that plays for it."""
    ranking: Ranking = Ranking.ROUND
    preset: Preset | None = None

    @property
    def title(self) -> Message:
        return Message(f"preset.{self.name}" if self.preset else f"mode.{self.mode}")


LEADERBOARDS = {
    row.name: row
    for row in (
        *(Leaderboard(preset.name, "classic", preset=preset) for preset in PRESETS),
        Leaderboard("rush", "rush", Ranking.ANSWERS),
        Leaderboard("climb", "climb", Ranking.RUN),
        Leaderboard("blindfold", "blindfold"),
    )
}
PRESET_LEADERBOARDS = tuple(preset.name for preset in PRESETS)


class Entry(NamedTuple):
    """One score on a leaderboard."""

    id: str
    leaderboard: str
    name: str
    pieces: int
    """For a run: the largest position rebuilt."""
    correct: int
    wrong: int
    study_ms: int
    solve_ms: int
    played_ms: int
    """Since the Unix epoch."""
    player: str = ""


class Standing(NamedTuple):
    """An entry's place on its leaderboard."""

    rank: int
    """Among names, each of which holds one: that of its best score."""
    personal_best: bool
    today_only: bool = False


def order(entry: Entry) -> tuple[int, int, int, int, int, str]:
    ranking = LEADERBOARDS[entry.leaderboard].ranking
    if ranking is Ranking.ANSWERS:
        return (-entry.correct, entry.wrong, entry.solve_ms, 0, entry.played_ms, entry.id)
    if ranking is Ranking.RUN:
        return (-entry.pieces, -entry.correct, entry.study_ms + entry.solve_ms, 0, entry.played_ms, entry.id)
    return (-entry.correct, entry.wrong, entry.study_ms, entry.solve_ms, entry.played_ms, entry.id)


def ranked(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """The entries that one leaderboard keeps, best first, each once.

    A leaderboard of a later version has rules that this one cannot know, so it keeps its order and size.
    """
    unique = list({entry.id: entry for entry in entries}.values())
    if unique and unique[0].leaderboard not in LEADERBOARDS:
        return tuple(unique)
    best_first = sorted((entry for entry in unique if entry.correct > 0), key=order)
    return tuple(kept(best_first, lambda entry: entry.name))


def kept(best_first: Iterable[Item], name_of: Callable[[Item], str]) -> Iterator[Item]:
    """The best 200 scores, and the best score of each of the best 200 names. It reads no further."""
    names = 0
    for place, (item, is_first) in enumerate(_with_firsts(best_first, name_of)):
        if is_first or place < LEADERBOARD_SIZE:
            yield item
        names += is_first
        if names == LEADERBOARD_SIZE:
            return


def best_of_each(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """Of ranked entries, the first under each name."""
    return tuple(entry for entry, is_first in _with_firsts(entries, lambda entry: entry.name) if is_first)


def _with_firsts(items: Iterable[Item], name_of: Callable[[Item], str]) -> Iterator[tuple[Item, bool]]:
    """Each item, and whether it is the first under its name."""
    seen: set[str] = set()
    spellings: set[str] = set()
    for item in items:
        name = name_of(item)
        is_first = name not in spellings and seen.isdisjoint(name_keys(name))
        spellings.add(name)
        if is_first:
            seen |= name_keys(name)
        yield item, is_first


Tables = Mapping[str, tuple[Entry, ...]]
"""The entries of each leaderboard, by its name."""
Shown = Callable[[Sequence[Entry]], Sequence[Entry]]
"""Picks those of a leaderboard's entries that hold a rank on the screen."""
_EMPTY: Tables = {}


def joined(tables: Tables, new: list[Entry]) -> Tables:
    """The tables with the new entries in their places. A stored entry wins over a new one with its id."""
    result = dict(tables)
    for name in dict.fromkeys(entry.leaderboard for entry in new):
        stored = tables.get(name, ())
        result[name] = ranked([*stored, *(entry for entry in new if entry.leaderboard == name), *stored])
    return result


class Leaderboards(NamedTuple):
    """All entries. The latest day has tables of its own, since a good day need not reach the best 200."""

    all_time: Tables = _EMPTY
    day: str = ""
    of_day: Tables = _EMPTY
    of_week: Tables = _EMPTY
    """Only a kiosk fills these."""

    def entries(self, leaderboard: str, day: str | None = None) -> tuple[Entry, ...]:
        if day is None:
            return self.all_time.get(leaderboard, ())
        return self.of_day.get(leaderboard, ()) if day == self.day else ()

    def everything(self) -> list[Entry]:
        """All entries of all leaderboards, each once."""
        parts = (*self.all_time.values(), *self.of_day.values(), *self.of_week.values())
        return list({entry.id: entry for entries in parts for entry in entries}.values())

    def of_board(self, leaderboard: str) -> list[Entry]:
        """One leaderboard's entries of every period, each once."""
        return [entry for entry in self.everything() if entry.leaderboard == leaderboard]

    def with_entries(self, new: Iterable[Entry], today: str, day_of: Callable[[int], str]) -> "Leaderboards":
        entries = list(new)
        todays = [entry for entry in entries if day_of(entry.played_ms) == today]
        of_day = self.of_day if today == self.day else {}
        return Leaderboards(joined(self.all_time, entries), today, joined(of_day, todays), self.of_week)

    def with_week(self, new: Iterable[Entry], week: range) -> "Leaderboards":
        """The week's tables, made anew from all that was played in this span of milliseconds."""
        entries = [entry for entry in (*new, *self.everything()) if entry.played_ms in week]
        return self._replace(of_week=joined({}, entries))

    def edited(self, edit: Callable[[Entry], Entry | None]) -> "Leaderboards":
        """Each entry replaced by what `edit` gives for it; None removes it."""

        def apply(tables: Tables) -> Tables:
            return {name: tuple(filter(None, map(edit, entries))) for name, entries in tables.items()}

        return Leaderboards(apply(self.all_time), self.day, apply(self.of_day), apply(self.of_week))

    def standing(self, entry: Entry, day: str | None = None, shown: Shown = best_of_each) -> Standing | None:
        """Where the entry stands, or would stand; None if it is not good enough."""
        table = ranked([*self.entries(entry.leaderboard, day), entry])
        if entry not in table:
            return None
        ahead = table[: table.index(entry)]
        beaten = any(other.player == entry.player or same_name(other.name, entry.name) for other in ahead)
        others = takewhile(lambda other: not same_name(other.name, entry.name), ahead)
        return Standing(len(shown(tuple(others))) + 1, not beaten and day is None, day is not None)
