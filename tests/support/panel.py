"""Fingers for the journeys: simulated ones, and real ones on an X server's multi-touch panel."""

import os
import random
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from unittest import mock

import chess
import pygame
import pytest

from tests.support.driver import FRAME_MS, Driver, Point
from tests.support.touchx import XORG, TouchX

_MODULES = Path(XORG).with_name("modules")
_NEEDED = (Path(XORG), _MODULES / "drivers/dummy_drv.so", _MODULES / "input/inputtest_drv.so")
_PATIENCE = 20

Target = str | chess.Square | Point


def touch_panel(width: int, height: int) -> TouchX:
    if sys.platform != "linux" or not all(path.exists() for path in _NEEDED):
        pytest.skip("needs Xorg with its dummy and inputtest drivers (xserver-xorg-video-dummy)")
    return TouchX(width, height)


@contextmanager
def windows_on(panel: TouchX) -> Iterator[None]:
    """Meanwhile, this process opens its window on the panel's screen, at the top left."""
    pygame.display.quit()
    with mock.patch.dict(os.environ, panel.env, SDL_VIDEO_WINDOW_POS="0,0"):
        try:
            yield
        finally:
            pygame.display.quit()


class Fingers:
    """Each step is one frame of the game, `after` so many milliseconds on its manual clock."""

    def __init__(self, game: Driver) -> None:
        self.game = game
        self._down: dict[int, Point] = {}

    def down(self, target: Target, finger: int = 0, after: int = FRAME_MS) -> None:
        self._down[finger] = self._place(target)
        self.game.frame(*self._events(pygame.FINGERDOWN, finger), after=after)

    def move(self, target: Target, finger: int = 0, after: int = FRAME_MS) -> None:
        self._down[finger] = self._place(target)
        self.game.frame(*self._events(pygame.FINGERMOTION, finger), after=after)

    def shift(self, across: int, down: int, finger: int = 0, after: int = FRAME_MS) -> None:
        x, y = self._down[finger]
        self.move((x + across, y + down), finger, after)

    def up(self, finger: int = 0, after: int = FRAME_MS) -> None:
        self.game.frame(*self._events(pygame.FINGERUP, finger), after=after)
        del self._down[finger]

    def tap(self, *targets: Target, after: int = 320, held: int = 60) -> None:
        for target in targets:
            self.down(target, after=after)
            self.up(after=held)

    def wobble(self, target: Target, pixels: int, seed: int = 0) -> None:
        """A press of 600 ms by a hand that shakes so far each way, and reaches both ends."""
        (x, y), rng = self._place(target), random.Random(seed)
        shakes = [(rng.randint(-pixels, pixels), rng.randint(-pixels, pixels)) for _ in range(4)]
        self.down((x - pixels, y - pixels), after=320)
        # The panel reports no move to where the finger already is.
        for across, down in dict.fromkeys([(pixels, pixels), *shakes]):
            self.move((x + across, y + down), after=100)
        self.up(after=100)

    def lift_all(self) -> None:
        for finger in list(self._down):
            self.up(finger)

    def _place(self, target: Target) -> Point:
        return target if isinstance(target, tuple) else self.game.where(target)

    def _events(self, kind: int, finger: int) -> list[pygame.Event]:
        return [self.game.finger(kind, self._down[finger], finger)]


class PanelFingers(Fingers):
    """The game gets all that X and SDL make of each touch. It waits for that, so load changes nothing."""

    def __init__(self, game: Driver, panel: TouchX) -> None:
        super().__init__(game)
        assert pygame.display.get_driver() == "x11"
        self._panel = panel
        game.frame(*pygame.event.get())

    def _events(self, kind: int, finger: int) -> list[pygame.Event]:
        if kind == pygame.FINGERUP:
            self._panel.up(finger)
        else:
            send = self._panel.down if kind == pygame.FINGERDOWN else self._panel.move
            send(finger, *self._down[finger])
        events, deadline = pygame.event.get(), time.monotonic() + _PATIENCE
        while not any(event.type == kind for event in events):
            assert time.monotonic() < deadline, f"the panel sent no {pygame.event.event_name(kind)}"
            time.sleep(0.001)
            events += pygame.event.get()
        return events


def finger_maker(kind: str) -> Iterator[Callable[..., Fingers]]:
    """The body of a fixture: what makes `simulated` fingers, or those on the real `panel`."""
    if kind == "simulated":
        yield Fingers
    else:
        with touch_panel(1280, 800) as panel, windows_on(panel):
            yield partial(PanelFingers, panel=panel)
