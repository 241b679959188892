"""Whether a new backup may take the place of an old one."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing

from game.logic.leaderboard.boards import Entry
from game.logic.round.history import VISITOR
from game.storage import checks
from game.storage.backup.backup import COLUMNS
from game.storage.backup.backup_format import Record

_LASTING = {
    "player": ("id",),
    "group": ("id",),
    "task": ("id",),
    "round": ("id",),
    "test": ("id",),
    "duel": ("player", "id"),
    "visit": ("id",),
    "takings": ("run", "day"),
    "position": ("deck", "fen", "source"),
    "line": ("deck", "chapter", "fen", "moves"),
    "puzzle": ("deck", "fen", "moves"),
    "move": ("player", "position", "move"),
    "first_move": ("player", "position", "move"),
}
"""The kinds of record that no later one replaces, each with the fields that tell it from the others."""
_TIME_OF = {"round": "turn_ms", "test": "played_ms", "visit": "started_ms"}
"""The kinds of which a kiosk keeps only its latest visitors' records."""


class _Contents:
    """What is noted of a backup while its keys are read."""

    def __init__(self) -> None:
        self.entries: dict[str, Entry] = {}
        self.removals: set[str] = set()
        self.coins = 0
        self.visitors_times: dict[str, list[int]] = defaultdict(list)

    def keys(self, records: Iterable[Record]) -> Iterator[tuple[str, str, int | None]]:
        """Of each lasting record: its key, its kind and, if it is a visitor's, its time."""
        for record in records:
            kind, time = str(record.get("kind")), None
            if kind == "takings":
                self.coins += checks.whole(record.get("coins"), "a count of coins")
            if kind == "entry" and record.get("name"):
                entry = checks.entry([record.get(column) for column in COLUMNS[kind]])
                self.entries[entry.id] = entry
            elif kind == "removal":
                self.removals.add(str(record.get("id")))
            elif kind in _LASTING and not record.get("damaged"):
                if kind in _TIME_OF and record.get("player", VISITOR) == VISITOR:
                    time = checks.whole(record.get(_TIME_OF[kind], record.get("played_ms")), "a time")
                    self.visitors_times[kind].append(time)
                yield ascii([kind, *map(record.get, _LASTING[kind])]), kind, time


def covers(
    new: Iterable[Record],
    old: Iterable[Record],
    most_kept: Mapping[str, int],
    on_the_boards: Callable[[list[Entry]], Iterable[Entry]],
) -> bool:
    """Whether the new records hold, undamaged, all of the old ones that the game would have kept.

    It keeps `most_kept` of a kiosk's records of each kind, and the entries that stay `on_the_boards`.
    """
    before, now = _Contents(), _Contents()
    # In a temporary file, since decks can hold millions.
    with closing(sqlite3.connect("")) as missing:
        missing.execute("CREATE TABLE keys (key TEXT PRIMARY KEY, kind TEXT, time INTEGER) WITHOUT ROWID")
        missing.executemany("INSERT OR IGNORE INTO keys VALUES (?, ?, ?)", before.keys(old))
        missing.executemany("DELETE FROM keys WHERE key = ?", (key[:1] for key in now.keys(new)))
        for kind, times in now.visitors_times.items():
            if len(times) >= most_kept[kind]:
                # A wrong clock may have dated a few of those kept far back.
                edge = sorted(times)[len(times) // 100]
                missing.execute("DELETE FROM keys WHERE kind = ? AND time <= ?", (kind, edge))
        if now.coins < before.coins or missing.execute("SELECT 1 FROM keys").fetchone():
            return False
    both = [entry for entry in (before.entries | now.entries).values() if entry.id not in now.removals]
    return all(entry.id in now.entries for entry in on_the_boards(both))
