"""A part of the screen with upright coordinates of its own, shown turned by right angles."""

from collections.abc import Callable, Hashable
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame

from game.ui.engine import paint
from game.ui.engine.layout import Area
from game.ui.engine.paint import Element

_sprites: WeakKeyDictionary[pygame.Surface, dict[int, pygame.Surface]] = WeakKeyDictionary()
"""A turned sprite lives as long as the upright one, so the bounds of their caches hold here too."""


class Viewport(NamedTuple):
    """An area of the screen, and how its contents are turned."""

    area: Area
    turn: int = 0
    """Clockwise, in degrees. At 90 it is upright from the screen's left edge."""

    @property
    def size(self) -> tuple[int, int]:
        """The upright width and height."""
        _, _, w, h = self.area
        return (h, w) if self.turn % 180 else (w, h)

    def to_screen(self, upright: Area | pygame.Rect) -> Area:
        left, top, width, height = self.area
        x, y, w, h = upright
        if self.turn == 90:
            return left + width - y - h, top + x, h, w
        if self.turn == 180:
            return left + width - x - w, top + height - y - h, w, h
        if self.turn == 270:
            return left + y, top + height - x - w, h, w
        return left + x, top + y, w, h

    def to_upright(self, area: Area | pygame.Rect) -> Area:
        x, y, w, h = area
        back = Viewport((0, 0, *self.size), -self.turn % 360)
        return back.to_screen((x - self.area[0], y - self.area[1], w, h))

    def place(self, element: Element) -> Element:
        """An upright element as it stands on screen, cut off at the viewport's edge."""
        area, painter, arguments = self.to_screen(element.area), element.paint, element.arguments
        if not self.turn or painter in paint.SYMMETRIC:
            placed = Element(area, painter, arguments)
        elif painter is paint.image:
            placed = Element(area, _sprite, (self.turn, 255, *arguments))
        elif painter is paint.faded_image:
            placed = Element(area, _sprite, (self.turn, *arguments))
        else:
            placed = Element(area, _repainted, (self.turn, painter, *arguments))
        x, y, w, h = pygame.Rect(area).clip(self.area)
        return placed if (x, y, w, h) == area else Element((x, y, w, h), _cut_off, (placed,))


def _turned(picture: pygame.Surface, turn: int) -> pygame.Surface:
    turned = _sprites.setdefault(picture, {})
    if turn not in turned:
        turned[turn] = pygame.transform.rotate(picture, -turn)
    return turned[turn]


def _sprite(
    surface: pygame.Surface,
    area: Area,
    turn: int,
    alpha: int,
    make: Callable[..., pygame.Surface],
    *arguments: Hashable,
) -> None:
    picture = make(*arguments)
    # A sprite may be smaller than its area, and hangs from the upright top left corner.
    place = Viewport(area, turn).to_screen(picture.get_rect())
    if alpha == 255:
        surface.blit(_turned(picture, turn), place)
    else:
        paint.faded_image(surface, place, alpha, _turned, picture, turn)


def _repainted(
    surface: pygame.Surface, area: Area, turn: int, painter: Callable[..., None], *arguments: Hashable
) -> None:
    """Turn any other painter: turn the pixels upright, let it paint on them, and turn them back."""
    if part := surface.get_clip().clip(area):
        upright = pygame.transform.rotate(surface.subsurface(part), turn)
        painter(upright, Viewport((part.x, part.y, part.w, part.h), turn).to_upright(area), *arguments)
        surface.blit(pygame.transform.rotate(upright, -turn), part)


def _cut_off(surface: pygame.Surface, area: Area, element: Element) -> None:
    clip = surface.get_clip()
    surface.set_clip(clip.clip(area))
    element.paint(surface, element.area, *element.arguments)
    surface.set_clip(clip)
