"""The leaderboards of a joined machine. The shared file has the facts, and the pickles are drawn from it."""

import sqlite3
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from game.club.calendar import local_day, local_day_span, local_week
from game.club.leaderboard import amendments
from game.club.leaderboard.amendments import Amendments
from game.club.leaderboard.leaderboards import LeaderboardStore, UndoError, named
from game.club.shared.facts import SharedFacts, steady_ms
from game.logic.leaderboard.boards import LEADERBOARDS, Entry, Leaderboards, Tables
from game.logic.shared import MARKS, FactKind
from game.storage.checks import BadDataError
from game.storage.files import traces
from game.storage.files.files import OWN_FILE_NAME, SHARED_FILE_NAME
from game.storage.history import players
from game.storage.history.database import Database
from game.storage.kiosk import visits
from game.storage.leaderboard import outbox, removals
from game.storage.leaderboard.leaderboard_file import LeaderboardFile
from game.storage.public_names import name_marks
from game.storage.public_names.name_marks import Mark
from game.storage.shared import entry_table, erasure, fact_table, group
from game.storage.shared.entry_table import MARKS_REVISION
from game.storage.shared.fact_format import Correction, name_hash

_VISITS_A_POST = 1000
_RETRY_MS = 10_000
_Step = Callable[[sqlite3.Connection], object]


class SharedLeaderboards(LeaderboardStore):
    """The leaderboard store whose entries and edits go to every machine of the group."""

    def __init__(
        self, file: LeaderboardFile, own: LeaderboardFile, database: Database, shared: SharedFacts
    ) -> None:
        super().__init__(file, database, shared.now)
        self._own_file, self._shared = own, shared
        self._files.append(own)
        self._steps: list[_Step] = []
        """Edits that the shared file does not have yet."""
        self._swept: int | None = None
        self._drawn: dict[tuple[str, bool], tuple[object, list[tuple[Entry, ...]]]] = {}
        self._shown: object = None
        self._exchanged: object = None
        self._group = shared.group
        """As the history has it."""
        self._tried_at = 0
        self._erasures_followed: int | None = None
        self._last: dict[LeaderboardFile, Leaderboards] = {}

    def read(self, own: bool = False) -> Leaderboards:
        self._database.worker.wait()
        entries, amended = outbox.signed(self._database), amendments.to_show(self._database)
        tables = (self._own_file if own else self._file).read()
        if entries or self._edits or amended.are_new or tables.day != self.today:
            return self._up_to_date(tables, entries, amended)
        return tables

    def check_files(self) -> None:
        super().check_files()
        self._own_file.read()

    def take_news(self) -> None:
        if self.saved:
            known = (self._shown, self._group) == ((self._shared.revisions, self.today), self._shared.group)
            due = self.visits_left or not known
        else:
            due = steady_ms() - self._tried_at > _RETRY_MS
        if due and not self._database.worker.busy():
            self.post()

    def edit(self, edit: Callable[[Entry], Entry | None]) -> int:
        return self._change(edit, partial(self._correct, edit, self._visible()))

    def remove_name(self, name: str, leaderboard: str = "") -> int:
        found = self._note_removal_of_name(name, leaderboard)
        swept = self._sweep(
            lambda connection, age: self._shared.remove_name(connection, name, leaderboard, age),
            named(name, leaderboard),
        )
        return max(swept, len(found))

    def reset(self, leaderboard: str) -> int:
        """Empty one leaderboard on every machine. The shared file keeps the entries, so it needs no copy."""
        return self._sweep(
            lambda connection, age: self._shared.reset(connection, leaderboard, age),
            lambda entry: entry.leaderboard == leaderboard,
        )

    def undo_reset(self, leaderboard: str) -> tuple[int, int]:
        self.post()
        before = self.read()
        try:
            with self._shared.file.writing() as connection:
                if not self._shared.undo_reset(connection, leaderboard):
                    raise UndoError(f"the {leaderboard} board has no reset to undo")
        except OSError as error:
            raise UndoError(str(error)) from None
        self._shared.on_recorded()
        self.post()
        return self._back_and_kept(before, leaderboard)

    def leave(self, folder: Path) -> tuple[int, int]:
        """Part from the group, or raise OSError. Counts the entries that stay and the unsent changes."""
        self.post()
        own, unsent = self.read(own=True), self._shared.waiting
        if not (self.saved and self._file.update(lambda _: own)):
            raise OSError(f"not saved: cannot write in {folder}")
        self._file.copies.edit(lambda tables: tables.edited(lambda entry: entry if entry.player else None))
        if not self._database.write_now(partial(group.save, group=group.MachineGroup())):
            raise OSError(f"not saved: cannot write in {folder}")
        # The shared file goes last: while it is there, the folder is still the group's.
        for path in (
            *folder.glob(f"{OWN_FILE_NAME}*"),
            *folder.glob(f"{SHARED_FILE_NAME}.*"),
            folder / SHARED_FILE_NAME,
        ):
            path.unlink()
        return len({entry.id for entry in own.everything()}), unsent

    def _correct(
        self, edit: Callable[[Entry], Entry | None], seen: Iterable[Entry], connection: sqlite3.Connection
    ) -> None:
        """Record the facts by which these entries, and all of this machine's, follow an edit."""
        # A player's entries below the best 200 would surface one day.
        for entry in {entry.id: entry for entry in (*seen, *entry_table.own_entries(connection))}.values():
            if (edited := edit(entry)) is None:
                self._shared.correct(connection, FactKind.REMOVE, Correction(entry.id))
            elif edited != entry:
                entry_table.claim(connection, edited)
                if edited.name != entry.name:
                    self._shared.correct(connection, FactKind.RENAME, Correction(entry.id, name=edited.name))

    def _sweep(
        self, record: Callable[[sqlite3.Connection, int], int], unwanted: Callable[[Entry], bool]
    ) -> int:
        """Remove the unwanted entries, and count them. `record` is told how many ms ago that was asked."""
        asked_at, self._swept = steady_ms(), None

        def step(connection: sqlite3.Connection) -> None:
            self._swept = record(connection, steady_ms() - asked_at)

        seen = self._change(lambda entry: None if unwanted(entry) else entry, step)
        return seen if self._swept is None else self._swept

    def _visible(self) -> list[Entry]:
        return [*self.read().everything(), *self.read(own=True).everything()]

    def _change(self, edit: Callable[[Entry], Entry | None], step: _Step) -> int:
        changes = {entry.id: edited for entry in self._visible() if (edited := edit(entry)) != entry}
        self._edits |= changes
        amended = amendments.to_store(self._database)
        waiting = list(filter(None, map(amended.entry, self._ready(amended))))
        self._steps += [partial(self._enter, waiting), step]
        self.post()
        return len(changes)

    def _post(self) -> None:
        self._tried_at = steady_ms()
        super()._post()

    def _store(self, entries: list[Entry], amended: Amendments) -> None:
        shared = self._shared
        try:
            with shared.file.writing() as connection:
                changes = connection.total_changes
                if self._shown is None:
                    fact_table.catch_up_with_version(connection)
                    # From before joining, or written since by a release that cannot share.
                    stored = (*self._file.read().everything(), *self._own_file.read().everything())
                    known = (entry for entry in stored if entry.leaderboard in LEADERBOARDS)
                    self._enter(filter(None, map(amended.entry, known)), connection)
                for step in self._steps:
                    step(connection)
                self._enter(filter(None, map(amended.entry, entries)), connection)
                if (unwanted := entry_table.standing_among(connection, amended.removed)) or amended.owners:
                    self._correct(amended.entry, unwanted, connection)
                self._enter_visits(connection)
                marks = self._exchange_marks(connection)
                erasure.erase(connection)
                recorded = connection.total_changes != changes
            self._steps = []
            if recorded:
                shared.on_recorded()
            with shared.file.reading() as connection:
                shared.look(connection)
                shown = (entry_table.revisions(connection), self.today)
                everyone, own = (self._draw(connection, shown[0], own) for own in (False, True))
        except OSError:
            # The shared file may be a new one, which must get what the pickles hold.
            self._shown, self._drawn = None, {}
            raise
        if shared.group != self._group:
            self._group = shared.group
            self._database.write(partial(group.save, group=self._group))
        if marks:
            self._database.write(lambda connection: name_marks.add(connection, marks))
            self.revision += 1
        self._write(self._own_file, own)
        self._write(self._file, everyone)
        self._shown = shown

    def _amend_copies(self, amended: Amendments) -> None:
        """Amend the copies, also by the shared file's erasures, whichever machine asked for those."""
        file, revision = self._shared.file, self._shared.revisions.get(entry_table.ERASURES_REVISION)
        found = []
        if revision != self._erasures_followed:
            with file.reading() as connection:
                found = erasure.traces(connection)
                erased_at = entry_table.names_erased(connection)
            edit = partial(_unless_erased, erased_at)
            self._file.copies.edit(lambda tables: tables.edited(edit), resets_only=True)
        if gone := {trace.entry for trace in found if trace.entry}.difference(amended.removed):
            self._database.write(lambda connection: removals.add(connection, gone))
            amended = amended._replace(removed=gone.union(amended.removed), are_new=True)
        self._names_to_erase |= {(trace.name, trace.player) for trace in found if trace.everywhere}
        super()._amend_copies(amended)
        if self._database.saved:
            if found:
                with file.writing() as connection:
                    erasure.forget(connection, found)
                with file.reading() as connection:
                    traces.squeeze_out(connection)
            self._erasures_followed = revision

    def _erase_names(self) -> None:
        """Erase names from the players too, or their next score would send the name to the group again."""
        for name, player in self._names_to_erase:
            if player:
                self._database.write(partial(players.erase_name, player=player, name=name))
        super()._erase_names()

    def _enter(self, entries: Iterable[Entry], connection: sqlite3.Connection) -> None:
        for entry in entries:
            if entry.correct:
                self._shared.record(connection, FactKind.ENTRY, entry.id, entry.played_ms, entry._asdict())
                entry_table.claim(connection, entry)

    def _enter_visits(self, connection: sqlite3.Connection) -> None:
        before = fact_table.recall(connection, "last visit", (0, ""))
        try:
            new, last = visits.stored_after(self._database, before, _VISITS_A_POST)
        except BadDataError as error:
            # It would pass for damage to the shared file.
            raise OSError(str(error)) from None
        for visit in new:
            self._shared.record(connection, FactKind.VISIT, visit.id, visit.started_ms, visit._asdict())
        if last != before:
            fact_table.remember(connection, "last visit", last)
        self.visits_left = last != before

    def _exchange_marks(self, connection: sqlite3.Connection) -> set[Mark]:
        """Record the approvals and bans that the shared file lacks, and return those the history lacks."""
        state = (name_marks.count(self._database), entry_table.revisions(connection).get(MARKS_REVISION))
        if self._shown and state == self._exchanged:
            return set()
        ours = {mark for mark in name_marks.load(self._database) if mark.verdict in MARKS}
        theirs = {Mark(*mark) for mark in self._shared.marks(connection) if name_marks.is_digest(mark[1])}
        for mark in ours - theirs:
            self._shared.mark(connection, FactKind(mark.verdict), mark.digest)
        # Until both hold the same, the next post looks again.
        self._exchanged = state if ours == theirs else None
        return theirs - ours

    def _draw(self, connection: sqlite3.Connection, revisions: dict[str, int], own: bool) -> Leaderboards:
        """The tables as the shared file has them. A leaderboard that has not changed is not read again."""
        now = self._clock()
        spans = (None, local_day_span(now), local_week(now))
        parts: list[dict[str, tuple[Entry, ...]]] = [{}, {}, {}]
        for name in LEADERBOARDS:
            state = (revisions.get(name), spans)
            if self._drawn.get((name, own), (None,))[0] != state:
                tops = [tuple(entry_table.best(connection, name, own, span)) for span in spans]
                self._drawn[name, own] = (state, tops)
            for part, top in zip(parts, self._drawn[name, own][1], strict=True):
                if top:
                    part[name] = top
        return Leaderboards(parts[0], local_day(now), *parts[1:])

    def _write(self, file: LeaderboardFile, tables: Leaderboards) -> None:
        stored = file.read()
        tables = tables._replace(all_time={**_unknown(stored.all_time), **tables.all_time})
        if tables != stored and not file.update(lambda _: tables):
            raise OSError("the leaderboards are not saved")
        # Also where another copy of the game has written it.
        if tables != self._last.get(file):
            self._last[file] = tables
            self.revision += 1


def _unless_erased(erased_at: dict[tuple[str, str], int], entry: Entry) -> Entry | None:
    """The entry, or None if its name was erased later. A reset before joining may have kept it."""
    digest = name_hash(entry.name)
    covered = any(entry.played_ms < erased_at.get((digest, board), 0) for board in ("", entry.leaderboard))
    return None if covered else entry


def _unknown(tables: Tables) -> Tables:
    return {name: entries for name, entries in tables.items() if name not in LEADERBOARDS}
