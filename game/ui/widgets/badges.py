"""Small things that show a count: chips, stars and dots; and icons on discs."""

from collections.abc import Sequence

from game.logic.message import Message, message
from game.logic.round.scoring import MOST_STARS
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View

CHIP_HEIGHT = 48
_ICON, _PAD = 26, 16
_COUNTED = {"star": "class.stars", "flame": "progress.streak", "person": "group.pupils"}
"""The text for what a chip with this icon counts."""


def chip_width(view: View, text: str, icon: str = "") -> float:
    return (
        view.text_width(text, min(26, view.grown(theme.LARGE)), bold=True)
        + 2 * _PAD
        + (_ICON + 6) * bool(icon)
    )


def chip(view: View, box: Box, text: str, icon: str = "", colour: str = theme.ACCENT) -> None:
    """A figure on a dark pill; `colour` is the icon's."""
    box = box.centred(h=CHIP_HEIGHT)
    view.card(box, theme.WELL, box.h / 2)
    words = box.inset(_PAD - 2, 4)
    if icon:
        picture, words = words.cut_left(_ICON, 6)
        view.icon(picture, icon, colour)
    spoken = (
        message("unit.explained", label=Message(_COUNTED[icon]), value=text) if icon in _COUNTED else text
    )
    view.text(words, text, theme.LARGE, bold=True, align="centre", spoken=spoken)


def emblem(view: View, box: Box, icon: str, colour: str) -> None:
    """An icon on a bright disc."""
    disc = view.disc(box, colour)
    view.icon(disc.inset(disc.w * 0.22), icon, theme.ON_ACCENT)


def with_emblem(view: View, box: Box, icon: str, colour: str, side: float = 48) -> Box:
    """Put an emblem at the left of a row, and return the room beside it."""
    disc, rest = box.cut_left(min(side, box.h), 14)
    emblem(view, disc, icon, colour)
    return rest


def stars_in_words(earned: int) -> Message:
    count = message("unit.of", part=earned, whole=MOST_STARS)
    return message("unit.explained", label=Message("class.stars"), value=count)


def stars(view: View, box: Box, earned: int, sizes: Sequence[float] = (1, 1, 1)) -> None:
    """Three stars in an arch. `sizes` scales each earned one, for its arrival."""
    view.describe(box, stars_in_words(earned))
    side = min(box.w / MOST_STARS, box.h / 1.15)
    for index, cell in enumerate(box.centred(MOST_STARS * side, side * 1.15).columns(MOST_STARS)):
        place = (cell.cut_top(side) if index == 1 else cell.cut_bottom(side))[0]
        if index >= earned or sizes[index] < 1:
            view.icon(place, "star", theme.BUTTON)
        if index < earned and sizes[index] > 0:
            view.icon(place.inset(side * (1 - sizes[index]) / 2), "star", theme.ACCENT)


def dots(view: View, box: Box, done: int, total: int, colour: str = theme.ACCENT, most: float = 26) -> None:
    """A row of dots from the left, the first `done` of them lit. They shrink to fit."""
    step = min(most * 1.2, box.w / max(1, total))
    for index in range(total):
        dot = Box(box.x + index * step, box.y, step / 1.2, box.h).square()
        view.disc(dot, colour if index < done else theme.BUTTON)
