"""The colours of the game, in its window and on a live room's page."""

from collections.abc import Sequence
from typing import NamedTuple

from game.logic.players.player import AVATARS, PRIZE_AVATARS
from game.logic.round.challenge import PRESETS, Skill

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
GOOD, BAD, INFO = "#70F5CE", "#FF8F80", BLUE
"""Good is lighter and bluer than `GREEN`, which without red or green cones looks like bad."""
HOT = "#D2382E"
RIM = "#5B4327"
MARK_CORRECT = GOOD
MARK_WRONG = "#C22A20"
MARK_MISSED = "#1B62D6"
MARK_EDGE = ON_ACCENT
"""Round every mark, since no colour stands out on all squares."""


class BoardColours(NamedTuple):
    light: str
    dark: str
    ink: str
    """For coordinates on the light squares."""


BLANK_BOARD = "blank"
"""Its squares do not show their colours."""
CONTRAST_BOARD = "contrast"
BOARDS = {
    CONTRAST_BOARD: BoardColours("#FFFFFF", "#969696", "#000000"),
    BLANK_BOARD: BoardColours("#9AA6D0", "#9AA6D0", ON_ACCENT),
    "wood": BoardColours("#F0E2C4", "#B08A60", "#6B4A26"),
    "green": BoardColours("#E9EBD2", "#74955A", "#4A6834"),
    "blue": BoardColours("#DEE6EC", "#7494B2", "#45647F"),
    "slate": BoardColours("#DCDCDA", "#8B9098", "#565B63"),
    "forest": BoardColours("#D3EBC0", "#45997A", "#1F5C47"),
    "sea": BoardColours("#FBEBC4", "#3AAFC4", "#17606F"),
    "sky": BoardColours("#FDE6F0", "#A98BDC", "#5F4399"),
}


_PRESET_COLOURS = (GREEN, ACCENT, CORAL, VIOLET)
PRESET_PICTURES = {
    preset.name: (piece, colour)
    for preset, piece, colour in zip(PRESETS, "PNRQ", _PRESET_COLOURS, strict=True)
}
SKILL_PICTURES = {
    Skill.BEGINNER: ("P", GREEN),
    Skill.CASUAL: ("N", ACCENT),
    Skill.CLUB: ("Q", VIOLET),
}
"""A piece and the colour of its disc."""
_DISCS = (BLUE, GREEN, CORAL, VIOLET, ACCENT, PINK)


def avatar_colour(avatar: str) -> str:
    return _DISCS[(AVATARS + PRIZE_AVATARS).index(avatar) % len(_DISCS)]


def disc_colours(avatars: Sequence[str]) -> list[str]:
    """A colour for each avatar: its own the first time, and the next ones for those who share it."""
    return [
        _DISCS[(_DISCS.index(avatar_colour(avatar)) + avatars[:at].count(avatar)) % len(_DISCS)]
        for at, avatar in enumerate(avatars)
    ]
