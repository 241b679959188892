"""A speaker that writes down what it is given."""

from collections.abc import Container

from game.i18n import languages
from game.system.speech import Speaker, Utterance


class FakeSpeaker(Speaker):
    """It has a voice for each of `languages`."""

    def __init__(self) -> None:
        self.languages: Container[str] = languages()
        self.utterances: list[Utterance] = []
        self.audible: list[str] = []
        """The texts since it was last stopped or interrupted."""
        self.asked = False
        """Whether a real speaker would have loaded its library."""
        self._taken = 0

    @property
    def said(self) -> list[str]:
        return [utterance.text for utterance in self.utterances]

    def take(self) -> list[str]:
        """The texts since the last call."""
        news, self._taken = self.said[self._taken :], len(self.utterances)
        return news

    def speak(self, utterance: Utterance) -> None:
        if self.has_voice(utterance.language):
            self.utterances.append(utterance)
            self.audible = [*([] if utterance.interrupts else self.audible), utterance.text]

    def stop(self) -> None:
        self.audible = []

    def has_voice(self, language: str) -> bool:
        self.asked = True
        return language in self.languages

    def close(self) -> None:
        self.stop()
