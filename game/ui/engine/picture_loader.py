"""Makes a screen's new pictures over several frames, while their areas wait."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

import pygame

from game.ui.engine import paint
from game.ui.engine.layout import Area
from game.ui.engine.paint import Element

_SECONDS_A_FRAME = 0.004
_SECONDS_BEFORE_PAINTING = 0.001
"""Enough to find the pictures that are cached. A frame that spends more leaves the painting to the next."""
_MOST_FRAMES = 6
"""A slow machine then makes the rest at once."""
_thread = ThreadPoolExecutor(1, "scenery")


def _maker(element: Element) -> partial[pygame.Surface] | None:
    if element.paint is not paint.image:
        return None
    make, *arguments = element.arguments
    assert callable(make)
    return partial(make, *arguments)


def scenery_in(elements: Sequence[Element]) -> set[Element]:
    return {each for each in elements if each.paint is paint.image and each.arguments[0] in paint.SCENERY}


def _fades(element: Element, areas: Sequence[pygame.Rect]) -> bool:
    """Whether the areas, which do not overlap, cover it between them."""
    _, _, w, h = element.area
    return sum(part.w * part.h for part in (area.clip(element.area) for area in areas)) >= w * h


class PictureLoader:
    """Makes the pictures that a view has within some areas, such as those that fade in."""

    def __init__(
        self,
        elements: Sequence[Element],
        areas: Sequence[Area],
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self._clock = clock
        self._frames = 0
        self.areas = [pygame.Rect(area) for area in areas]
        self._small: dict[Element, Callable[[], object]] = {}
        self._scenery: dict[Element, Callable[[], object]] = {}
        self._jobs: list[Future[object]] = []
        for element in elements:
            if (make := _maker(element)) and _fades(element, self.areas):
                if make.func in paint.SCENERY:
                    self._scenery[element] = make
                else:
                    self._small[element] = make

    def makes(self, scenery: set[Element]) -> bool:
        return scenery <= self._scenery.keys()

    @property
    def is_overdue(self) -> bool:
        """Whether only the scenery is missing, and the rest should wait no longer."""
        return self._frames > _MOST_FRAMES

    def standing(self, elements: Sequence[Element]) -> list[Element]:
        """The elements that are painted meanwhile: from the first frame, all that do not fade in."""
        if self.is_overdue:
            return [element for element in elements if element not in self._scenery]
        return [element for element in elements if not _fades(element, self.areas)]

    def advance(self) -> bool:
        """Do one frame's share; True once all can be painted. The first frame has built the screen."""
        self._frames += 1
        if self._frames == 1:
            return False
        self._jobs = self._jobs or [_thread.submit(make) for make in self._scenery.values()]
        start, spent = self._clock(), 0.0
        while self._small and (spent < _SECONDS_A_FRAME or self._frames >= _MOST_FRAMES):
            self._small.pop(next(iter(self._small)))()
            spent = self._clock() - start
        # If one has failed, painting it raises the error.
        return spent < _SECONDS_BEFORE_PAINTING and all(job.done() for job in self._jobs)
