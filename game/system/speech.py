"""What the game asks of whatever speaks for it."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

_LETTER_MS = 70
_SYLLABLE_MS = 220
_PAUSE_MS = 250
_PAUSES = ",.:;!?、。，：！？"


def _length_ms(character: str) -> int:
    if character in _PAUSES:
        return _PAUSE_MS
    whole_syllable = character.isdigit() or unicodedata.east_asian_width(character) == "W"
    return _SYLLABLE_MS if whole_syllable else _LETTER_MS


def duration_ms(text: str, speed: int) -> int:
    """An estimate of how long a text takes to say. `speed` is in percent."""
    return (_PAUSE_MS + sum(map(_length_ms, text))) * 100 // speed


def in_turn(texts: Iterable[str]) -> str:
    """One text, with a pause after each sentence. espeak-ng makes none before a small letter."""
    return re.sub(r"(?<=\. )\w", lambda letter: letter[0].upper(), " ".join(map(_as_sentence, texts)))


def _as_sentence(text: str) -> str:
    """On one line, without what cannot be spoken, and ending in a pause."""
    plain = " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
    return f"{plain}." if plain[-1:].isalnum() else plain


class Utterance(NamedTuple):
    """A text to be spoken, and how."""

    text: str
    language: str
    speed: int
    """In percent of the voice's usual speed."""
    volume: float
    """From 0 to 1. A screen reader keeps its own speed and volume."""
    interrupts: bool


class Speaker:
    """Turns texts into sound, and never waits. This one has no voice; the others build on it."""

    def speak(self, utterance: Utterance) -> None:
        return

    def stop(self) -> None:
        return

    def has_voice(self, language: str) -> bool | None:
        """Whether the language can be spoken. None until that has been found out."""
        return False

    @property
    def is_screen_reader(self) -> bool:
        return False

    def close(self) -> None:
        """Fall silent for good."""
        return
