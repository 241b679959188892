"""The game's one voice."""

from collections.abc import Callable, Iterable

from game.i18n import translator
from game.logic.players.player import MAX_VOLUME, Settings, Speech
from game.spoken import with_squares_said
from game.system.speech import Speaker, Utterance, duration_ms

_QUIETEST = 3
"""Whoever plays by ear must still hear the way back to the volume."""


class Voice:
    """Speaks in the player's language and at their speed, unless speech is off. No call waits."""

    def __init__(
        self, settings: Callable[[], Settings], language: Callable[[], str], now: Callable[[], int]
    ) -> None:
        self._settings, self._language, self._now = settings, language, now
        self.speaker = Speaker()
        """Silent, until whoever starts the game gives it a real one."""
        self._busy_until = 0
        self._spoke_at: int | None = None

    @property
    def level(self) -> Speech:
        return Speech(self._settings().speech)

    @property
    def says_everything(self) -> bool:
        return self._settings().speech == Speech.EVERYTHING

    @property
    def is_on(self) -> bool:
        """Lessons fall silent with the volume."""
        return self.says_everything or (self.level is Speech.LESSONS and self._settings().volume > 0)

    @property
    def available(self) -> bool | None:
        """Whether there is a voice for the language. None while speech is off, or until it is known."""
        return self.speaker.has_voice(self._language()) if self.is_on else None

    @property
    def speaking(self) -> bool:
        """By the estimate, since few speech services tell."""
        return self._now() < self._busy_until

    def prepare(self, language: str = "") -> None:
        """Start the speaker ahead of its first text, since that can take seconds."""
        if self.is_on:
            self.speaker.has_voice(language or self._language())

    @property
    def just_spoke(self) -> bool:
        """Whether a text was given in this frame."""
        return self._spoke_at == self._now()

    def duration_ms(self, text: str) -> int:
        """An estimate of how long the text takes at the player's speed."""
        return duration_ms(text, self._settings().speech_speed)

    def say(self, text: str, language: str = "") -> None:
        """Speak, in place of what is being said. Another `language` gets its own voice, if there is one."""
        self._speak(text, True, language if language and self.speaker.has_voice(language) else "")

    def add(self, text: str) -> None:
        """Speak after what is being said."""
        self._speak(text, interrupts=False)

    def recite(self, sentences: Iterable[str]) -> None:
        """Speak these in turn, in place of what is being said."""
        self.stop()
        for sentence in sentences:
            self.add(sentence)

    def stop(self) -> None:
        if self._busy_until:
            self._busy_until = 0
            self.speaker.stop()

    def _speak(self, text: str, interrupts: bool, language: str = "") -> None:
        settings = self._settings()
        if not (self.is_on and text.strip()):
            return
        language = language or self._language()
        text = with_squares_said(translator(language), text)
        if interrupts or not self.speaking:
            self._busy_until = self._now()
        self._busy_until += self.duration_ms(text)
        volume = max(settings.volume, _QUIETEST * self.says_everything) / MAX_VOLUME
        self._spoke_at = self._now()
        self.speaker.speak(Utterance(text, language, settings.speech_speed, volume, interrupts))
