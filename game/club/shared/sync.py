"""Exchanges facts with the shared database. It has a thread of its own, for which nothing ever waits."""

import os
import select
import socket
import threading
import traceback
from collections import Counter
from contextlib import closing, suppress
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from game import __version__
from game.club.public_names.name_filter import NameFilter
from game.club.shared.facts import SharedFacts, steady_ms
from game.config.error_log import log
from game.config.values import Config
from game.logic.message import Message, message
from game.logic.shared import Contact
from game.storage import checks
from game.storage.shared import entry_table, erasure, fact_table
from game.storage.shared.fact_table import SyncError
from game.storage.shared.server_address import without_password

if TYPE_CHECKING:
    from game.storage.shared.server import Server


PATIENCE_SECONDS = 10.0
POLL_SECONDS = 1.0
"""A notification ends the wait sooner. Where none gets through, this still shows an entry in time."""
LONGEST_PAUSE_SECONDS = 8.0
BATCH = 500
LARGEST_PAGE = 4000
"""Each commit rewrites much of the shared file's indexes, so a machine far behind takes larger pages."""
_QUICK_MS, _CLOCK_DRIFT_MS, _CONTACT_KEPT_MS = 250, 1000, 300_000
_OTHER_GROUP = (
    "this data folder belongs to another group, so nothing was exchanged; `sync --leave` parts from that "
    "group and keeps this machine's own scores; `sync --take-along` brings all its names and visits here"
)


class SharedSync:
    """Sends this machine's facts to the config's database, and fetches the others'. Idle until started."""

    def __init__(self, shared: SharedFacts, config: Config) -> None:
        self.state = "connecting"
        """Or `online`, or the `problem` of a `SyncError`."""
        self.patience = PATIENCE_SECONDS
        self.takes_along = False
        """Whether it joins even another group's server, with all that the folder holds."""
        self._joined: Server | None = None
        self._shared, self._url, self._machine = shared, config.database, config.machine_name
        self._words = (config.blocked_words, config.allowed_names, config.languages)
        self._edition = repr((__version__, self._words))
        """Of the name filter. When it changes, the names that have come are checked again."""
        self._stopped = False

    @cached_property
    def _filter(self) -> NameFilter:
        """This machine's name filter. It is slow to build, so that is left to the thread."""
        return NameFilter(*self._words)

    @property
    def status(self) -> Message:
        """The state and what is waiting, for the operator."""
        return message(f"shared.{self.state}", waiting=self._shared.waiting)

    def start(self) -> None:
        threading.Thread(target=self._run, name="sync", daemon=True).start()

    def stop(self) -> None:
        """Ask the thread to end, without waiting: what is unsent is in the shared file."""
        self._stopped = True
        self._shared.on_recorded()

    def once(self) -> Counter[str]:
        """One exchange on the caller's thread. It counts facts: `sent`, `received` and `unreadable`."""
        self._check_names_again()
        with closing(self.connect()) as server:
            return self.exchange(server)

    def connect(self) -> "Server":
        try:
            from game.storage.shared.server import Server
        except ImportError:
            raise SyncError('psycopg is missing: pip install "chess-memory[shared]"', "no_driver") from None
        return Server(self._url, self.patience)

    def exchange(self, server: "Server") -> Counter[str]:
        """Fetch and send until nothing is left. With nothing new, it writes nothing to the disk."""
        counts: Counter[str] = Counter()
        sent: list[str] = []
        if server is not self._joined:
            self._join(server)
        while not self._stopped:
            now, steady = self._read_clock(server, keep=self._fetch(server, counts))
            with self._shared.file.writing() as connection:
                if fact_table.undated(connection, 1):
                    machine = self._machine or fact_table.recall(connection, "machine") or os.urandom(3).hex()
                    fact_table.remember(connection, "machine", machine)
                    self._shared.date(connection, now, steady, machine, BATCH)
                if fact_table.undated(connection, 1):
                    # Only once all have their times is it known which names must not leave the machine.
                    continue
                erasure.erase(connection)
                facts, nameless = fact_table.ready(connection, BATCH), erasure.unsent(connection, BATCH)
                self._shared.look(connection)
            if nameless:
                server.rewrite(nameless)
                with self._shared.file.writing() as connection:
                    erasure.mark_as_sent(connection, nameless)
                continue
            if not facts:
                break
            if sent == (sent := [fact.id for fact in facts]):
                # Their rows lie behind the cursor, so somebody has edited the table.
                with self._shared.file.writing() as connection:
                    fact_table.start_over(connection)
                raise SyncError("the server does not return what it was sent", "refused")
            server.send(facts)
            counts["sent"] += len(facts)
        return counts

    def _join(self, server: "Server") -> None:
        """Make sure that the server is this folder's group's, before anything is fetched or sent."""
        with self._shared.file.reading() as connection:
            self._shared.look(connection)
            noted, cursor = fact_table.recall(connection, "group", ("", "")), fact_table.cursor(connection)
        (mine, address), theirs = self._shared.group, server.group()
        if mine:
            # An empty database in the place of its own is one that was made anew.
            belongs = theirs == mine if theirs else address == server.address
        else:
            # It is new, or 1.1 has filled it, which knew no groups.
            belongs = server.fetch(cursor, 0) is not None
        if belongs or self.takes_along:
            theirs = theirs or server.found_group(mine or os.urandom(16).hex())
        if not (self.takes_along or (belongs and mine in ("", theirs))):
            raise SyncError(_OTHER_GROUP, "other_group")
        if (theirs, server.address) != noted:
            with self._shared.file.writing() as connection:
                fact_table.remember(connection, "group", (theirs, server.address))
        self._joined = server

    def _read_clock(self, server: "Server", keep: bool) -> tuple[Contact, int]:
        readings = []
        # A reading is out by as much as it took, so a slow one is tried again.
        for _ in range(3):
            asked = steady_ms()
            server_ms = min(server.now(), checks.MAX_MS)
            now, steady = Contact(server_ms, server_ms - self._shared.clock()), steady_ms()
            readings.append((steady - asked, now, steady))
            if steady - asked < _QUICK_MS:
                break
        (took, now, steady), kept = min(readings), self._shared.contact
        drifted = abs(now.offset - kept.offset) > _CLOCK_DRIFT_MS + took
        if keep or drifted or abs(now.server_ms - kept.server_ms) > _CONTACT_KEPT_MS:
            with self._shared.file.writing() as connection:
                fact_table.remember(connection, "contact", now)
        return now, steady

    def _fetch(self, server: "Server", counts: Counter[str]) -> bool:
        """Store the server's new facts, and return whether any came."""
        came, size = False, BATCH
        while not self._stopped:
            with self._shared.file.reading() as connection:
                cursor = fact_table.cursor(connection)
            page = server.fetch(cursor, size)
            if page is None:
                self._join(server)
            if page is None or page.facts:
                came = True
                with self._shared.file.writing() as connection:
                    if fact_table.cursor(connection) != cursor:
                        # Another copy of the game on this folder was quicker.
                        continue
                    if page is None:
                        fact_table.start_over(connection)
                        continue
                    new, unreadable = fact_table.take(connection, page)
                    counts.update(received=new, unreadable=unreadable)
            self._check_new_names()
            if len(page.facts) < size:
                break
            size = min(2 * size, LARGEST_PAGE)
        return came

    def _check_new_names(self) -> None:
        while not self._stopped:
            with self._shared.file.reading() as connection:
                names = entry_table.unchecked_names(connection, BATCH)
            if not names:
                return
            verdicts = {name: not self._filter.is_offensive(name) for name in names}
            with self._shared.file.writing() as connection:
                entry_table.keep_verdicts(connection, verdicts)

    def _check_names_again(self) -> None:
        file, last = self._shared.file, ""
        with file.reading() as connection:
            if fact_table.recall(connection, "filter") == self._edition:
                return
        while not self._stopped:
            with file.reading() as connection:
                before = entry_table.allowed_names(connection, last, BATCH)
            verdicts = {name: not self._filter.is_offensive(name) for name in before}
            with file.writing() as connection:
                if verdicts != before:
                    entry_table.keep_verdicts(connection, verdicts)
                    self._shared.look(connection)
                if not before:
                    fact_table.remember(connection, "filter", self._edition)
                    return
            last = next(reversed(before))

    def _run(self) -> None:
        alarm, bell = socket.socketpair()

        def ring() -> None:
            with suppress(OSError):
                bell.send(b"!")

        with alarm, bell:
            alarm.setblocking(False)
            bell.setblocking(False)
            self._shared.on_recorded = ring
            pause, told, jitter = 0.0, "", Random()
            while not self._stopped:
                try:
                    # A command may have removed a name while the server is away.
                    with self._shared.file.reading() as connection:
                        self._shared.look(connection)
                    self._check_names_again()
                    self._stay_connected(alarm)
                except Exception as error:  # Whatever it was, a kiosk must try again by itself.
                    if self.state == "online":
                        pause, told = 0.0, ""
                    self.state, cause = self._explain(error)
                    if cause != told and not self._stopped:
                        log(self._shared.folder, f"shared database: {(told := cause)}")
                    pause = min(LONGEST_PAUSE_SECONDS, 2 * pause or 0.5)
                    # Machines that lost the server together do not all come back at once.
                    select.select([alarm], [], [], pause * jitter.uniform(0.5, 1))
                    _silence(alarm)

    def _stay_connected(self, alarm: socket.socket) -> None:
        with closing(self.connect()) as server:
            while not self._stopped:
                _silence(alarm)
                self.exchange(server)
                self.state = "online"
                server.wait(POLL_SECONDS, alarm)

    def _explain(self, error: Exception) -> tuple[str, str]:
        if isinstance(error, SyncError):
            return error.problem, str(error)
        if isinstance(error, OSError):
            return "disk", str(error)
        return "offline", without_password(traceback.format_exc(), self._url)


def _silence(alarm: socket.socket) -> None:
    with suppress(OSError):
        alarm.recv(4096)
