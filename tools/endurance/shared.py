"""Many machines on one server, through kills of the server, cut links and wrong clocks."""

import hashlib
import sqlite3
import time
from collections import Counter
from contextlib import closing, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from typing import Any

from game.logic.leaderboard.boards import LEADERBOARD_SIZE, LEADERBOARDS, Entry, order
from game.storage.shared.fact_table import SyncError
from tests.support.machines import Cable, Machine
from tests.support.postgres import Postgres
from tools.endurance.apart import FORK, expect

_ROUNDS = 4
_DAY_MS = 86_400_000
_CLOCKS = (0, 3 * _DAY_MS, 0, -400 * _DAY_MS, 7_200_000, -20_000 * _DAY_MS)
_REMOVED, _RESET = "Player 7", "hard"


class _Site:
    """One machine, in a process of its own. Each method is a step that all machines take at once."""

    def __init__(self, folder: Path, server: Postgres, number: int) -> None:
        self._rng, self._cable = Random(number), Cable(server.port)
        wrong_by = _CLOCKS[number % len(_CLOCKS)]
        self._machine = Machine(folder / str(number), server.url(self._cable.port), wrong_by)
        # So many processes on a few cores keep each other waiting.
        self._machine.shared_sync.patience = 120
        self._number = number

    def play(self, count: int) -> list[Entry]:
        rng, machine = self._rng, self._machine
        made = [
            machine.entry(f"Player {rng.randrange(60)}", rng.randrange(10**6), rng.choice(list(LEADERBOARDS)))
            for _ in range(count)
        ]
        made = [entry._replace(correct=rng.randint(1, 6)) for entry in made]
        # A machine can remove only a name that it has seen.
        made[0] = made[0]._replace(name=_REMOVED)
        machine.enter(*made)
        return made

    def struggle(self, turn: int) -> int:
        """Returns how many exchanges failed."""
        if (self._number + turn) % 4 == 0:
            # Offline all this round, and switched off and on.
            self._machine.restart()
            self._machine.shared_sync.patience = 120
            return 0
        failed = 0
        for budget in (self._rng.randrange(30_000), self._rng.randrange(3_000_000), None):
            self._cable.budget = budget
            try:
                self._machine.shared_sync.once()
            except SyncError:
                failed += 1
                time.sleep(self._rng.random())
        return failed

    def moderate(self, _: object) -> None:
        if self._number == 1:
            self._machine.boards.remove_name(_REMOVED)
        if self._number == 3:
            self._machine.boards.reset(_RESET)

    def settle(self, _: object) -> None:
        self._cable.budget = None
        self._machine.sync()

    def report(self, _: object) -> tuple[list[Entry], str, set[str]]:
        with closing(sqlite3.connect(self._machine.folder / "shared.sqlite3")) as file:
            held = file.execute(
                "SELECT id FROM entries UNION ALL SELECT substr(id, 7) FROM facts WHERE kind = 'erased'"
            ).fetchall()
        today = {entry.id for table in self._machine.boards.read().of_day.values() for entry in table}
        return self._machine.tables(), _digest([identity for (identity,) in held]), today


def _digest(ids: list[str]) -> str:
    return hashlib.sha256(" ".join(sorted(ids)).encode()).hexdigest()


def _best(entries: list[Entry], leaderboard: str) -> list[str]:
    """The best 200, and each name's best."""
    ranked = sorted((entry for entry in entries if entry.leaderboard == leaderboard), key=order)
    of_name = {entry.name: entry for entry in reversed(ranked)}
    return [entry.id for entry in (*ranked[:LEADERBOARD_SIZE], *of_name.values())]


def _serve(pipe: Connection, folder: Path, server: Postgres, number: int) -> None:
    site = _Site(folder, server, number)
    with suppress(EOFError):
        while True:
            step, argument = pipe.recv()
            pipe.send(getattr(site, step)(argument))


def run(folder: Path, machines: int, entries: int) -> str:
    with closing(Postgres(durable=True)) as server:
        pipes, processes = [], []
        for number in range(machines):
            near, far = FORK.Pipe()
            processes.append(FORK.Process(target=_serve, args=(far, folder, server, number)))
            processes[-1].start()
            far.close()
            pipes.append(near)
        try:
            return _direct(server, pipes, entries)
        finally:
            for process in processes:
                process.kill()
                process.join()


def _direct(server: Postgres, pipes: list[Connection], entries: int) -> str:
    def begin(step: str, argument: object = None) -> None:
        for pipe in pipes:
            pipe.send((step, argument))

    def everyone(step: str = "", argument: object = None) -> list[Any]:
        if step:
            begin(step, argument)
        return [pipe.recv() for pipe in pipes]

    def stored() -> list[str]:
        with suppress(RuntimeError):
            return server.sql(
                "SELECT substr(id, 7) FROM kiosk.chess_memory_ledger WHERE id LIKE 'entry:%'"
            ).split()
        return []

    made: list[Entry] = []
    standing: list[Entry] = []
    failed, began = 0, time.localtime()
    for turn in range(_ROUNDS):
        new = [entry for part in everyone("play", entries // len(pipes) // _ROUNDS) for entry in part]
        made, standing = made + new, standing + new
        if turn == 1:
            # A machine that restarts offline can date its entries only to about a second.
            time.sleep(2)
            everyone("moderate")
            standing = [entry for entry in made if entry.name != _REMOVED and entry.leaderboard != _RESET]
            time.sleep(2)
        before = len(stored())
        begin("struggle", turn)
        while len(stored()) == before and not all(pipe.poll() for pipe in pipes):
            time.sleep(0.05)
        server.kill()
        server.start()
        failed += sum(everyone())
    for _ in range(2):
        everyone("settle")
    reports, ids = everyone("report"), [entry.id for entry in made]
    expect(Counter(stored()) == Counter(ids), "the server has lost or doubled an entry")
    expect({digest for _, digest, _ in reports} == {_digest(ids)}, "a machine has lost or doubled an entry")
    expect(all(tables == reports[0][0] for tables, *_ in reports), "the boards differ")
    best = {identity for name in LEADERBOARDS for identity in _best(standing, name)}
    expect({entry.id for entry in reports[0][0]} >= best, "the boards lack one of the best")
    expect(
        {entry.id for entry in reports[0][0]} <= {entry.id for entry in standing}, "a removed entry is back"
    )
    today = reports[0][2]
    expect(today == best or time.localtime()[:3] != began[:3], f"Today has {len(today)} of {len(best)}")
    return (
        f"{len(pipes)} machines, {len(made)} entries, {_ROUNDS} server kills, {failed} failed exchanges: "
        f"identical boards of {len(best)} rows, nothing lost or doubled"
    )
