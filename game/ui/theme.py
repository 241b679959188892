"""Colours and sizes. Sizes are in units: pixels in a window 800 high."""

from functools import lru_cache

from game.colours import *  # noqa: F403
from game.colours import ACCENT as ACCENT
from game.colours import BAD as BAD
from game.colours import GOOD as GOOD
from game.colours import MUTED as MUTED
from game.logic.round.scoring import tone_of

BODY, LARGE, FIGURE, TITLE, HERO, COUNT = 18, 22, 28, 40, 80, 96
SMALLEST, SMALLEST_COMPACT = 18, 14
"""How far a text may shrink to fit, in a roomy window and in a compact one."""
RADIUS, CARD_RADIUS = 16, 20
TOUCH = 56
"""The side of the smallest control."""
LIP = 5
"""How far a button sinks."""
RIM_WIDTH = 8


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
