"""Runs the app on the real clock and the real event queue."""

import gc
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Protocol

import pygame

from game.ui.engine.event_wait import wait_for_event
from game.ui.engine.heap import release_freed_memory
from game.ui.engine.watchdog import Watchdog

FRAME_MS = 1000 / 60
STILL_MS = 1500
"""With no input and no change on screen for this long, the loop only waits for input."""
DOZE_STEP_MS = 500
_WAKE_UP = pygame.event.custom_type()


class Program(Protocol):
    """What the loop runs."""

    running: bool
    stalled: bool
    """It draws frames but gets nowhere, so a watchdog should restart it."""

    @property
    def wake_at(self) -> int | None:
        """The time at which the next frame is needed even without input, if any."""

    def frame(self, events: Iterable[pygame.Event], now: int) -> bool:
        """Step and draw. True if the program is busy, so the loop must not doze."""

    def start_devices(self) -> None:
        """Open the devices. Called once, after the first frame."""

    def shut_down(self, now: int) -> None: ...


def monotonic_ms() -> int:
    return time.perf_counter_ns() // 1_000_000


def ignore_events(kinds: Sequence[int]) -> None:
    """Keep these off the queue."""
    pygame.event.set_blocked(kinds)


def wake_up() -> None:
    """Have the loop step at once. Any thread may call it, even after the window has closed."""
    with suppress(pygame.error):
        pygame.event.post(pygame.Event(_WAKE_UP))


def run(app: Program) -> None:
    watchdog = Watchdog()
    app.frame([], monotonic_ms())
    app.start_devices()
    # What is loaded by now lives for good; collections that pass it over never cost a frame.
    gc.freeze()
    gc.enable()
    release_freed_memory()
    busy_at = stepped_at = monotonic_ms()
    while app.running:
        events, now = pygame.event.get(), monotonic_ms()
        if events or now - busy_at < STILL_MS or now - stepped_at >= DOZE_STEP_MS:
            stepped_at = now
            if app.frame(events, now) or events or app.wake_at:
                busy_at = now
            if not app.stalled:
                watchdog.beat(now)
        if now - busy_at >= STILL_MS and wait_for_event(stepped_at + DOZE_STEP_MS - now):
            continue
        wake = now + FRAME_MS
        time.sleep(max(0.0, min(wake, app.wake_at or wake) / 1000 - time.perf_counter()))
    app.shut_down(monotonic_ms())
