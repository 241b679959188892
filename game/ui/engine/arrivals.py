"""Makes a new screen's pictures over its first frames, while it is still too dim to read."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

import pygame

from game.ui.engine import paint
from game.ui.engine.layout import Area
from game.ui.engine.paint import Element

_SECONDS_A_FRAME = 0.003
_SECONDS_AT_FIRST = 0.001
"""The first frame has also built the screen. This is enough to find the pictures that are cached."""
_MOST_FRAMES = 6
"""A slow machine then makes the rest at once."""
_thread = ThreadPoolExecutor(1, "scenery")


def _maker(element: Element) -> partial[pygame.Surface] | None:
    if element.paint is not paint.image:
        return None
    make, *arguments = element.arguments
    assert callable(make)
    return partial(make, *arguments)


class Arrivals:
    """The pictures that a screen's first view has within the areas that fade in."""

    def __init__(
        self,
        elements: Sequence[Element],
        areas: Sequence[Area],
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self._clock = clock
        self._frames = 0
        self._small: dict[Element, Callable[[], object]] = {}
        self._scenery: dict[Element, Future[pygame.Surface]] = {}
        rects = [pygame.Rect(area) for area in areas]
        for element in elements:
            if (make := _maker(element)) and any(rect.contains(element.area) for rect in rects):
                if make.func in paint.SCENERY:
                    self._scenery[element] = _thread.submit(make)
                else:
                    self._small[element] = make

    def advance(self) -> set[Element]:
        """Do one frame's share, and return the elements that are not ready yet."""
        self._frames += 1
        end = self._clock() + (_SECONDS_A_FRAME if self._frames > 1 else _SECONDS_AT_FIRST)
        while self._small and (self._clock() < end or self._frames >= _MOST_FRAMES):
            self._small.pop(next(iter(self._small)))()
        # If one has failed, painting it raises the error.
        return {*self._small, *(element for element, job in self._scenery.items() if not job.done())}
