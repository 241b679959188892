"""Sprites, rendered from SVG once for each size."""

import io
from functools import lru_cache

import pygame

from game.assets import asset_folder


def render_svg(source: bytes, size: tuple[int, int]) -> pygame.Surface:
    size = (max(1, size[0]), max(1, size[1]))
    image = pygame.image.load_sized_svg(io.BytesIO(source), size).convert_alpha()
    # The result can be a pixel larger than asked.
    return image.subsurface(image.get_rect().clip((0, 0, *size)))


def drawing(size: tuple[int, int], shapes: str, view: tuple[float, float] | None = None) -> pygame.Surface:
    """SVG shapes with smooth edges. Their coordinates are pixels, or else shares of `view`."""
    width, height = view or size
    head = f'<svg width="{width}" height="{height}" viewBox="0 0 {width} {height}">'
    return render_svg(f"{head}{shapes}</svg>".encode(), size)


@lru_cache(maxsize=128)
def icon(name: str, colour: str, side: int) -> pygame.Surface:
    image = render_svg((asset_folder("sprites") / "icons" / f"{name}.svg").read_bytes(), (side, side))
    image.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return image


def window_icon() -> pygame.Surface:
    return pygame.image.load_sized_svg(asset_folder("sprites") / "app.svg", (64, 64))
