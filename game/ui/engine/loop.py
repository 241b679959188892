"""Runs the app on the real clock and the real event queue."""

import gc
import select
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Protocol

import pygame

from game.ui.engine.heap import release_freed_memory
from game.ui.engine.pad_watch import PadWatch, pad_files
from game.ui.engine.sdl import loaded_sdl
from game.ui.engine.watchdog import Watchdog

FRAME_MS = 1000 / 60
STILL_MS = 1500
"""With no input and no change on screen for this long, the loop only waits for input."""
DOZE_STEP_MS = 500
_WAKE_UP, _PAD_STIRRED = pygame.event.custom_type(), pygame.event.custom_type()
_POLLS_PADS = b"SDL_AUTO_UPDATE_JOYSTICKS"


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
    _post(_WAKE_UP)


def _post(kind: int) -> None:
    with suppress(pygame.error):
        pygame.event.post(pygame.Event(kind))


@cache
def _pad_watch() -> PadWatch:
    return PadWatch(partial(_post, _PAD_STIRRED))


def wait_for_event(milliseconds: int) -> bool:
    """Wait for an event, and leave it on the queue. False where the caller has to poll for input.

    `pygame.event.wait` would poll a thousand times a second.
    """
    # SDL itself polls once a millisecond on a bare console, and with a pad plugged in.
    if pygame.display.get_driver() != "x11" or not (sdl := loaded_sdl()):
        return False
    if not (pygame.joystick.get_init() and pygame.joystick.get_count()):
        sdl.SDL_WaitEventTimeout(None, milliseconds)
        return True
    # The watch comes first: SDL then reads what came before it, and it notices what comes after.
    if hasattr(select, "epoll") and (files := pad_files()) and _pad_watch().arm(files):
        pygame.event.pump()
        if sdl.SDL_SetHint(_POLLS_PADS, b"0"):
            sdl.SDL_WaitEventTimeout(None, milliseconds)
            sdl.SDL_SetHint(_POLLS_PADS, b"1")
        pygame.event.clear(_PAD_STIRRED, pump=False)
    # A trembling stick must not wake the loop more often than polling would.
    return False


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
