"""A class of simulated devices, in another process, against the real game on its own loop."""

import os
import statistics
import time
from collections.abc import Generator, Iterable, Iterator
from contextlib import ExitStack
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

import pygame

from game.logic.live.plan import LivePlan
from game.logic.live.views import LiveStage
from game.logic.position.fen import placement_of
from game.ui import entrances
from game.ui.engine import loop
from game.ui.scenes.live.lobby import LobbyScene
from tests.support.driver import Driver
from tests.support.screen import virtual_screen
from tools.endurance import crowd
from tools.endurance.apart import FORK, apart, expect

_FULL_HD = (1920, 1080)
_REVEAL_TARGET_MS = 250
_CPU_TARGET = 10


class _Figures(NamedTuple):
    drops: int
    reveals_ms: list[float]
    """For each board, until the last device that had a link showed its marks."""
    frames_ms: list[float]
    frames_cpu_ms: list[float]
    cpu_ms: float
    """Of the whole process, from one board's start to the next."""
    load: float


class _Teacher:
    """Clicks through a game between the frames of the game's own loop, and times those."""

    def __init__(self, game: Driver, pipe: Connection, order: crowd.Order) -> None:
        self._game, self._pipe, self._order, self._frame = game, pipe, order, game.app.frame
        self.boards: list[list[crowd.Played]] = []
        self.reveals: list[float] = []
        self.cpu: list[float] = []
        self.frames_ms: list[float] = []
        self.frames_cpu_ms: list[float] = []
        self._steps, self._stage = self._lesson(), LiveStage.READY

    def frame(self, events: Iterable[pygame.Event], now: int) -> bool:
        self._game.now, start, cpu = now, time.monotonic(), time.thread_time()
        busy = self._frame(events, now)
        if self._game.screen == "live":
            self.frames_ms.append(1000 * (time.monotonic() - start))
            self.frames_cpu_ms.append(1000 * (time.thread_time() - cpu))
        if (host := self._game.app.context.host) and (live := host.room.game):
            if live.stage is LiveStage.REVEAL and self._stage is not LiveStage.REVEAL:
                self.reveals.append(start)
            self._stage = live.stage
        next(self._steps, None)
        return busy

    def _lesson(self) -> Iterator[None]:
        self._pipe.send(self._order)
        yield from self._answer()
        for _ in range(self._order.boards):
            self.cpu.append(time.process_time())
            self._click_main()
            self.boards.append((yield from self._answer()))
        self.cpu.append(time.process_time())
        self._game.app.stop()

    def _answer(self) -> Generator[None, None, list[crowd.Played]]:
        while not self._pipe.poll():
            yield
        played: list[crowd.Played] = self._pipe.recv()
        # The main button rests after a change of screen.
        until = time.monotonic() + 0.4
        while time.monotonic() < until:
            yield
        return played

    def _click_main(self) -> None:
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(self._game.mouse(kind, self._game.where("main")))


def _lesson(folder: Path, devices: int, boards: int, pace: float) -> _Figures:
    pipe, far_end = FORK.Pipe()
    attending = FORK.Process(target=crowd.attend, args=(far_end,), daemon=True)
    attending.start()
    far_end.close()
    game = Driver(folder, _FULL_HD)
    group = game.club.groups.create("Trial")
    pupils = game.club.groups.enrol(group, (f"Pupil {number}" for number in range(devices)))
    game.now = loop.monotonic_ms()
    game.app.stage.scene.go(entrances.GO_LIVE(group))
    game.frame()
    lobby = game.app.stage.scene
    assert isinstance(lobby, LobbyScene)
    lobby.choice.plan = LivePlan(boards=boards, pieces=crowd.PIECES, seconds=1)
    names = {pupil.id: pupil.name for pupil in pupils}
    teacher = _Teacher(game, pipe, crowd.Order(lobby.host.address.url, list(names.values()), boards, pace))
    vars(game.app)["frame"] = teacher.frame
    loop.run(game.app)
    attending.join()
    stored = [(names[one.player], placement_of(one.record.attempt)) for one in game.club.history()]
    game.close()
    played = [one for board in teacher.boards for one in board]
    expect(
        len(stored) == len(played) == devices * boards, f"{len(stored)} of {len(played)} rounds are stored"
    )
    expect(all((one.name, one.attempt) in stored for one in played), "a touch was lost or doubled")
    reveals = [
        1000 * (max(one.marked_at for one in board if one.linked_at < at) - at)
        for at, board in zip(teacher.reveals, teacher.boards, strict=True)
    ]
    cpu_ms = 1000 * (teacher.cpu[-1] - teacher.cpu[0]) / boards
    drops = sum(one.dropped for one in played)
    return _Figures(drops, reveals, teacher.frames_ms, teacher.frames_cpu_ms, cpu_ms, os.getloadavg()[0])


def _verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def run(folder: Path, devices: int, boards: int, timed: int) -> str:
    """If `timed`, it plays at a child's pace in a real window, and again with a tenth of the devices."""
    with ExitStack() as stack:
        if timed:
            os.environ.update(stack.enter_context(virtual_screen("1920x1080")))
        many = apart(_lesson, folder / "many", devices, boards, 0.6 if timed else 0.05)
        report = f"{devices} devices, {boards} boards, {many.drops} cut links: nothing lost or doubled"
        if not timed:
            return report
        few = apart(_lesson, folder / "few", devices // 10, boards, 0.6)
    slowest, ratio = max(many.reveals_ms), many.cpu_ms / few.cpu_ms
    lines = [
        report,
        f"reveal to the last device: median {statistics.median(many.reveals_ms):.0f} ms, "
        f"slowest {slowest:.0f} ms ({_verdict(slowest <= _REVEAL_TARGET_MS)})",
        _lateness(devices, many),
        _lateness(devices // 10, few),
        f"CPU a round: {many.cpu_ms:.0f} ms against {few.cpu_ms:.0f} ms, "
        f"{ratio:.1f} times ({_verdict(ratio <= _CPU_TARGET)})",
    ]
    return "\n  ".join(lines)


def _lateness(devices: int, found: _Figures) -> str:
    late, by_cpu = (
        sum(ms > loop.FRAME_MS for ms in all_ms) for all_ms in (found.frames_ms, found.frames_cpu_ms)
    )
    return (
        f"late frames with {devices}: {late} of {len(found.frames_ms)} ({_verdict(not late)}), "
        f"slowest {max(found.frames_ms):.1f} ms; by their own CPU time {by_cpu}, "
        f"most {max(found.frames_cpu_ms):.1f} ms; load {found.load:.1f}"
    )
