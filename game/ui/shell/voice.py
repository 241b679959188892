"""The game's one voice."""

import unicodedata
from collections.abc import Callable

from game.logic.players.player import MAX_VOLUME, Settings, Speech
from game.system.speech import Speaker, Utterance

_LETTER_MS = 70
_SYLLABLE_MS = 220
_PAUSE_MS = 250
_PAUSES = ",.:;!?、。，：！？"


def _length_ms(character: str) -> int:
    if character in _PAUSES:
        return _PAUSE_MS
    whole_syllable = character.isdigit() or unicodedata.east_asian_width(character) == "W"
    return _SYLLABLE_MS if whole_syllable else _LETTER_MS


class Voice:
    """Speaks in the player's language and at their speed, unless speech is off. No call waits."""

    def __init__(
        self, settings: Callable[[], Settings], language: Callable[[], str], now: Callable[[], int]
    ) -> None:
        self._settings, self._language, self._now = settings, language, now
        self.speaker = Speaker()
        """Silent, until whoever starts the game gives it a real one."""
        self._busy_until = 0

    @property
    def level(self) -> Speech:
        return Speech(self._settings().speech)

    @property
    def says_everything(self) -> bool:
        return self.level is Speech.EVERYTHING

    @property
    def available(self) -> bool | None:
        """Whether there is a voice for the language. None while speech is off, or until it is known."""
        return None if self.level is Speech.OFF else self.speaker.has_voice(self._language())

    @property
    def speaking(self) -> bool:
        """By the speaker's own word, or by `duration_ms` where it cannot tell."""
        known = self.speaker.speaking
        return self._now() < self._busy_until if known is None else known

    def duration_ms(self, text: str) -> int:
        """An estimate of how long the text takes at the player's speed."""
        return (_PAUSE_MS + sum(map(_length_ms, text))) * 100 // self._settings().speech_speed

    def say(self, text: str) -> None:
        """Speak, in place of what is being said."""
        self._speak(text, interrupts=True)

    def add(self, text: str) -> None:
        """Speak after what is being said."""
        self._speak(text, interrupts=False)

    def stop(self) -> None:
        if self._busy_until:
            self._busy_until = 0
            self.speaker.stop()

    def _speak(self, text: str, interrupts: bool) -> None:
        settings = self._settings()
        if self.level is Speech.OFF or not text.strip():
            return
        start = self._now() if interrupts else max(self._now(), self._busy_until)
        self._busy_until = start + self.duration_ms(text)
        volume = settings.volume / MAX_VOLUME
        self.speaker.speak(Utterance(text, self._language(), settings.speech_speed, volume, interrupts))
