"""The config file's values."""

from typing import NamedTuple

from game.config.bindings import DEFAULT_BINDINGS, Bindings
from game.logic.duel_boards import DUEL
from game.logic.leaderboard import LEADERBOARDS
from game.logic.player import BOARD_COLOURS, PIECE_SETS

KIOSK_MODES = (*(name for name, row in LEADERBOARDS.items() if row.in_kiosk), DUEL)


class Config(NamedTuple):
    title: str = ""
    languages: tuple[str, ...] = ()
    """The first is the default. None given: all, with the system's as the default."""
    modes: tuple[str, ...] = ("easy", "medium", "hard", "climb", DUEL)
    idle_seconds: int = 60
    volume: int = 70
    rotation: int = 0
    rotate_touch: bool = True
    controls_height: int = 100
    board_colours: str = BOARD_COLOURS[0]
    piece_set: str = PIECE_SETS[0]
    pin: str = ""
    initials_only: bool = False
    blocked_words: tuple[str, ...] = ()
    allowed_names: tuple[str, ...] = ()
    bindings: Bindings = DEFAULT_BINDINGS
