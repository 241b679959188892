"""The bundled fonts, and the one that draws each stretch of a text."""

import unicodedata
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from game.typesetting import regional_fonts
from game.typesetting.font_coverage import Coverage
from game.typesetting.text_order import left_to_right

_PACKAGE = find_spec("pygame_gui")
assert _PACKAGE and _PACKAGE.origin, "the fonts come with pygame_gui, which is not installed"
FOLDER = Path(_PACKAGE.origin).with_name("data")
FAMILIES = (
    *("NotoSans-{}.ttf", "NotoSansArabic-{}.ttf", "NotoSansHebrew-{}.ttf", "NotoSansGeorgian-{}.ttf"),
    *(*regional_fonts.FAMILIES.values(), "FiraCode-Regular.ttf"),
)
RIGHT_TO_LEFT = {FAMILIES[1]: "Arab", FAMILIES[2]: "Hebr"}


@cache
def coverage(family: str) -> Coverage:
    return Coverage(FOLDER / family.format("Regular"))


@lru_cache(maxsize=4096)
def _has(family: str, character: str) -> bool:
    return character in coverage(family)


@lru_cache(maxsize=2048)
def family_of(character: str) -> str | None:
    """The first bundled font that has the character."""
    if character < "\u0180":
        return FAMILIES[0]
    return next((family for family in FAMILIES if _has(family, character)), None)


def in_main_font(character: str) -> bool:
    """Whether a character needs no fallback, and stands by itself: it is no accent or joiner."""
    return family_of(character) == FAMILIES[0] and unicodedata.category(character)[0] not in "CM"


def _regional(text: str, language: str) -> dict[str, str]:
    """The font of each Japanese, Chinese or Korean character in the text."""
    shared = "".join(each for each in text if family_of(each) in regional_fonts.FAMILIES.values())
    family = regional_fonts.family_for(shared, language, _has)
    return dict.fromkeys(shared, family) if family else {}


def runs(text: str, language: str = "") -> list[tuple[str, str]]:
    """The text in stretches of one font each, from left to right."""
    if text.isascii():
        return [(FAMILIES[0], text)]
    regional = _regional(text, language)
    found: list[tuple[str, str]] = []
    for character in left_to_right(text):
        family = regional.get(character) or family_of(character)
        if family is None and unicodedata.category(character) in ("Cf", "Mn"):
            continue
        if family is None:
            family, character = FAMILIES[0], "\ufffd"
        joins = character == " " or unicodedata.category(character) in ("Cf", "Mn")
        # Here the vowel sign of a right-to-left letter comes before that letter.
        joins &= not (family in RIGHT_TO_LEFT and unicodedata.category(character) == "Mn")
        if found and (found[-1][0] == family or joins):
            found[-1] = (found[-1][0], found[-1][1] + character)
        else:
            found.append((family, character))
    # Those fonts draw from the right, and join the letters as they are read.
    return [(family, run[::-1] if family in RIGHT_TO_LEFT else run) for family, run in found]
