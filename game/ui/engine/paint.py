"""The few things that a screen is made of, and how each is painted."""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import NamedTuple, ParamSpec

import pygame

from game.ui import theme
from game.ui.engine import assets
from game.ui.engine.layout import Area

_Arguments = ParamSpec("_Arguments")
_SWATCH = (161, 96)


class Element(NamedTuple):
    """One thing to paint. Equal elements paint equal pixels, so the renderer can tell what changed."""

    area: Area
    paint: Callable[..., None]
    arguments: tuple[Hashable, ...]


SYMMETRIC: set[Callable[..., None]] = set()


def symmetric(painter: Callable[..., None]) -> Callable[..., None]:
    """Marks a painter whose picture is the same from every side, so that only its area need be turned."""
    SYMMETRIC.add(painter)
    return painter


SCENERY: set[Callable[..., pygame.Surface]] = set()


def scenery(make: Callable[..., pygame.Surface]) -> Callable[..., pygame.Surface]:
    """Marks a slow, cached picture. It is made on a thread, so it may use no text and no other sprite."""
    SCENERY.add(make)
    return make


OPAQUE: set[Callable[..., pygame.Surface]] = set()


def opaque(make: Callable[_Arguments, pygame.Surface]) -> Callable[_Arguments, pygame.Surface]:
    """Marks a picture that hides all of its area, so that nothing need be painted under it."""
    OPAQUE.add(make)
    return make


def image(
    surface: pygame.Surface, area: Area, make: Callable[..., pygame.Surface], *arguments: Hashable
) -> None:
    surface.blit(make(*arguments), area)


def faded_image(
    surface: pygame.Surface, area: Area, alpha: int, make: Callable[..., pygame.Surface], *arguments: Hashable
) -> None:
    picture = make(*arguments)
    picture.set_alpha(alpha)
    surface.blit(picture, area)
    picture.set_alpha(255)


@lru_cache(maxsize=48)
def _white_corner(radius: int, line: int) -> pygame.Surface:
    style = f'fill="none" stroke="white" stroke-width="{line}"' if line else 'fill="white"'
    shape = f'<circle cx="{radius}" cy="{radius}" r="{radius - line / 2}" {style}/>'
    return assets.drawing((radius, radius), shape)


@lru_cache(maxsize=192)
def _corners(radius: int, colour: str, line: int) -> list[pygame.Surface]:
    """A panel's corners, in reading order. To tint and mirror one is much quicker than to draw all."""
    corner = _white_corner(radius, line).copy()
    corner.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return [pygame.transform.flip(corner, right, low) for low in (False, True) for right in (False, True)]


@lru_cache(maxsize=48)
def _swatch(colour: str) -> pygame.Surface:
    swatch = pygame.Surface(_SWATCH)
    swatch.fill(colour)
    return swatch


def _fill(surface: pygame.Surface, swatch: pygame.Surface, part: pygame.Rect) -> None:
    # SDL fills past the processor's cache, which takes a small rectangle ten times as long as a copy.
    x, y, right, bottom = part.x, part.y, part.right, part.bottom
    for top in range(y, bottom, _SWATCH[1]):
        for left in range(x, right, _SWATCH[0]):
            surface.blit(swatch, (left, top), (0, 0, right - left, bottom - top))


@symmetric
def panel(surface: pygame.Surface, area: Area, colour: str, radius: int, line: int) -> None:
    """A rounded rectangle: filled, or an outline if `line` is its width. Only the corners are sprites."""
    x, y, w, h = area
    radius = min(radius, w // 2, h // 2)
    if radius > 0:
        right, low = x + w - radius, y + h - radius
        places = ((x, y), (right, y), (x, low), (right, low))
        surface.fblits(zip(_corners(radius, colour, line), places, strict=True))
    band, across, down = line or radius, w - 2 * radius, h - 2 * radius
    clip, swatch = surface.get_clip(), _swatch(colour)
    for side in (
        (x + radius, y, across, band),
        (x + radius, y + h - band, across, band),
        (x, y + radius, line or w, down),
        (x + w - line, y + radius, line, down),
    ):
        if part := clip.clip(side):
            _fill(surface, swatch, part)


_gradient = theme.BACKDROP


def set_backdrop(colours: tuple[str, str] | None) -> None:
    """The gradient of every screen from now on. None is the theme's."""
    global _gradient
    _gradient = colours or theme.BACKDROP


@lru_cache(maxsize=1)
def _backdrop_strip(height: int, colours: tuple[str, str]) -> pygame.Surface:
    column = pygame.Surface((1, height)).convert()
    top, bottom = map(pygame.Color, colours)
    for y in range(height):
        column.set_at((0, y), top.lerp(bottom, y / height))
    return pygame.transform.scale(column, (128, height))


@symmetric
def backdrop(surface: pygame.Surface, area: Area) -> None:
    """This part of the window's gradient, tiled from a strip so that it needs no window-sized surface."""
    strip, part = _backdrop_strip(surface.get_height(), _gradient), surface.get_clip().clip(area)
    for x in range(part.left, part.right, strip.get_width()):
        surface.blit(strip, (x, part.top), (0, part.top, part.right - x, part.height))


@lru_cache(maxsize=2)
def _sheet(colour: str, alpha: int) -> pygame.Surface:
    """A small see-through surface.

    With the alpha in its pixels, pygame blends it in a third of the time that `set_alpha` takes.
    """
    sheet = pygame.Surface((1024, 32), pygame.SRCALPHA)
    sheet.fill((*pygame.Color(colour)[:3], alpha))
    return sheet


@symmetric
def veil(surface: pygame.Surface, area: Area, colour: str, alpha: int) -> None:
    """A see-through wash, tiled from a small sheet so that it needs no window-sized surface."""
    sheet, part = _sheet(colour, alpha), surface.get_clip().clip(area)
    for y in range(part.top, part.bottom, sheet.height):
        for x in range(part.left, part.right, sheet.width):
            surface.blit(sheet, (x, y), (0, 0, part.right - x, part.bottom - y))


@scenery
@lru_cache(maxsize=3)
def shapes(size: tuple[int, int], source: str) -> pygame.Surface:
    return assets.drawing(size, source)


@lru_cache(maxsize=4)
def ring(side: int, line: int, share: float, colour: str, track: str) -> pygame.Surface:
    """A timer: an arc from the top, clockwise, on a full circle."""
    middle, radius = side / 2, (side - line) / 2 - 1
    style = f'fill="none" stroke-width="{line}" stroke-linecap="round"'
    behind = track if share < 1 else colour
    source = f'<circle cx="{middle}" cy="{middle}" r="{radius}" stroke="{behind}" {style}/>'
    if 0 < share < 1:
        x, y = middle + radius * math.sin(share * math.tau), middle - radius * math.cos(share * math.tau)
        arc = f"M{middle} {middle - radius}A{radius} {radius} 0 {int(share > 0.5)} 1 {x:.2f} {y:.2f}"
        source += f'<path d="{arc}" stroke="{colour}" {style}/>'
    return assets.drawing((side, side), source)
