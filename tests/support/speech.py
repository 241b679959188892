"""A speaker that writes down what it is given."""

from collections.abc import Container

from game.i18n import languages
from game.system.speech import Speaker, Utterance


class FakeSpeaker(Speaker):
    """Like a screen reader, it cannot tell when it has finished, so the voice goes by its estimate."""

    def __init__(self) -> None:
        self.languages: Container[str] = languages()
        self.utterances: list[Utterance] = []
        self.audible: list[str] = []
        """The texts since it was last stopped or interrupted."""
        self._taken = 0

    @property
    def said(self) -> list[str]:
        return [utterance.text for utterance in self.utterances]

    def take(self) -> list[str]:
        """The texts since the last call."""
        news, self._taken = self.said[self._taken :], len(self.utterances)
        return news

    def speak(self, utterance: Utterance) -> None:
        if utterance.language in self.languages:
            self.utterances.append(utterance)
            self.audible = [*([] if utterance.interrupts else self.audible), utterance.text]

    def stop(self) -> None:
        self.audible = []

    def has_voice(self, language: str) -> bool:
        return language in self.languages

    def close(self) -> None:
        self.stop()
