"""The CPU time of each frame of the tour, with motion and without. Name some legs to walk only those."""

import gc
import json
import multiprocessing
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from typing import NamedTuple

import pygame

from game.ui.engine.loop import FRAME_MS
from game.ui.shell.browser import BrowserScene
from tests.support import driver
from tests.support.tour import LEGS, start_leg, walk_leg
from tools.benchmark.frames import FULL_HD, LONGEST_PAUSE_MS

_PAUSE_STEP_MS = 5 * driver.FRAME_MS
"""Of the frames without input, one in five is drawn."""
_FIRST_FRAMES = 90
"""On the first screen, before any input."""


class Cost(NamedTuple):
    cpu_ms: float
    screen: str


class Meter:
    """Takes over a driver's frames: pauses and waits pass in steps, and each frame is measured."""

    def __init__(self, game: driver.Driver, reduced_motion: bool) -> None:
        self.costs: list[Cost] = []
        self._game, self._reduced_motion = game, reduced_motion
        vars(game)["frame"] = self._pass

    def _pass(self, *events: pygame.Event, after: int = driver.FRAME_MS) -> None:
        game = self._game
        end, hurry_at = game.now + after, game.now + LONGEST_PAUSE_MS
        while (now := game.now + _PAUSE_STEP_MS) < min(end, hurry_at):
            self._settle((), now)
        self._settle(events, end)

    def _settle(self, events: tuple[pygame.Event, ...], now: int) -> None:
        """The clock stands still while other threads work, as the tour expects."""
        game = self._game
        game.now = now
        self._measure(events)
        while game.waits_for_disk and game.app.running and self._is_unsettled():
            game.club.worker.wait()
            time.sleep(0.002)
            self._measure(())

    def _is_unsettled(self) -> bool:
        app, scene = self._game.app, self._game.app.stage.scene
        reading = isinstance(scene, BrowserScene) and scene.reading
        return bool(self._game.club.worker.busy() or scene.waiting or app.painter.arriving or reading)

    def _measure(self, events: tuple[pygame.Event, ...]) -> None:
        game = self._game
        if self._reduced_motion and not game.profile.settings.reduced_motion:
            game.profile.override({**game.profile.overrides, "reduced_motion": True})
        start = time.thread_time()
        game.app.step(events, game.now)
        game.app.draw()
        self.costs.append(Cost((time.thread_time() - start) * 1000, game.screen))


def walk(leg: str, reduced_motion: bool) -> list[Cost]:
    with tempfile.TemporaryDirectory() as scratch:
        game = start_leg(leg, Path(scratch), FULL_HD, "en")
        if sync := game.policy.sync:
            # The tour's shared database is made up.
            vars(sync)["start"] = lambda: None
        game.app.start_devices()
        # As the game's own loop does.
        gc.freeze()
        meter = Meter(game, reduced_motion)
        for _ in range(_FIRST_FRAMES):
            game.frame(after=0)
        for _ in walk_leg(leg, game):
            pass
    return meter.costs


def main(legs: list[str]) -> dict[str, float]:
    """Each walk has a process of its own, so that its screens open for the first time."""
    times: list[float] = []
    with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
        for leg, reduced_motion in product(legs, (False, True)):
            for cpu_ms, screen in pool.apply(walk, (leg, reduced_motion)):
                times.append(cpu_ms)
                if cpu_ms > FRAME_MS:
                    note = ", with reduced motion" * reduced_motion
                    print(f"{cpu_ms:.1f} ms on {screen} in {leg}{note}", file=sys.stderr)
    return {"frames": len(times), "late": sum(ms > FRAME_MS for ms in times), "cpu": max(times)}


if __name__ == "__main__":
    print(json.dumps(main(sys.argv[1:] or list(LEGS))))
