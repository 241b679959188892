"""Paints only what differs from the last frame."""

from collections.abc import Sequence
from itertools import zip_longest

import pygame

from game.ui.engine.paint import OPAQUE, Element, backdrop, image

_MOST_PATCHES = 48


class Renderer:
    def __init__(self) -> None:
        self._layers: list[Sequence[Element]] = []

        self._areas: list[list[pygame.Rect]] = []

    def invalidate(self) -> None:
        self._layers = []

    def draw(self, surface: pygame.Surface, *layers: Sequence[Element]) -> list[pygame.Rect]:
        """Bring the surface up to date, and return the rectangles that changed."""
        changed = [surface.get_rect()]
        if self._layers:
            differences = (
                set(old) ^ set(new) for old, new in zip(self._layers, layers, strict=True) if old is not new
            )
            changed = [pygame.Rect(element.area) for elements in differences for element in elements]
        earlier, self._layers = self._layers, list(layers)
        patches = [patch for rect in _merged(changed) if (patch := rect.clip(surface.get_rect()))]
        self._areas = [
            areas if old is new else [pygame.Rect(element.area) for element in new]
            for old, new, areas in zip_longest(earlier, layers, self._areas)
        ]
        for patch in patches:
            surface.set_clip(patch)
            touched = [
                layer[index]
                for layer, areas in zip(layers, self._areas, strict=True)
                for index in patch.collidelistall(areas)
            ]
            for area, paint, arguments in _in_sight(patch, touched):
                paint(surface, area, *arguments)
        surface.set_clip(None)
        return patches


def _in_sight(patch: pygame.Rect, elements: list[Element]) -> list[Element]:
    """From the first picture that hides all of the patch, or else from the backdrop."""
    for index, (area, paint, arguments) in enumerate(elements):
        if paint is image and arguments[0] in OPAQUE and pygame.Rect(area).contains(patch):
            return elements[index:]
    return [Element((patch.x, patch.y, patch.w, patch.h), backdrop, ()), *elements]


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    patches: list[pygame.Rect] = []
    for rect in rects:
        while (index := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]
