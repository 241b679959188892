"""What the game asks of whatever speaks for it."""

from typing import NamedTuple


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
    def speaking(self) -> bool | None:
        """None if it cannot tell."""
        return None

    def close(self) -> None:
        """Fall silent and free all that it holds. It may be used again."""
        return
