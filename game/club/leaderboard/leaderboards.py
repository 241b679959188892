"""The leaderboards: the file, and the entries and edits that are still on their way to it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import product

from game.club.calendar import Clock, local_day, local_week
from game.club.leaderboard import amendments
from game.club.leaderboard.amendments import Amendments
from game.logic.leaderboard.boards import LEADERBOARDS, Entry, Leaderboards, joined
from game.logic.leaderboard.resets import ResetCopy, last_reset
from game.logic.message import Message
from game.logic.players.names import same_name
from game.storage.checks import BadDataError
from game.storage.history import players
from game.storage.history.database import Database
from game.storage.leaderboard import outbox, removals
from game.storage.leaderboard.leaderboard_file import LeaderboardFile


class UndoError(Exception):
    """A reset cannot be undone. The text says why, for the command line."""


def named(name: str, leaderboard: str) -> Callable[[Entry], bool]:
    return lambda entry: same_name(entry.name, name) and leaderboard in ("", entry.leaderboard)


class LeaderboardStore:
    """Reads and edits the leaderboards, including the changes that are not in the file yet."""

    visits_left = False
    """Some visits have yet to be posted for the other machines."""
    revision = 0
    """It rises whenever shared leaderboards have changed."""

    def __init__(self, file: LeaderboardFile, database: Database, clock: Clock) -> None:
        self._file = file
        self._files = [file]
        self._database = database
        self._clock = clock
        self._edits: dict[str, Entry | None] = {}
        """By entry, so that an edit which must wait for the disk spares the entries made meanwhile."""
        self._copies_to_keep: list[ResetCopy] = []
        self._names_to_erase: set[tuple[str, str]] = set()
        """Each with a player whose entry bore it, or with none."""
        self.saved = True
        self.keeps_week = False

    @property
    def today(self) -> str:
        return local_day(self._clock())

    @property
    def obstacle(self) -> Message | None:
        """Why a file could not be read the last time."""
        return next((file.obstacle for file in self._files if file.obstacle), None)

    def read(self, own: bool = False) -> Leaderboards:
        """The leaderboards as they stand. With `own`, only what was played on this machine."""
        self._database.worker.wait()
        # The history first: what leaves it meanwhile is in the file by then.
        entries, amended = outbox.signed(self._database), amendments.to_show(self._database)
        return self._up_to_date(self._file.read(), entries, amended)

    def stamp(self) -> object:
        """A value that changes with the file and with the day."""
        return self._file.stamp(), self.today

    def check_files(self) -> None:
        self._file.read()
        self._file.check_backup()

    def remove(self, unwanted: Callable[[Entry], bool]) -> int:
        """Take entries off the boards and out of their copies for good, and return how many."""
        count = len(self._note_removal(unwanted))
        self.post()
        return count

    def remove_name(self, name: str, leaderboard: str = "") -> int:
        count = len(self._note_removal_of_name(name, leaderboard))
        self.post()
        return count

    def count_named(self, names: Sequence[str]) -> int:
        """How many entries bear one of these names, on the boards or put aside by a reset."""
        return len(self._find(lambda entry: any(same_name(entry.name, name) for name in names)))

    def take_news(self) -> None:
        """Have the worker bring in what other machines have sent. It never waits."""

    def reset(self, leaderboard: str) -> int:
        """Empty one leaderboard, after keeping a copy of the file."""
        self._keep_copy(leaderboard)
        return self.edit(lambda entry: None if entry.leaderboard == leaderboard else entry)

    def undo_reset(self, leaderboard: str) -> tuple[int, int]:
        """Merge in what the board's last reset put aside. Returns how many entries are back, and stayed."""
        self.post()
        before = self.read()
        try:
            found = self._file.copies.of_resets()
            sound = {path: copy for path, copy in found.items() if copy}
            if (index := last_reset(list(sound.values()), before, leaderboard)) is None:
                unread = "".join(f"; {path.name} cannot be read" for path in found if path not in sound)
                raise UndoError(f"the {leaderboard} board has no reset to undo{unread}")
            path, copy = list(sound.items())[index]
            if not (self.saved and self._file.update(lambda now: self._with_copy(now, copy, leaderboard))):
                raise UndoError(f"not saved: cannot write in {path.parent}")
            path.unlink(missing_ok=True)
        except OSError as error:
            raise UndoError(f"{error.filename}: {error.strerror}") from None
        return self._back_and_kept(before, leaderboard)

    def _back_and_kept(self, before: Leaderboards, leaderboard: str) -> tuple[int, int]:
        had, has = ({entry.id for entry in tables.of_board(leaderboard)} for tables in (before, self.read()))
        return len(has - had), len(has & had)

    def _with_copy(self, tables: Leaderboards, copy: ResetCopy, leaderboard: str) -> Leaderboards:
        # A copy from 1.0 or 1.1 has not followed what became of its players.
        entries, week = copy.tables.of_board(leaderboard), local_week(self._clock())
        owners = amendments.owners_of(self._database, {entry.player for entry in entries})
        amended = amendments.to_show(self._database)._replace(owners=owners)
        entries = list(filter(None, map(amended.entry, entries)))
        if copy.tables.of_week:
            this_week = [entry for entry in entries if entry.played_ms in week]
            tables = tables._replace(of_week=joined(tables.of_week, this_week))
        return tables.with_entries(entries, self.today, local_day)

    def edit(self, edit: Callable[[Entry], Entry | None]) -> int:
        """Apply `edit` to every entry, and return how many were changed or removed."""
        changes = {entry.id: edited for entry in self._visible() if (edited := edit(entry)) != entry}
        self._edits |= changes
        self.post()
        return len(changes)

    def post(self) -> None:
        """Move the named entries from the outbox to the file, and have it follow all edits and amendments."""
        self._database.worker.run(self._post)

    def _post(self) -> None:
        try:
            amended = amendments.to_store(self._database)
            entries = self._ready(amended)
            while self._copies_to_keep:
                copy = self._copies_to_keep[0]
                self._file.copies.keep(copy._replace(tables=amended.tables(copy.tables)))
                del self._copies_to_keep[0]
            self._store(entries, amended)
            self._edits = {}
            if entries:
                self._database.write(lambda connection: outbox.remove(connection, entries))
            self._amend_copies(amended)
        except (OSError, BadDataError):
            self.saved = False
        else:
            self.saved = True

    def _ready(self, amended: Amendments) -> list[Entry]:
        return [entry for entry in outbox.signed(self._database) if entry.player not in amended.held]

    def _store(self, entries: list[Entry], amended: Amendments) -> None:
        """Bring the file up to date, or raise OSError."""
        due = entries or self._edits or self._is_behind(amended)
        if due and not self._file.update(lambda tables: self._up_to_date(tables, entries, amended)):
            raise OSError("the leaderboards are not saved")

    def _is_behind(self, amended: Amendments) -> bool:
        return amended.are_new or bool(amended.removed and amended.tables(now := self._file.read()) != now)

    def _amend_copies(self, amended: Amendments) -> None:
        if amended.are_new:
            for file in self._files:
                file.copies.edit(amended.tables)
            self._database.write(amended.mark_as_followed)
        if self._names_to_erase:
            self._erase_names()

    def _erase_names(self) -> None:
        """Erase removed names from the files not kept entry by entry. A stored player keeps theirs."""
        names = {name for name, _ in self._names_to_erase}
        for file in self._files:
            file.copies.blot_out(names)
        # Otherwise the rows are still in the file, and this is done again once they are not.
        if self._database.saved:
            self._database.erase_traces(names)
            self._names_to_erase = set()

    def _visible(self) -> list[Entry]:
        return self.read().everything()

    def _keep_copy(self, leaderboard: str) -> None:
        if (tables := self.read()).of_board(leaderboard):
            self._copies_to_keep.append(ResetCopy(tables, leaderboard))

    def _note_removal(self, unwanted: Callable[[Entry], bool]) -> list[Entry]:
        """Store the ids of these entries, and return the entries."""
        if found := self._find(unwanted):
            self._database.write(lambda connection: removals.add(connection, found))
        return list(found.values())

    def _find(self, unwanted: Callable[[Entry], bool]) -> dict[str, Entry]:
        """The entries with these ids, on the boards or put aside by a reset."""
        visible, copies = self._visible(), list(self._copies_to_keep)
        # Where the copies cannot be read, `post` fails on them too, and that is told.
        with suppress(OSError):
            copies += filter(None, self._file.copies.of_resets().values())
        amended = amendments.to_show(self._database)
        aside = [entry for copy in copies for entry in amended.tables(copy.tables).everything()]
        return {entry.id: entry for entry in (*aside, *visible) if unwanted(entry)}

    def _note_removal_of_name(self, name: str, leaderboard: str) -> list[Entry]:
        found = self._note_removal(named(name, leaderboard))
        # A backup may hold scores of theirs that are on no board any more.
        owners = {entry.player for entry in found} & {one.id for one in players.load_all(self._database)}
        for owner, row in product(owners, LEADERBOARDS.values()):
            if leaderboard in ("", row.name):
                self._database.write(partial(removals.add_rounds, player=owner, leaderboard=row))
        if not leaderboard:
            borne = {(name, ""), *((entry.name, entry.player) for entry in found)}
            self._database.worker.run(lambda: self._names_to_erase.update(borne))
        return found

    def _up_to_date(
        self, tables: Leaderboards, entries: Sequence[Entry], amended: Amendments
    ) -> Leaderboards:
        # What is gone goes first, or it would push others off a full board.
        def edit(entry: Entry) -> Entry | None:
            edited = self._edits.get(entry.id, entry)
            return edited and amended.entry(edited)

        if self._edits or amended.removed or amended.owners:
            tables, entries = tables.edited(edit), list(filter(None, map(edit, entries)))
        if self.keeps_week:
            tables = tables.with_week(entries, local_week(self._clock()))
        return tables.with_entries(entries, self.today, local_day)
