"""Text as pixels. Nothing here reads markup or keys, so a player's text shows as typed."""

import itertools
import string
from collections import Counter
from functools import lru_cache, partial
from typing import NamedTuple

import pygame

from game.typesetting import families, line_breaks

LINE_HEIGHT = 1.3
_CAP_HEIGHT = 0.714
_SHARED = 48
"""To open a font takes as long as 100 glyphs, so the sizes share one, which forgets its glyphs at each turn.

A smaller size of the main font gets its own once it has had many turns.
"""
_MOST_TURNS = 20
_turns: Counter[tuple[int, bool]] = Counter()


class Fitted(NamedTuple):
    """A text broken into lines, at the size that fits its box."""

    lines: tuple[str, ...]
    size: int
    clipped: bool


def _font(family: str, size: int, bold: bool) -> pygame.font.Font:
    may_own = family == families.FAMILIES[0] and size < _SHARED
    font = _opened(family, size if may_own and _turns[size, bold] >= _MOST_TURNS else _SHARED, bold)
    if font.point_size != size:
        font.point_size = size
        _turns[size, bold] += may_own
    return font


@lru_cache(maxsize=32)
def _opened(family: str, size: int, bold: bool) -> pygame.font.Font:
    font = pygame.font.Font(families.FOLDER / family.format("Bold" if bold else "Regular"), size)
    if family in families.RIGHT_TO_LEFT:
        font.set_script(families.RIGHT_TO_LEFT[family])
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def prepare(size: int, bold: bool, characters: str = string.ascii_letters + string.digits) -> object:
    """Open the main font at this size, and have it keep these glyphs."""
    _turns[size, bold] = _MOST_TURNS
    return _font(families.FAMILIES[0], size, bold).render(characters, True, "white")


def open_fallbacks(size: int, bold: bool) -> None:
    """Open the fallback fonts ahead of need, as the Chinese one takes a whole frame."""
    for family in families.FAMILIES:
        families.coverage(family)
        _font(family, size, bold).size("A М ع א 王 가")


@lru_cache(maxsize=2048)
def width(text: str, size: int, bold: bool, language: str = "") -> int:
    return sum(_font(family, size, bold).size(run)[0] for family, run in families.runs(text, language))


def height(size: int) -> int:
    """The height of a rendered line, whose capitals stand in its middle."""
    return round(size * 1.6)


@lru_cache(maxsize=256)
def render(text: str, size: int, bold: bool, colour: str, language: str = "") -> pygame.Surface:
    line = pygame.Surface((width(text, size, bold, language), height(size)), pygame.SRCALPHA)
    baseline, left = round((height(size) + size * _CAP_HEIGHT) / 2), 0
    for family, run in families.runs(text, language):
        font = _font(family, size, bold)
        if run_width := font.size(run)[0]:
            line.blit(font.render(run, True, colour), (left, baseline - font.get_ascent()))
            left += run_width
    return line


@lru_cache(maxsize=512)
def fit(
    text: str, sizes: tuple[int, ...], bold: bool, room: tuple[int, int], wrap: bool, language: str = ""
) -> Fitted:
    """The text at the first of the sizes that fits; cut short at the last if none does."""
    for size in sizes:
        measure = partial(width, size=size, bold=bold, language=language)
        most = max(1, int((room[1] - size) / (size * LINE_HEIGHT)) + 1) if wrap else 1
        lines = (
            list(itertools.islice(line_breaks.wrapped(text, room[0], measure), most + 1)) if wrap else [text]
        )
        if len(lines) <= most and size <= room[1] and all(measure(line) <= room[0] for line in lines):
            return Fitted(tuple(lines), size, False)
    lines[most - 1 :] = [" ".join(lines[most - 1 :])]
    cut = (line_breaks.shortened(line, room[0], measure) for line in lines)
    return Fitted(tuple(cut), size, True)
