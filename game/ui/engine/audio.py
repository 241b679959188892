"""Sound. Without a device the game plays silently, and looks for one on a timer."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pygame

from game.assets import asset_folder
from game.logic.players.player import MAX_VOLUME
from game.ui.engine import sound_card
from game.ui.engine.native_stderr import native_errors_hidden

RETRY_MS = 5000
QUIET_RETRY_MS = 60_000
"""While no sound is asked for. A search costs as much as several seconds of a still screen."""


class Audio:
    """Plays the game's sounds by name."""

    def __init__(self, volume: Callable[[], int]) -> None:
        self._volume = volume
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._unloaded: list[Path] = []
        self.works = False
        self._silent = False
        """It was meant to work, and does not."""
        self._lost = False
        self._looked_at: int | None = None
        self._missed = False
        """A sound was asked for since the last search."""
        self.search: Future[bool] | None = None

    def open(self) -> None:
        """Take the default device, at the start."""
        with suppress(NotImplementedError):
            pygame.mixer.quit()
            self._open_mixer()
        while self._unloaded:
            self._load_one()

    def device_removed(self) -> None:
        self._lost = self.works

    def tick(self, now: int) -> None:
        """Keep watch on the sound device. Call once a frame."""
        if self._lost or (self._silent and self._is_due(now)):
            self._begin_search()
        elif self.search and self.search.done():
            found, self.search, self._looked_at = self.search.result(), None, None
            if found:
                self._open_mixer()
        elif self._unloaded:
            self._load_one()

    def play(self, name: str) -> None:
        self._missed = True
        if self._unloaded and name not in self._sounds:
            return
        if self._sounds and self._volume():
            with suppress(pygame.error):
                # Squared, so that the steps sound even.
                self._sounds[name].set_volume((self._volume() / MAX_VOLUME) ** 2)
                self._sounds[name].play()

    def _is_due(self, now: int) -> bool:
        self._looked_at = self._looked_at or now
        return not self.search and now - self._looked_at >= (RETRY_MS if self._missed else QUIET_RETRY_MS)

    def _begin_search(self) -> None:
        self._sounds, self._unloaded = {}, []
        self.works, self._silent, self._lost, self._missed = False, True, False, False
        thread = ThreadPoolExecutor(1, "sound")
        self.search = thread.submit(sound_card.look)
        thread.shutdown(wait=False)

    def _open_mixer(self) -> None:
        self._sounds, self.works = {}, False
        with suppress(pygame.error, OSError), native_errors_hidden():
            pygame.mixer.init(buffer=512)
            self._unloaded, self.works = list(asset_folder("sounds").glob("*.wav")), True
        self._silent = not self.works

    def _load_one(self) -> None:
        path = self._unloaded.pop()
        try:
            self._sounds[path.stem] = pygame.mixer.Sound(path)
        except (pygame.error, OSError):
            self._sounds, self._unloaded = {}, []
