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


@lru_cache(maxsize=192)
def _circle(radius: int, colour: str, line: int) -> pygame.Surface:
    style = f'fill="none" stroke="{colour}" stroke-width="{line}"' if line else f'fill="{colour}"'
    shape = f'<circle cx="{radius}" cy="{radius}" r="{radius - line / 2}" {style}/>'
    return assets.drawing((2 * radius, 2 * radius), shape)


@lru_cache(maxsize=48)
def _swatch(colour: str) -> pygame.Surface:
    swatch = pygame.Surface((161, 96))
    swatch.fill(colour)
    return swatch


def _fill(surface: pygame.Surface, colour: str, area: Area) -> None:
    x, y, w, h = surface.get_clip().clip(area)
    swatch = _swatch(colour)
    # SDL fills past the processor's cache, which takes a small rectangle ten times as long as a copy.
    for top in range(y, y + h, swatch.height):
        for left in range(x, x + w, swatch.width):
            surface.blit(swatch, (left, top), (0, 0, x + w - left, y + h - top))


@symmetric
def panel(surface: pygame.Surface, area: Area, colour: str, radius: int, line: int) -> None:
    """A rounded rectangle: filled, or an outline if `line` is its width. Only the corners are sprites."""
    x, y, w, h = area
    radius = min(radius, w // 2, h // 2)
    if radius > 0:
        circle = _circle(radius, colour, line)
        for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)):
            corner = (x + right * (w - radius), y + low * (h - radius))
            surface.blit(circle, corner, (right * radius, low * radius, radius, radius))
    band = line or radius
    _fill(surface, colour, (x + radius, y, w - 2 * radius, band))
    _fill(surface, colour, (x + radius, y + h - band, w - 2 * radius, band))
    _fill(surface, colour, (x, y + radius, line or w, h - 2 * radius))
    if line:
        _fill(surface, colour, (x + w - line, y + radius, line, h - 2 * radius))


@lru_cache(maxsize=1)
def _backdrop_strip(height: int) -> pygame.Surface:
    column = pygame.Surface((1, height)).convert()
    top, bottom = map(pygame.Color, theme.BACKDROP)
    for y in range(height):
        column.set_at((0, y), top.lerp(bottom, y / height))
    return pygame.transform.scale(column, (128, height))


@symmetric
def backdrop(surface: pygame.Surface, area: Area) -> None:
    """This part of the window's gradient, tiled from a strip so that it needs no window-sized surface."""
    strip, part = _backdrop_strip(surface.get_height()), surface.get_clip().clip(area)
    for x in range(part.left, part.right, strip.get_width()):
        surface.blit(strip, (x, part.top), (0, part.top, part.right - x, part.height))


@lru_cache(maxsize=4)
def _sheet(colour: str) -> pygame.Surface:
    sheet = pygame.Surface((1024, 128)).convert()
    sheet.fill(colour)
    return sheet


@symmetric
def veil(surface: pygame.Surface, area: Area, colour: str, alpha: int) -> None:
    """A see-through wash, tiled from a small sheet so that it needs no window-sized surface."""
    sheet = _sheet(colour)
    sheet.set_alpha(alpha)
    tile(surface, area, sheet)


def tile(surface: pygame.Surface, area: Area, sheet: pygame.Surface) -> None:
    clip = surface.get_clip()
    part = clip.clip(area)
    surface.set_clip(part)
    for y in range(part.top, part.bottom, sheet.get_height()):
        for x in range(part.left, part.right, sheet.get_width()):
            surface.blit(sheet, (x, y))
    surface.set_clip(clip)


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
