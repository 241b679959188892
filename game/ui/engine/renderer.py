"""Paints only what differs from the last frame."""

from collections import Counter
from collections.abc import Sequence

import pygame

from game.ui.engine.paint import OPAQUE, Element, backdrop, image

_MOST_PATCHES = 48


class Renderer:
    """Paints elements on a surface, and remembers them to find what differs in the next frame."""

    def __init__(self) -> None:
        self._layers: list[Sequence[Element]] = []
        self._areas: list[list[pygame.Rect]] = []
        self._owed: list[pygame.Rect] = []
        """What has changed in the areas that were spared."""

    def invalidate(self) -> None:
        self._layers = []

    def draw(
        self, surface: pygame.Surface, *layers: Sequence[Element], spare: Sequence[pygame.Rect] = ()
    ) -> list[pygame.Rect]:
        """Bring the surface up to date, but for the areas to `spare`. Returns the rectangles that changed."""
        whole, changed, self._owed = surface.get_rect(), self._owed, []
        if not self._layers:
            self._layers, self._areas, changed = [() for _ in layers], [[] for _ in layers], [whole]
        for index, new in enumerate(layers):
            if (old := self._layers[index]) is not new and (old or new):
                # Counted, since a soft edge that is painted twice looks different.
                differing = Counter(old).items() ^ Counter(new).items()
                changed += [pygame.Rect(element.area) for element, _ in differing]
                self._layers[index] = new
                self._areas[index] = [pygame.Rect(element.area) for element in new]
        patches = [patch for rect in _merged(changed) if (patch := rect.clip(whole))]
        for area in spare:
            self._owed += [part for patch in patches if (part := patch.clip(area))]
            patches = [part for patch in patches for part in _outside(patch, area)]
        for patch in patches:
            surface.set_clip(patch)
            touched = [
                layer[index]
                for layer, areas in zip(layers, self._areas, strict=True)
                for index in patch.collidelistall(areas)
            ]
            for place, paint, arguments in _in_sight(patch, touched):
                paint(surface, place, *arguments)
        surface.set_clip(None)
        return patches


def _in_sight(patch: pygame.Rect, elements: list[Element]) -> list[Element]:
    """The elements to paint in a patch: from the last that hides all of it, or from the backdrop."""
    for index in reversed(range(len(elements))):
        area, paint, arguments = elements[index]
        if paint is image and arguments[0] in OPAQUE and pygame.Rect(area).contains(patch):
            return elements[index:]
    return [Element((patch.x, patch.y, patch.w, patch.h), backdrop, ()), *elements]


def _outside(patch: pygame.Rect, area: pygame.Rect) -> list[pygame.Rect]:
    if not (hole := patch.clip(area)):
        return [patch]
    above = pygame.Rect(patch.x, patch.y, patch.w, hole.y - patch.y)
    below = pygame.Rect(patch.x, hole.bottom, patch.w, patch.bottom - hole.bottom)
    left = pygame.Rect(patch.x, hole.y, hole.x - patch.x, hole.h)
    right = pygame.Rect(hole.right, hole.y, patch.right - hole.right, hole.h)
    return [part for part in (above, below, left, right) if part]


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    patches: list[pygame.Rect] = []
    for rect in rects:
        while (index := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]
