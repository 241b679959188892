"""What every scene may reach."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import pygame_gui

from game.club import Club
from game.i18n import Translator, languages, match_language, translator
from game.logic.leaderboard import BOARDS
from game.logic.modes.base import Mode
from game.logic.player import Settings
from game.ui.engine.audio import Audio

if TYPE_CHECKING:
    from game.club.venue import Venue


class Context:
    def __init__(self, club: Club, system_language: str, venue: "Venue | None") -> None:
        self.club = club
        self.venue = venue
        """Only in a kiosk."""
        self.on_stick = False
        self.audio = Audio(lambda: self.settings.volume)
        self.widgets = pygame_gui.UIManager((1, 1), enable_live_theme_updates=False)
        self.now = 0
        """The frame's time in milliseconds, on a monotonic clock."""
        self.outcome: str | None = None
        """How the scene ended, until the flow has acted on it."""
        self.arrived_by = ""
        """The outcome that led to the scene on show."""
        self.leaving_round = False
        """The question outlives the change from study to recall."""
        self.to_import: list[Path | str] = []
        """Dropped files and pasted texts. They wait while a round is on."""
        self.past_round: int | None = None
        """The row of Progress that was opened, for when the player comes back to it."""
        self._system_language = system_language
        self._language: tuple[str, Translator] | None = None

    @property
    def settings(self) -> Settings:
        return self.club.roster.settings

    @property
    def tr(self) -> Translator:
        chosen = self.settings.language
        if not self._language or self._language[0] != chosen:
            self._language = (chosen, translator(match_language(chosen) or self._system_language))
        return self._language[1]

    @property
    def title(self) -> str:
        return (self.venue and self.venue.config.title) or self.tr("app.title")

    @property
    def languages(self) -> Sequence[str]:
        return (self.venue and self.venue.config.languages) or languages()

    @property
    def boards(self) -> Sequence[str]:
        return self.venue.config.modes if self.venue else BOARDS

    def leave_mode(self) -> None:
        self.go("summary" if self.club.stop_run() else "leave")

    def go(self, outcome: str) -> None:
        self.outcome = outcome

    def play(self, mode: Mode) -> None:
        self.club.start(mode)
        self.go("play")
