"""Speaks on a thread of its own, so that no frame waits for the speech service.

It cannot be another process, since VoiceOver and Narrator listen only to one that owns a window. On macOS
Prism hands its calls on to the main thread, whose event loop runs them: that thread must never wait for this.
"""

import os
import threading
import time
from collections import deque
from collections.abc import Callable
from pkgutil import resolve_name
from typing import Protocol

from game.system.speech import Speaker, Utterance, duration_ms, in_turn

RETRY_SECONDS = 10.0
"""A service that could not be reached is left alone for this long."""
MOST_WAITING = 200
_PARTING_SECONDS = 0.3
_GATHER_SECONDS = 0.01
"""The texts of one frame come within this time."""


class Service(Protocol):
    """What speaks. Only the thread calls it."""

    is_screen_reader: bool
    stops_queue: bool
    """Whether `stop` also drops the texts that wait. If not, they wait here for their turn."""

    def has_voice(self, language: str) -> bool: ...

    def speak(self, utterance: Utterance) -> None: ...

    def stop(self) -> None: ...


def _open_prism() -> Service:
    service: Service = resolve_name("game.system.speech_service:PrismService")()
    return service


def system_speaker(report: Callable[[str], object]) -> Speaker:
    """The machine's speaker, unless the environment asks for silence, as the tests and tools do."""
    silent = os.environ.get("SDL_AUDIODRIVER") == "dummy" or os.environ.get("CHESS_MEMORY_VOICE") == "off"
    return Speaker() if silent else SpeechThread(_open_prism, report)


class SpeechThread(Speaker):
    """Starts with its first text or question, and only then loads the library."""

    def __init__(self, open_service: Callable[[], Service], report: Callable[[str], object]) -> None:
        """`report` hears, once, why a service that was there has failed."""
        self._open_service, self._report = open_service, report
        self._thread: threading.Thread | None = None
        self._news = threading.Condition()
        """Guards the next four. It is never held during a call to the service."""
        self._waiting: deque[Utterance] = deque(maxlen=MOST_WAITING)
        self._voiced: dict[str, bool | None] = {}
        self._stopping = self._closing = False
        self._service: Service | None = None
        self._tried_at: float | None = None
        self._free_at = 0.0
        self._reported = False

    @property
    def is_screen_reader(self) -> bool:
        return bool((service := self._service) and service.is_screen_reader)

    def speak(self, utterance: Utterance) -> None:
        with self._news:
            if utterance.interrupts:
                self.stop()
            self._waiting.append(utterance)
            self._voiced.setdefault(utterance.language, None)
            self._wake()

    def stop(self) -> None:
        with self._news:
            self._waiting.clear()
            self._stopping = True
            self._news.notify()

    def has_voice(self, language: str) -> bool | None:
        with self._news:
            if language not in self._voiced:
                self._voiced[language] = None
                self._wake()
            return self._voiced[language]

    def close(self) -> None:
        with self._news:
            self.stop()
            self._closing = True
        if self._thread:
            self._thread.join(_PARTING_SECONDS)

    def _wake(self) -> None:
        self._news.notify()
        if not self._thread:
            self._thread = threading.Thread(target=self._run, name="speech", daemon=True)
            self._thread.start()

    def _run(self) -> None:
        closing = False
        while not closing:
            with self._news:
                while not self._has_work():
                    self._news.wait(self._free_at - time.monotonic() if self._waiting else None)
                closing, wanted = self._closing, bool(self._waiting) or None in self._voiced.values()
            try:
                if wanted and not closing:
                    self._connect()
                self._work()
            except Exception as error:
                # It may have been restarted, so the next text tries a new connection at once.
                self._service, self._free_at = None, 0.0
                if not self._reported:
                    self._reported = True
                    self._report(f"The speech service failed: {error!r}")

    def _has_work(self) -> bool:
        is_due = bool(self._waiting) and time.monotonic() >= self._free_at
        return is_due or self._stopping or self._closing or None in self._voiced.values()

    def _connect(self) -> None:
        rested = self._tried_at is None or time.monotonic() - self._tried_at >= RETRY_SECONDS
        if not self._service and rested:
            try:
                self._service, self._tried_at = self._open_service(), None
            except Exception:
                # Many machines have no voice, or no build of the library. Settings says so.
                self._tried_at = time.monotonic()
        with self._news:
            languages = list(self._voiced)
        voiced = {code: bool(self._service and self._service.has_voice(code)) for code in languages}
        with self._news:
            self._voiced |= voiced

    def _work(self) -> None:
        with self._news:
            stopping, self._stopping = self._stopping, False
        if stopping:
            self._free_at = 0.0
            if self._service:
                self._service.stop()
        time.sleep(_GATHER_SECONDS)
        if (utterance := self._take()) and self._service and self._service.has_voice(utterance.language):
            self._service.speak(utterance)
            if not self._service.stops_queue:
                self._free_at = time.monotonic() + duration_ms(utterance.text, utterance.speed) / 1000

    def _take(self) -> Utterance | None:
        """All that waits, as one text, if its turn has come."""
        with self._news:
            if self._stopping or not self._waiting or time.monotonic() < self._free_at:
                return None
            waiting = list(self._waiting)
            self._waiting.clear()
        text = in_turn(each.text for each in waiting)
        return waiting[-1]._replace(text=text, interrupts=waiting[0].interrupts)
