"""Colours and sizes. Sizes are in units: pixels in a window 800 high."""

from functools import lru_cache
from typing import NamedTuple

from game.logic.round.scoring import tone_of

BACKDROP = ("#232A4D", "#141830")
"""The window's gradient, from the top down."""
BACKGROUND = "#141830"
RAIL = "#10132A"
CARD = "#2B3359"
WELL = "#171C36"
BUTTON = "#3C4675"
TRACK = "#46518A"
TILE = "#E4D8BE"
TILE_LIT = "#F6ECD4"
TEXT = "#FBF7EE"
MUTED = "#B9C2DC"
DISABLED = "#8E98BE"
ON_ACCENT = "#161A2E"
"""Text on any bright colour."""

ACCENT = "#FFBE3D"
GREEN, PINK, CORAL, VIOLET, BLUE = "#4FD68F", "#FF9ECF", "#FF7F6E", "#B79BFF", "#5DB7FF"
BRIGHTS = (VIOLET, ACCENT, GREEN, PINK, BLUE, CORAL, TILE)
"""For the discs of a row of things that have no colour of their own."""
GOOD, BAD, INFO = GREEN, "#FF8F80", BLUE
HOT = "#D2382E"
RIM = "#5B4327"
MARK_CORRECT = "#14804A"
MARK_WRONG = "#C9342B"
MARK_MISSED = "#1F6FCB"

BODY, LARGE, FIGURE, TITLE, HERO, COUNT = 18, 22, 28, 40, 80, 96
SMALLEST, SMALLEST_COMPACT = 18, 14
"""How far a text may shrink to fit, in a roomy window and in a compact one."""
RADIUS, CARD_RADIUS = 16, 20
TOUCH = 56
"""The side of the smallest control."""
LIP = 5
"""How far a button sinks."""
RIM_WIDTH = 8


class BoardColours(NamedTuple):
    light: str
    dark: str
    ink: str
    """For coordinates on the light squares."""


BLANK_BOARD = "blank"
"""Its squares do not show their colours."""
BOARDS = {
    BLANK_BOARD: BoardColours("#9AA6D0", "#9AA6D0", ON_ACCENT),
    "wood": BoardColours("#F0E2C4", "#B08A60", "#6B4A26"),
    "green": BoardColours("#E9EBD2", "#74955A", "#4A6834"),
    "blue": BoardColours("#DEE6EC", "#7494B2", "#45647F"),
    "slate": BoardColours("#DCDCDA", "#8B9098", "#565B63"),
    "forest": BoardColours("#D3EBC0", "#45997A", "#1F5C47"),
    "sea": BoardColours("#FBEBC4", "#3AAFC4", "#17606F"),
    "sky": BoardColours("#FDE6F0", "#A98BDC", "#5F4399"),
}


TONES = {"good": GOOD, "fair": ACCENT, "poor": BAD}


def accuracy_colour(accuracy: int) -> str:
    return TONES[tone_of(accuracy)]


def change_colour(change: int) -> str:
    return GOOD if change > 0 else BAD if change < 0 else MUTED


@lru_cache(maxsize=256)
def mix(colour: str, other: str, share: float) -> str:
    """The colour that lies this share of the way to the other."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(first + (second - first) * share) for first, second in pairs).hex().upper()
