"""Sound. Without a device the game plays silently."""

from collections.abc import Callable
from contextlib import suppress

import pygame

from game.logic.player import MAX_VOLUME
from game.ui.engine.assets import asset_folder
from game.ui.engine.native_stderr import native_errors_hidden


class Audio:
    def __init__(self, volume: Callable[[], int]) -> None:
        self._volume = volume
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._changed = False

    def open(self) -> None:
        """Take the default device."""
        self._sounds, self._changed = {}, False
        with suppress(pygame.error, OSError, NotImplementedError), native_errors_hidden():
            pygame.mixer.quit()
            pygame.mixer.init(buffer=512)
            self._sounds = {
                path.stem: pygame.mixer.Sound(path) for path in asset_folder("sounds").glob("*.wav")
            }

    def device_changed(self, removed: bool) -> None:
        # Opening announces every device anew, so a new one matters only while there is no sound.
        if removed or not self._sounds:
            self._changed = True

    def play(self, name: str) -> None:
        if self._changed:
            self.open()
        if self._sounds and self._volume():
            with suppress(pygame.error):
                # Squared, so that the steps sound even.
                self._sounds[name].set_volume((self._volume() / MAX_VOLUME) ** 2)
                self._sounds[name].play()
