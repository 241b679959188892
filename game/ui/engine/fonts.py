"""Text as pixels. Nothing here reads markup or keys, so a player's text shows as typed."""

import itertools
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import pygame
import pygame.freetype

from game.ui.engine.text_order import left_to_right

LINE_HEIGHT = 1.3
_PACKAGE = find_spec("pygame_gui")
assert _PACKAGE and _PACKAGE.origin, "the fonts come with pygame_gui, which is not installed"
_FOLDER = Path(_PACKAGE.origin).with_name("data")
_FAMILIES = (
    *("NotoSans-{}.ttf", "NotoSansArabic-{}.ttf", "NotoSansHebrew-{}.ttf", "NotoSansGeorgian-{}.ttf"),
    *("NotoSansJP-{}.otf", "NotoSansSC-{}.otf", "NotoSansKR-{}.ttf", "FiraCode-Regular.ttf"),
)
_RIGHT_TO_LEFT = {_FAMILIES[1]: "Arab", _FAMILIES[2]: "Hebr"}
_CAP_HEIGHT = 0.714


class Fitted(NamedTuple):
    """A text broken into lines, at the size that fits its box."""

    lines: tuple[str, ...]
    size: int
    clipped: bool


@lru_cache(maxsize=48)
def _font(family: str, size: int, bold: bool) -> pygame.font.Font:
    font = pygame.font.Font(_FOLDER / family.format("Bold" if bold else "Regular"), size)
    if family in _RIGHT_TO_LEFT:
        font.set_script(_RIGHT_TO_LEFT[family])
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@cache
def _glyph_table(family: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(_FOLDER / family.format("Regular"), 12)


@lru_cache(maxsize=2048)
def family_of(character: str) -> str | None:
    """The first bundled font that has the character."""
    if character < "\u0180":
        return _FAMILIES[0]
    return next((family for family in _FAMILIES if _glyph_table(family).get_metrics(character)[0]), None)


def in_main_font(character: str) -> bool:
    """It needs no fallback, and stands by itself: it is not an accent or a joiner."""
    return family_of(character) == _FAMILIES[0] and unicodedata.category(character)[0] not in "CM"


def _runs(text: str) -> list[tuple[str, str]]:
    """The text in stretches of one font each, from left to right."""
    if text.isascii():
        return [(_FAMILIES[0], text)]
    runs: list[tuple[str, str]] = []
    for character in left_to_right(text):
        family = family_of(character)
        if family is None and unicodedata.category(character) in ("Cf", "Mn"):
            continue
        if family is None:
            family, character = _FAMILIES[0], "\ufffd"
        joins = character == " " or unicodedata.category(character) in ("Cf", "Mn")
        # Here the vowel sign of a right-to-left letter comes before that letter.
        joins &= not (family in _RIGHT_TO_LEFT and unicodedata.category(character) == "Mn")
        if runs and (runs[-1][0] == family or joins):
            runs[-1] = (runs[-1][0], runs[-1][1] + character)
        else:
            runs.append((family, character))
    # Those fonts draw from the right, and join the letters as they are read.
    return [(family, run[::-1] if family in _RIGHT_TO_LEFT else run) for family, run in runs]


@lru_cache(maxsize=2048)
def width(text: str, size: int, bold: bool) -> int:
    return sum(_font(family, size, bold).size(run)[0] for family, run in _runs(text))


def height(size: int) -> int:
    """The height of a rendered line, whose capitals stand in its middle."""
    return round(size * 1.6)


@lru_cache(maxsize=256)
def render(text: str, size: int, bold: bool, colour: str) -> pygame.Surface:
    line = pygame.Surface((width(text, size, bold), height(size)), pygame.SRCALPHA)
    baseline, left = round((height(size) + size * _CAP_HEIGHT) / 2), 0
    for family, run in _runs(text):
        font = _font(family, size, bold)
        if run_width := font.size(run)[0]:
            line.blit(font.render(run, True, colour), (left, baseline - font.get_ascent()))
            left += run_width
    return line


def _wrapped(text: str, size: int, bold: bool, room: int) -> Iterator[str]:
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and width(f"{line} {word}", size, bold) > room:
                yield line
                line = word
            else:
                line = f"{line} {word}" if line else word
        yield line


def _shortened(line: str, size: int, bold: bool, room: int) -> str:
    while line and width(f"{line}…", size, bold) > room:
        line = line[:-1]
    return f"{line.rstrip()}…"


@lru_cache(maxsize=512)
def fit(text: str, sizes: tuple[int, ...], bold: bool, room: tuple[int, int], wrap: bool) -> Fitted:
    """The text at the first of the sizes that fits; cut short at the last if none does."""
    for size in sizes:
        most = max(1, int((room[1] - size) / (size * LINE_HEIGHT)) + 1) if wrap else 1
        lines = list(itertools.islice(_wrapped(text, size, bold, room[0]), most + 1)) if wrap else [text]
        if (
            len(lines) <= most
            and size <= room[1]
            and all(width(line, size, bold) <= room[0] for line in lines)
        ):
            return Fitted(tuple(lines), size, False)
    lines[most - 1 :] = [" ".join(lines[most - 1 :])]
    cut = (
        line if width(line, size, bold) <= room[0] else _shortened(line, size, bold, room[0])
        for line in lines
    )
    return Fitted(tuple(cut), size, True)
