"""Records a joined machine's facts and keeps the server's time, for both the worker and the sync."""

import sqlite3
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from game.club.calendar import Clock, new_id
from game.logic.kiosk.visits import Visit
from game.logic.message import Message
from game.logic.shared import FRESH_MS, MARKS, Contact, FactKind, server_time
from game.storage import checks
from game.storage.shared import entry_table, erasure, fact_format, fact_table
from game.storage.shared.fact_format import Correction, name_hash
from game.storage.shared.file import SharedFile
from game.storage.shared.group import MachineGroup


def steady_ms() -> int:
    """A clock that nobody sets. Where the system has one, it runs on while the machine sleeps."""
    if (boot := getattr(time, "CLOCK_BOOTTIME", None)) is not None:
        return time.clock_gettime_ns(boot) // 1_000_000
    return time.monotonic_ns() // 1_000_000


class SharedFacts:
    """Records facts and dates them. The attributes are for any thread to read, without the disk."""

    def __init__(
        self, folder: Path, notify: Callable[[Message], None], clock: Clock, group: MachineGroup
    ) -> None:
        self.folder = folder
        self.file = SharedFile(folder, notify)
        self.clock = clock
        self.group = group
        """The shared file's, or the history's while the shared file names none."""
        self.contact = Contact()
        self.waiting = 0
        """How many facts the server lacks."""
        self.revisions: dict[str, int] = {}
        self.on_recorded: Callable[[], object] = lambda: None
        self._made_at: dict[str, int] = {}
        """By `steady_ms`, for the undated facts of this run."""
        with suppress(OSError), self.file.reading() as connection:
            self.look(connection)

    def now(self) -> int:
        """The time by the server's clock, as far as it is known."""
        return min(max(self.clock() + self.contact.offset, 0), checks.MAX_MS)

    def look(self, connection: sqlite3.Connection) -> None:
        """Bring the attributes up to date with the file, which another copy of the game may write too."""
        self.group = MachineGroup(*fact_table.recall(connection, "group", self.group))
        self.contact = fact_table.contact(connection)
        self.waiting = fact_table.count_waiting(connection)
        self.revisions = entry_table.revisions(connection)

    def visits(self) -> list[tuple[Visit, str]]:
        """All visits, each with its machine's name, oldest first."""
        with self.file.reading() as connection:
            return list(map(fact_format.visit, fact_table.of_kind(connection, FactKind.VISIT)))

    def mark(self, connection: sqlite3.Connection, kind: FactKind, digest: str) -> None:
        """Tell the group that the name with this hash is approved or banned. Telling it twice is harmless."""
        self.record(connection, kind, digest, self.clock(), {"hash": digest})

    def marks(self, connection: sqlite3.Connection) -> list[tuple[str, str]]:
        """The group's approvals and bans as kind and hash, oldest first, so that a later one can win."""
        facts = sorted(
            (fact for kind in MARKS for fact in fact_table.of_kind(connection, kind)),
            key=lambda fact: fact.at,
        )
        return [(fact.kind, fact_format.mark(fact)) for fact in facts]

    def record(
        self,
        connection: sqlite3.Connection,
        kind: FactKind,
        identity: str,
        local_ms: int,
        values: Mapping[str, object],
    ) -> None:
        """Record an entry or a visit. It may be old: from before joining, or from a backup."""
        age, last = self.clock() - local_ms, fact_table.contact(connection)
        fresh = 0 <= age <= FRESH_MS
        before = last._replace(server_ms=max(0, last.server_ms - age) if fresh else 0)
        guess = max(
            local_ms + last.offset, self._last_correction(connection) - age if fresh else 0, before.server_ms
        )
        fact = fact_format.make(kind, identity, min(max(guess, 0), checks.MAX_MS), values)
        if fact_table.add(connection, fact, local_ms, before) and fresh:
            self._made_at[fact.id] = steady_ms() - age

    def correct(
        self, connection: sqlite3.Connection, kind: FactKind, correction: Correction, age: int = 0
    ) -> str:
        """Record a correction made `age` ms ago, and return the id of its fact."""
        local_ms, last = max(0, self.clock() - age), fact_table.contact(connection)
        at = max(local_ms + last.offset, last.server_ms + 1, self._last_correction(connection) + 1)
        fact_table.remember(connection, "last correction", at)
        fact = fact_format.make(kind, new_id(local_ms), at, correction._asdict())
        fact_table.add(
            connection, fact, local_ms, last._replace(server_ms=last.server_ms and last.server_ms + 1)
        )
        self._made_at[fact.id] = steady_ms() - age
        return fact.id

    def remove_name(self, connection: sqlite3.Connection, name: str, leaderboard: str, age: int) -> int:
        """Remove a name as of `age` ms ago, and return how many entries that is here."""
        count = 0
        for spelling in entry_table.spellings(connection, name):
            bearers, digest = entry_table.bearing(connection, spelling, leaderboard), name_hash(spelling)
            if entry_table.ever_named(connection, digest):
                self.correct(connection, FactKind.ERASE_NAME, Correction("", leaderboard, hash=digest), age)
            # What the operator saw goes at once, whatever its time turns out to be.
            for identity in bearers:
                erasure.remove(connection, identity, self.now())
            count += len(bearers)
        return count

    def reset(self, connection: sqlite3.Connection, leaderboard: str, age: int) -> int:
        """Empty a leaderboard as of `age` ms ago, and return how many entries that is here."""
        standing, last = entry_table.standing_on(connection, leaderboard), fact_table.contact(connection)
        undated = {fact.id for fact, *_ in fact_table.undated(connection, -1)}
        reset = self.correct(connection, FactKind.RESET, Correction("", leaderboard), age)
        # What the operator saw must go, even where it is in doubt which came first.
        for identity, at in standing:
            if at > last.server_ms or f"{FactKind.ENTRY}:{identity}" in undated:
                self.correct(connection, FactKind.SET_ASIDE, Correction(identity, reset=reset), age)
        return len(standing)

    def undo_reset(self, connection: sqlite3.Connection, leaderboard: str) -> bool:
        """Undo the last reset that took anything, and those since. Returns whether there was one."""
        count = len(entry_table.standing_on(connection, leaderboard))
        while last := entry_table.last_reset(connection, leaderboard):
            self.correct(connection, FactKind.UNDO_RESET, Correction("", leaderboard, reset=last[0]))
            if len(entry_table.standing_on(connection, leaderboard)) > count:
                return True
        return False

    def date(
        self, connection: sqlite3.Connection, now: Contact, steady: int, machine: str, limit: int
    ) -> None:
        """Give undated facts their time, by a contact that was made when `steady_ms` gave `steady`."""
        settled = fact_table.recall(connection, "last dated correction", 0)
        for fact, local_ms, before in fact_table.undated(connection, limit):
            made_at = self._made_at.pop(fact.id, None)
            passed = steady_ms() - steady
            later = now._replace(server_ms=now.server_ms + passed)
            at = server_time(local_ms, before, later, None if made_at is None else steady + passed - made_at)
            if fact.kind not in (FactKind.ENTRY, FactKind.VISIT, *MARKS):
                # Of two renames, the later must stay the later.
                at = settled = max(at, settled + 1) if settled <= later.server_ms + FRESH_MS else at
            elif before.server_ms and made_at is None and settled <= fact.at:
                # It was played after this machine's own reset, which must not take it.
                at = max(at, min(settled, later.server_ms))
            fact_table.date(connection, fact_format.signed(fact._replace(at=at), machine))
        fact_table.remember(connection, "last dated correction", settled)
        if not fact_table.undated(connection, 1):
            fact_table.remember(connection, "last correction", min(settled, now.server_ms + FRESH_MS))

    def _last_correction(self, connection: sqlite3.Connection) -> int:
        return checks.whole(fact_table.recall(connection, "last correction", 0), "a time")
