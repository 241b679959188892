"""The high-contrast look: what becomes of the theme's colours, the board and the pieces."""

from functools import lru_cache

import pygame

from game.logic.players.player import Settings
from game.ui import theme

BLACK, WHITE, _GREY = "#000000", "#FFFFFF", "#8E98BE"
BACKDROP = (BLACK, BLACK)
_INKS = {
    theme.TEXT: WHITE,
    theme.MUTED: WHITE,
    theme.DISABLED: theme.MUTED,
    theme.ON_ACCENT: BLACK,
    theme.BUTTON: "#666E90",
}
_EDGES = {
    **dict.fromkeys((theme.CARD, theme.WELL, theme.TRACK, theme.RAIL, theme.BACKGROUND), _GREY),
    theme.BUTTON: WHITE,
}
_DARK = 110
"""A surface that is darker than this grey bears light text."""


@lru_cache(maxsize=4)
def dressed(settings: Settings) -> Settings:
    """The settings with this look's board and pieces, if it is on."""
    if not settings.high_contrast:
        return settings
    return settings._replace(board_colours=theme.CONTRAST_BOARD, piece_set="bold")


def outline(colour: str) -> str:
    return _GREY if colour in (theme.CARD, theme.TRACK) else ink(colour)


def ink(colour: str) -> str:
    """For a text or an icon. Other bright colours keep their hue, and get lighter."""
    return _INKS.get(colour) or (colour if _is_dark(colour) else theme.mix(colour, WHITE, 0.2))


@lru_cache(maxsize=128)
def surface(colour: str) -> tuple[str, str | None]:
    """A surface's fill, and its outline if it needs one to be told from the black around it."""
    if not _is_dark(colour):
        return theme.mix(colour, WHITE, 0.15), None
    red, green, blue, _ = pygame.Color(colour)
    is_signal = max(red, green, blue) - min(red, green, blue) > 100
    return theme.mix(colour, BLACK, 0.3 if is_signal else 0.6), _EDGES.get(colour)


@lru_cache(maxsize=128)
def _is_dark(colour: str) -> bool:
    return pygame.Color(colour).grayscale().r < _DARK
