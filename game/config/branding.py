"""The colours that follow from an operator's accent, and the texts and the logo that go with them."""

import colorsys
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

MAX_LOGO_BYTES = 5_000_000
ANY_LANGUAGE = ""
Wording = tuple[tuple[str, str], ...]
"""Language codes, each with its text."""

_LIGHT, _GROUND = 0.5, 0.085
"""Luminances. Dark text on the first and light text on the second pass WCAG AA, as does a heading of
the first on the second."""

_BACKDROP = (0.018, 0.007)
"""No lighter than the usual gradient, so that all that stands out on that does on this."""


class Palette(NamedTuple):
    """The colours of a branded kiosk."""

    accent: str = "#FFBE3D"
    ground: str = "#5238B4"
    backdrop: tuple[str, str] | None = None
    """The gradient behind the game, if it is not the usual one."""


def in_language(wording: Wording, code: str) -> str:
    texts = dict(wording)
    return texts.get(code, texts.get(ANY_LANGUAGE, ""))


def _luminance(channels: bytes) -> float:
    shares = (value / 255 for value in channels)
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _moved(channels: bytes, end: int, far_enough: Callable[[float], bool]) -> bytes:
    """The first colour of its hue on the way to white (1) or black (0) whose luminance will do."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(value / 255 for value in channels))
    shares = (
        colorsys.hls_to_rgb(hue, lightness + (end - lightness) * n / 100, saturation) for n in range(101)
    )
    steps = (bytes(round(255 * share) for share in step) for step in shares)
    return next(step for step in steps if far_enough(_luminance(step)))


@lru_cache(maxsize=4)
def palette_for(accent: str) -> Palette:
    """The palette of an accent. A light one is used as it is; a darker one is the ground, under a tint."""
    if not accent:
        return Palette()
    chosen = bytes.fromhex(accent[1:])
    light = _moved(chosen, 1, lambda luminance: luminance >= _LIGHT)
    if light == chosen:
        return Palette(accent)
    ground = _moved(chosen, 1, lambda luminance: luminance >= _GROUND * 0.7)
    ground = _moved(ground, 0, lambda luminance: luminance <= _GROUND)
    top, bottom = (_code(_moved(ground, 0, most.__ge__)) for most in _BACKDROP)
    return Palette(_code(light), _code(ground), (top, bottom))


def _code(channels: bytes) -> str:
    return f"#{channels.hex().upper()}"


def read_logo(path: Path) -> bytes:
    """The file's content, or an `OSError` or `ValueError` that says why it is no logo."""
    if not path.is_file():
        raise ValueError("no such file")
    with path.open("rb") as file:
        content = file.read(MAX_LOGO_BYTES + 1)
    if len(content) > MAX_LOGO_BYTES:
        raise ValueError(f"a logo has at most {MAX_LOGO_BYTES} bytes")
    if not is_bitmap(content) and b"<svg" not in content:
        raise ValueError("not a PNG, JPEG or SVG picture")
    return content


def is_bitmap(content: bytes) -> bool:
    return content.startswith((b"\x89PNG", b"\xff\xd8\xff"))
