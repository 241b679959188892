"""The contrast of each text on a screen against the pixels behind it, as WCAG 2 defines it."""

import sys
from collections.abc import Iterator
from typing import Any

import pygame

from game.ui.engine import fonts, paint
from game.ui.engine.view import View

AA, AA_LARGE = 4.5, 3.0
AAA, AAA_LARGE = 7.0, 4.5
"""For the high-contrast look."""
LARGE, LARGE_BOLD = 24, 19
"""Pixels: 18 pt, and 14 pt in bold."""


def contrast(first: pygame.Color, second: pygame.Color) -> float:
    dark, light = sorted(map(_luminance, (first, second)))
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour: pygame.Color) -> float:
    shares = (value / 255 for value in (colour.r, colour.g, colour.b))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def faint_texts(*layers: View) -> Iterator[str]:
    """Paints the layers, and judges each text by the worst pixel that its letters are about to cover."""
    surface = pygame.Surface(layers[0].frame.size)
    strict = layers[0].settings.high_contrast
    if not strict:
        paint.backdrop(surface, (0, 0, *surface.get_size()))
    for view in layers:
        # What a dialog has dimmed is no longer among the labels.
        shown = {(label.text, label.area[0]) for label in view.labels}
        for area, painter, arguments in view.elements:
            if arguments[:1] == (fonts.render,) and (arguments[1], area[0]) in shown:
                lettering: tuple[Any, ...] = arguments[1:]
                yield from _judge(
                    surface, area[:2], (AAA, AAA_LARGE) if strict else (AA, AA_LARGE), *lettering
                )
            painter(surface, area, *arguments)


def _judge(
    surface: pygame.Surface,
    corner: tuple[int, int],
    needed: tuple[float, float],
    text: str,
    size: int,
    bold: bool,
    colour: str,
    language: str,
) -> Iterator[str]:
    letters = pygame.mask.from_surface(fonts.render(text, size, bold, colour, language))
    behind = pygame.Surface(letters.get_size(), pygame.SRCALPHA)
    behind.blit(surface, (-corner[0], -corner[1]))
    covered = letters.to_surface(setsurface=behind, unsetcolor=(0, 0, 0, 0))
    pixels = set(memoryview(pygame.image.tobytes(covered, "RGBA")).cast("I")) - {0}
    ink, least = pygame.Color(colour), needed[size >= (LARGE_BOLD if bold else LARGE)]
    worst = min(
        (contrast(ink, pygame.Color(*pixel.to_bytes(4, sys.byteorder))) for pixel in pixels), default=least
    )
    if worst < least:
        yield f"{text} in {colour}: {worst:.2f} to 1"
