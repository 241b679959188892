"""Which of a system's voices speaks a language."""

from collections.abc import Sequence
from typing import NamedTuple

_TAGS = {
    # espeak-ng's British voice is heard right more often than its American one.
    "en": ("en-gb", "en-us", "en"),
    "nb": ("nb", "no"),
    "pt": ("pt-br", "pt"),
    # espeak-ng's plain "cmn" reads the tones as English numbers.
    "zh": ("zh-cn", "cmn-latn-pinyin", "zh", "cmn"),
}
"""The tags that a language goes by, best first, where its code alone would choose badly."""
_CANTONESE = ("zh-hk", "zh-yue")


class SystemVoice(NamedTuple):
    """A row of the system's list of voices."""

    name: str
    tag: str
    """Its language, such as "de", "de-AT" or "de_AT"."""


def _fit(voice: SystemVoice, language: str) -> int | None:
    """The lower the better. None if it cannot read the language."""
    tag = voice.tag.lower().replace("_", "-")
    # espeak-ng reads no kanji.
    if tag in _CANTONESE or (language == "ja" and "espeak" in voice.name.lower()):
        return None
    tags = _TAGS.get(language, (language, f"{language}-{language}"))
    if tag in tags:
        return tags.index(tag)
    return len(tags) if tag.partition("-")[0] in tags else None


def voice_for(language: str, voices: Sequence[SystemVoice], usual: int | None) -> int | None:
    """The index of the language's voice: the system's `usual` one if it will do, or else the best fit."""
    fits = {index: fit for index, voice in enumerate(voices) if (fit := _fit(voice, language)) is not None}
    return usual if usual in fits else min(fits, key=fits.__getitem__, default=None)
