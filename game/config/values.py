"""The config file's values."""

from typing import NamedTuple

from game.config.bindings import DEFAULT_BINDINGS, Bindings
from game.config.branding import Wording
from game.logic.duel.boards import DUEL
from game.logic.kiosk.hours import Hours
from game.logic.leaderboard.boards import PRESET_LEADERBOARDS
from game.logic.players.player import BOARD_COLOURS, PIECE_SETS, Speech

KIOSK_MODES = (*PRESET_LEADERBOARDS, "rush", "climb", "experiment", "daily", "deck", DUEL)
"""The words that `modes` takes. The table of activities says what each stands for."""


class ConfigError(ValueError):
    """A mistake in the config file, in words for the operator."""

    def __init__(self, cause: str, line: int = 0) -> None:
        super().__init__(cause)
        self.line = line
        """Where the TOML breaks, if that is known."""


class Config(NamedTuple):
    """Every key of the config file, with its default."""

    title: str = ""
    languages: tuple[str, ...] = ()
    """The first is the default. None given: all, with the system's as the default."""
    modes: tuple[str, ...] = ("easy", "medium", "hard", "rush", "climb", "experiment", DUEL)
    idle_seconds: int = 60
    volume: int = 70
    speech: str = Speech.OFF.value
    switch_keys: tuple[str, ...] = ()
    switch_step_ms: int = 1500
    rotation: int = 0
    rotate_touch: bool = True
    controls_height: int = 100
    board_colours: str = BOARD_COLOURS[0]
    piece_set: str = PIECE_SETS[0]
    pin: str = ""
    initials_only: bool = True
    approve_names: bool = True
    blocked_words: tuple[str, ...] = ()
    allowed_names: tuple[str, ...] = ()
    logo: str = ""
    accent: str = ""
    sponsor: Wording = ()
    welcome: Wording = ()
    deck: str = ""
    credits_per_game: int = 0
    coin_keys: tuple[str, ...] = ("key:5", "key:6")
    hours: Hours = ()
    screen_standby: bool = True
    database: str = ""
    """It may hold a password."""
    machine_name: str = ""
    bindings: Bindings = DEFAULT_BINDINGS
