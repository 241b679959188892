"""Measures the sync: the delay to another screen, frames beside a hung server, and an exchange's cost."""

import statistics
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random

from game.club.calendar import wall_clock
from game.config.values import Config
from game.ui.engine.loop import DOZE_STEP_MS, FRAME_MS
from tests.support.driver import Driver
from tests.support.machines import Cable, Machine, open_scores
from tests.support.postgres import Postgres
from tests.support.tour.samples import fill_leaderboards
from tools.endurance.apart import expect

_FEW, _NEW = 1000, 10


def _frame(game: Driver, pace_ms: float) -> float:
    """One frame on the real clock, and the wait for the next. Returns what it took, in milliseconds."""
    start = time.perf_counter()
    game.frame(after=wall_clock() - game.epoch_ms - game.now)
    spent = (time.perf_counter() - start) * 1000
    expect(game.screen == "leaderboard", "the table is no longer open")
    time.sleep(max(0.0, pace_ms - spent) / 1000)
    return spent


def _kiosk(folder: Path, url: str) -> Driver:
    fill_leaderboards(folder, each=199)
    game = Driver(
        folder, kiosk=Config(database=url, idle_seconds=3600, initials_only=False, approve_names=False)
    )
    open_scores(game)
    # Otherwise the first frame on the real clock is a jump of years, which ends the visit.
    game.epoch_ms = wall_clock() - game.now
    game.waits_for_disk = False
    if game.policy.sync:
        game.policy.sync.start()
    return game


def _until(game: Driver, done: Callable[[], object], pace_ms: float = FRAME_MS) -> None:
    deadline = time.monotonic() + 300
    while not done():
        expect(time.monotonic() < deadline, "the kiosk did not follow the server")
        _frame(game, pace_ms)


def _delays(folder: Path, server: Postgres, count: int) -> str:
    game, other, rng = (
        _kiosk(folder / "screen", server.url()),
        Machine(folder / "other", server.url()),
        Random(1),
    )
    other.shared_sync.start()
    _until(game, lambda: game.policy.sync and game.policy.sync.state == other.shared_sync.state == "online")
    delays = []
    for number in range(count):
        name, wait = f"Player {number}", rng.randrange(DOZE_STEP_MS) / 1000
        start = time.perf_counter()
        # Better than every sample, so that it heads the table.
        other.enter(other.entry(name, 1000 - number)._replace(pieces=12, correct=12, study_ms=1))
        # As in the real loop, a still screen steps twice a second, and on every frame once it is busy.
        time.sleep(max(0.0, start + wait - time.perf_counter()))
        while _frame(game, 0) and name not in game.texts:
            expect(time.perf_counter() - start < 60, "an entry did not reach the open table")
            time.sleep(
                (FRAME_MS if game.club.worker.busy() or game.app.scores.has_news else DOZE_STEP_MS) / 1000
            )
        delays.append(time.perf_counter() - start)
    other.shared_sync.stop()
    game.close()
    return f"to another open table: median {statistics.median(delays):.2f} s, slowest {max(delays):.2f} s"


def _frames(folder: Path, server: Postgres, seconds: int) -> str:
    slowest = []
    with closing(Cable(server.port)) as cable:
        for name, url in (("alone", ""), ("hung", server.url(cable.port))):
            game, times = _kiosk(folder / name, url), list[float]()
            if sync := game.policy.sync:
                _until(game, lambda: sync.state == "online")
                # The entries from before joining come back dated, and are drawn once more.
                for _ in range(2):
                    _frame(game, FRAME_MS)
                    _until(game, lambda: not (game.club.worker.busy() or game.app.scores.has_news))  # noqa: B023
                cable.silent = True
            for number in range(-30, seconds * 60):
                if number % 30 == 0:
                    game.app.stage.refresh()
                times.append(_frame(game, FRAME_MS))
            slowest.append(max(times[30:]))
            game.close()
    return f"slowest frame: {slowest[1]:.1f} ms with the server hung, {slowest[0]:.1f} ms with none"


def _costs(folder: Path, server: Postgres, stored: int) -> str:
    figures = []
    with closing(Cable(server.port)) as cable:
        reader, writer = (
            Machine(folder / "reader", server.url(cable.port)),
            Machine(folder / "w", server.url()),
        )
        writer.sync()
        for first, last in ((1, _FEW), (_FEW + 1, stored)):
            server.sql(
                f"""INSERT INTO kiosk.chess_memory_ledger (id, kind, at, body)
                SELECT 'entry:' || n, 'entry', {wall_clock()} - n * 300000::bigint, json_build_object(
                    'leaderboard', 'medium', 'name', 'Player ' || n % 50, 'pieces', 6, 'correct', 5,
                    'wrong', 1, 'study_ms', n * 7919::bigint % 10000, 'solve_ms', n)
                FROM generate_series({first}, {last}) n"""
            )
            reader.sync()
            with closing(reader.shared_sync.connect()) as connection:
                times, before = [], cable.carried
                for _ in range(5):
                    writer.play(*["Player 1"] * _NEW)
                    writer.shared_sync.once()
                    start = time.thread_time()
                    reader.shared_sync.exchange(connection)
                    reader.boards.post()
                    times.append((time.thread_time() - start) * 1000)
                figures.append((statistics.median(times), (cable.carried - before) // 5))
    expect(figures[1][1] < 1.2 * figures[0][1], "an exchange carries more when more is stored")
    return f"{_NEW} new entries: " + ", ".join(
        f"{spent:.1f} ms of CPU and {size} bytes with {count} stored"
        for (spent, size), count in zip(figures, (_FEW, stored), strict=True)
    )


def run(folder: Path, stored: int, samples: int) -> str:
    lines = []
    with closing(Postgres(durable=True)) as server:
        for measure, size in ((_delays, samples), (_frames, samples), (_costs, stored)):
            server.make_anew()
            lines.append(measure(folder, server, size))
    return "; ".join(lines)
