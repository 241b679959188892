"""A connection to the screen reader or the system's voices, through Prism. Any call may hang or fail."""

import math
import time
from contextlib import suppress
from functools import cache

import prism

from game.system.speech import Utterance
from game.system.voices import SystemVoice, voice_for

_STOP_SECONDS = 0.08
"""Speech Dispatcher has gone on to its next text by then."""


def _rate(speed: int) -> float:
    """Prism's usual rate is 0.5, and 0.3 more about doubles it."""
    return 0.5 + 0.3 * math.log2(speed / 100)


class PrismService:
    """The best that is running: Prism puts screen readers before voices."""

    def __init__(self) -> None:
        self._context = prism.Context()
        self._backend = backend = self._context.create_best()
        self._can = backend.features
        self.is_screen_reader = not self._can.supports_set_voice
        self.stops_queue = backend.name != "Speech Dispatcher"
        self._queued = False
        self._manner: tuple[str, int, float] | None = None
        count = 0 if self.is_screen_reader else backend.voices_count
        voices = [SystemVoice(backend.get_voice_name(n), backend.get_voice_language(n)) for n in range(count)]
        usual = None
        with suppress(prism.PrismError):
            usual = backend.voice
        self._voice_for = cache(lambda language: voice_for(language, voices, usual))

    def has_voice(self, language: str) -> bool:
        """A screen reader does not tell its languages."""
        return self.is_screen_reader or self._voice_for(language) is not None

    def speak(self, utterance: Utterance) -> None:
        if not self.is_screen_reader:
            self._set_manner(utterance)
        self._queued = not utterance.interrupts
        # `output` also reaches a braille display.
        say = self._backend.output if self._can.supports_output else self._backend.speak
        say(utterance.text, utterance.interrupts and not self._can.supports_stop)

    def stop(self) -> None:
        if self._can.supports_stop:
            self._stop_one()
        if self._queued and not self.stops_queue:
            time.sleep(_STOP_SECONDS)
            self._stop_one()
        self._queued = False

    def _stop_one(self) -> None:
        with suppress(prism.common.PrismNotSpeakingError):
            self._backend.stop()

    def _set_manner(self, utterance: Utterance) -> None:
        if (manner := (utterance.language, utterance.speed, utterance.volume)) == self._manner:
            return
        self._manner = manner
        if (voice := self._voice_for(utterance.language)) is not None:
            self._backend.voice = voice
        if self._can.supports_set_rate:
            self._backend.rate = _rate(utterance.speed)
        if self._can.supports_set_volume:
            self._backend.volume = utterance.volume
