"""Text as pixels. Nothing here reads markup or keys, so a player's text shows as typed."""

import itertools
import string
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import pygame

from game.ui.engine import line_breaks, regional_fonts
from game.ui.engine.font_coverage import Coverage
from game.ui.engine.text_order import left_to_right

LINE_HEIGHT = 1.3
_PACKAGE = find_spec("pygame_gui")
assert _PACKAGE and _PACKAGE.origin, "the fonts come with pygame_gui, which is not installed"
_FOLDER = Path(_PACKAGE.origin).with_name("data")
_FAMILIES = (
    *("NotoSans-{}.ttf", "NotoSansArabic-{}.ttf", "NotoSansHebrew-{}.ttf", "NotoSansGeorgian-{}.ttf"),
    *(*regional_fonts.FAMILIES.values(), "FiraCode-Regular.ttf"),
)
_RIGHT_TO_LEFT = {_FAMILIES[1]: "Arab", _FAMILIES[2]: "Hebr"}
_CAP_HEIGHT = 0.714
_SHARED_FROM = 48
"""Larger sizes share a font: their texts are short, and to open one takes as long as 100 glyphs."""


class Fitted(NamedTuple):
    """A text broken into lines, at the size that fits its box."""

    lines: tuple[str, ...]
    size: int
    clipped: bool


def _font(family: str, size: int, bold: bool) -> pygame.font.Font:
    font = _opened(family, min(size, _SHARED_FROM), bold)
    if font.point_size != size:
        font.point_size = size
    return font


@lru_cache(maxsize=48)
def _opened(family: str, size: int, bold: bool) -> pygame.font.Font:
    font = pygame.font.Font(_FOLDER / family.format("Bold" if bold else "Regular"), size)
    if family in _RIGHT_TO_LEFT:
        font.set_script(_RIGHT_TO_LEFT[family])
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@cache
def _coverage(family: str) -> Coverage:
    return Coverage(_FOLDER / family.format("Regular"))


@lru_cache(maxsize=4096)
def _has(family: str, character: str) -> bool:
    return character in _coverage(family)


@lru_cache(maxsize=2048)
def family_of(character: str) -> str | None:
    """The first bundled font that has the character."""
    if character < "\u0180":
        return _FAMILIES[0]
    return next((family for family in _FAMILIES if _has(family, character)), None)


def prepare(size: int, bold: bool, characters: str = string.ascii_letters + string.digits) -> object:
    """Open the main font at this size, and have it keep these glyphs."""
    return _font(_FAMILIES[0], size, bold).render(characters, True, "white")


def open_fallbacks(size: int, bold: bool) -> None:
    """Open the fallback fonts ahead of need, as the Chinese one takes a whole frame."""
    for family in _FAMILIES:
        _coverage(family)
        _font(family, size, bold).size("A М ع א 王 가")


def in_main_font(character: str) -> bool:
    """Whether a character needs no fallback, and stands by itself: it is no accent or joiner."""
    return family_of(character) == _FAMILIES[0] and unicodedata.category(character)[0] not in "CM"


def _regional(text: str, language: str) -> dict[str, str]:
    """The font of each Japanese, Chinese or Korean character in the text."""
    shared = "".join(each for each in text if family_of(each) in regional_fonts.FAMILIES.values())
    family = regional_fonts.family_for(shared, language, _has)
    return dict.fromkeys(shared, family) if family else {}


def _runs(text: str, language: str = "") -> list[tuple[str, str]]:
    """The text in stretches of one font each, from left to right."""
    if text.isascii():
        return [(_FAMILIES[0], text)]
    regional = _regional(text, language)
    runs: list[tuple[str, str]] = []
    for character in left_to_right(text):
        family = regional.get(character) or family_of(character)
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
def width(text: str, size: int, bold: bool, language: str = "") -> int:
    return sum(_font(family, size, bold).size(run)[0] for family, run in _runs(text, language))


def height(size: int) -> int:
    """The height of a rendered line, whose capitals stand in its middle."""
    return round(size * 1.6)


@lru_cache(maxsize=256)
def render(text: str, size: int, bold: bool, colour: str, language: str = "") -> pygame.Surface:
    line = pygame.Surface((width(text, size, bold, language), height(size)), pygame.SRCALPHA)
    baseline, left = round((height(size) + size * _CAP_HEIGHT) / 2), 0
    for family, run in _runs(text, language):
        font = _font(family, size, bold)
        if run_width := font.size(run)[0]:
            line.blit(font.render(run, True, colour), (left, baseline - font.get_ascent()))
            left += run_width
    return line


def _wrapped(text: str, size: int, bold: bool, room: int, language: str) -> Iterator[str]:
    for paragraph in text.split("\n"):
        line = ""
        for piece in line_breaks.pieces(paragraph):
            if line and width((line + piece).rstrip(" "), size, bold, language) > room:
                yield line.rstrip(" ")
                line = ""
            line = (line + piece).lstrip(" ")
        yield line.rstrip(" ")


def _shortened(line: str, size: int, bold: bool, room: int, language: str) -> str:
    while line and width(f"{line}…", size, bold, language) > room:
        line = line[:-1]
    return f"{line.rstrip()}…"


@lru_cache(maxsize=512)
def fit(
    text: str, sizes: tuple[int, ...], bold: bool, room: tuple[int, int], wrap: bool, language: str = ""
) -> Fitted:
    """The text at the first of the sizes that fits; cut short at the last if none does."""
    for size in sizes:
        most = max(1, int((room[1] - size) / (size * LINE_HEIGHT)) + 1) if wrap else 1
        lines = (
            list(itertools.islice(_wrapped(text, size, bold, room[0], language), most + 1))
            if wrap
            else [text]
        )
        if (
            len(lines) <= most
            and size <= room[1]
            and all(width(line, size, bold, language) <= room[0] for line in lines)
        ):
            return Fitted(tuple(lines), size, False)
    lines[most - 1 :] = [" ".join(lines[most - 1 :])]
    cut = (
        line
        if width(line, size, bold, language) <= room[0]
        else _shortened(line, size, bold, room[0], language)
        for line in lines
    )
    return Fitted(tuple(cut), size, True)
