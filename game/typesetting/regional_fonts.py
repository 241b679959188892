"""Chooses the font for characters that Japanese, Chinese and Korean share but draw differently."""

from collections.abc import Callable

FAMILIES = {"ja": "NotoSansJP-{}.otf", "zh": "NotoSansSC-{}.otf", "ko": "NotoSansKR-{}.ttf"}


def _language_of(character: str) -> str:
    if "ぁ" <= character <= "ヺ":
        return "ja"
    return "ko" if "가" <= character <= "힣" or "ㄱ" <= character <= "ㅣ" else ""


def family_for(characters: str, language: str, has: Callable[[str, str], bool]) -> str | None:
    """One font for all these characters: their script's, the language's, or the first that has them."""
    wanted = (*map(_language_of, characters), language, *FAMILIES)
    families = dict.fromkeys(FAMILIES[code] for code in wanted if code in FAMILIES)
    return next((family for family in families if all(has(family, each) for each in characters)), None)
