"""What a wall display shows, and when: its pages in turn, and first any that has a new leader."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from game.logic.leaderboard.boards import Entry

WALL = "scores"
"""Its name for `--mode`."""
PAGE_MS = 12_000
MOST_ROWS = 10


class WallPage(NamedTuple):
    """The top of one leaderboard in one period. It has at least one entry."""

    leaderboard: str
    period: str
    entries: tuple[Entry, ...]


class Wall:
    def __init__(self) -> None:
        self.pages: Sequence[WallPage] = ()
        self.index = 0
        self.turns = 0
        self.turned_at = 0
        self.new_leader: Entry | None = None
        """Who is being celebrated on the page on show."""
        self._known: Set[str] | None = None
        self._waiting: dict[str, Entry] = {}
        """The new leaders that have yet to be shown, by leaderboard."""

    @property
    def page(self) -> WallPage | None:
        return self.pages[self.index] if self.pages else None

    @property
    def is_empty(self) -> bool:
        """False until the first pages are taken."""
        return self._known is not None and not self.pages

    def take(self, pages: Sequence[WallPage], known: Set[str], now: int) -> None:
        """The pages as they are now, each leaderboard's longest period last, and the ids of all entries.

        Only a new entry takes the lead: one that moves up at midnight or after a removal does not.
        """
        if self._known is not None:
            leaders = (page.entries[0] for page in pages)
            self._waiting |= {entry.leaderboard: entry for entry in leaders if entry.id not in self._known}
        on_show, places = self.page, [(page.leaderboard, page.period) for page in pages]
        self.pages, self._known = pages, known
        if on_show and (place := (on_show.leaderboard, on_show.period)) in places:
            self.index = places.index(place)
            if pages[self.index].entries[0] != self.new_leader:
                self.new_leader = None
        else:
            self._show(self.index if on_show else 0, now)

    def update(self, now: int) -> bool:
        """True when a celebration begins. It waits for the one before, but for no ordinary page."""
        is_due = now - self.turned_at >= PAGE_MS
        while self._waiting and (is_due or not self.new_leader):
            leader = self._waiting.pop(next(iter(self._waiting)))
            if led := [at for at, page in enumerate(self.pages) if page.entries[0] == leader]:
                self._show(led[-1], now, leader)
                return True
        if is_due:
            self.turn(now)
        return False

    def turn(self, now: int, step: int = 1) -> None:
        self._show(self.index + step, now)

    def _show(self, index: int, now: int, leader: Entry | None = None) -> None:
        self.index, self.turned_at, self.new_leader = index % max(1, len(self.pages)), now, leader
        self.turns += 1
