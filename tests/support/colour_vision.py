"""Colours as people with the three common kinds of colour blindness see them.

The matrices are those of Machado, Oliveira and Fernandes (2009) at full severity, for linear RGB.
"""

import math
from collections.abc import Sequence
from functools import cache

import pygame

Matrix = Sequence[Sequence[float]]
Rgb = tuple[int, ...]
VISIONS: dict[str, Matrix] = {
    "normal": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}
_TO_XYZ = ((0.4124, 0.3576, 0.1805), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9505))


def _times(matrix: Matrix, colour: Rgb) -> list[float]:
    shares = (value / 255 for value in colour[:3])
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares]
    return [sum(weight * light for weight, light in zip(row, linear, strict=True)) for row in matrix]


@cache
def _seen(colour: Rgb, vision: str) -> Rgb:
    linear = (min(1, max(0, light)) for light in _times(VISIONS[vision], colour))
    return tuple(
        round(255 * (12.92 * c if c <= 0.0031308 else 1.055 * c ** (1 / 2.4) - 0.055)) for c in linear
    )


def seen(colour: pygame.Color | str | Rgb, vision: str) -> pygame.Color:
    return pygame.Color(_seen(tuple(pygame.Color(colour)), vision))


def _lab(colour: pygame.Color) -> tuple[float, float, float]:
    shares = (value / sum(row) for value, row in zip(_times(_TO_XYZ, tuple(colour)), _TO_XYZ, strict=True))
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in shares)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def difference(first: str, second: str, vision: str) -> float:
    """The distance in CIELAB, where 2.3 is just noticeable."""
    return math.dist(_lab(seen(first, vision)), _lab(seen(second, vision)))
