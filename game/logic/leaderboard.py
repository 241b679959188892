"""The table of leaderboards, and the order of their entries."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from game.logic.challenge import PRESETS, Preset
from game.logic.message import Message
from game.logic.names import name_keys, same_name

LEADERBOARD_SIZE = 200
PERIODS = ("today", "week", "all_time")


class Ranking(Enum):
    """How a leaderboard orders its entries."""

    ROUND = auto()
    """Most correct, then fewest wrong, then study time, then solve time."""
    RUN = auto()
    """Most pieces, then most correct in all, then the time in all."""


class Leaderboard(NamedTuple):
    """A row of `LEADERBOARDS`, which defines one leaderboard."""

    name: str
    """As stored, and as given on the command line and in the config."""
    mode: str
    """The mode that plays for it."""
    ranking: Ranking = Ranking.ROUND
    in_kiosk: bool = False
    preset: Preset | None = None

    @property
    def title(self) -> Message:
        return Message(f"preset.{self.name}" if self.preset else f"mode.{self.mode}")


LEADERBOARDS = {
    row.name: row
    for row in (
        *(Leaderboard(preset.name, "classic", in_kiosk=True, preset=preset) for preset in PRESETS),
        Leaderboard("climb", "climb", Ranking.RUN, in_kiosk=True),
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
    personal_best: bool
    today_only: bool = False


def order(entry: Entry) -> tuple[int, int, int, int, int, str]:
    if LEADERBOARDS[entry.leaderboard].ranking is Ranking.RUN:
        return (-entry.pieces, -entry.correct, entry.study_ms + entry.solve_ms, 0, entry.played_ms, entry.id)
    return (-entry.correct, entry.wrong, entry.study_ms, entry.solve_ms, entry.played_ms, entry.id)


def ranked(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """The best entries of one leaderboard, best first, each once.

    A leaderboard of a later version has rules that this one cannot know, so it keeps its order and size.
    """
    unique = list({entry.id: entry for entry in entries}.values())
    if unique and unique[0].leaderboard not in LEADERBOARDS:
        return tuple(unique)
    return tuple(sorted((entry for entry in unique if entry.correct > 0), key=order)[:LEADERBOARD_SIZE])


def best_of_each(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """Of ranked entries, the first under each name."""
    best: list[Entry] = []
    seen: set[str] = set()
    for entry in entries:
        if seen.isdisjoint(keys := name_keys(entry.name)):
            best.append(entry)
            seen |= keys
    return tuple(best)


Tables = Mapping[str, tuple[Entry, ...]]
"""The entries of each leaderboard, by its name."""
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

    def standing(self, entry: Entry, day: str | None = None) -> Standing | None:
        """Where the entry stands, or would stand; None if it is not good enough."""
        table = ranked([*self.entries(entry.leaderboard, day), entry])
        if entry not in table:
            return None
        ahead = table[: table.index(entry)]
        beaten = any(other.player == entry.player or same_name(other.name, entry.name) for other in ahead)
        return Standing(len(ahead) + 1, not beaten and day is None, day is not None)
