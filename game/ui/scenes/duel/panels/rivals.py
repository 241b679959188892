"""The computer's characters on screen: to be chosen, and at their seat while they play."""

from collections.abc import Callable, Sequence
from functools import partial

from game.i18n import Translator
from game.logic.duel.rivals import CHARACTERS, Character
from game.logic.message import Message
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.avatar import show_avatar
from game.ui.widgets.button import PLAIN, blank_button

_STAR = 22


def show_strength(view: View, box: Box, character: Character) -> None:
    """Its stars; or two arrows for the one that matches the player."""
    icons = ["star"] * character.stars or ["swap"]
    for icon, cell in zip(icons, box.centred(box.h * len(icons)).columns(len(icons)), strict=True):
        view.icon(cell, icon, theme.ACCENT)


def build_choice(
    view: View,
    tr: Translator,
    box: Box,
    colour: str,
    free: Sequence[Character],
    choose: Callable[[Character], object],
) -> None:
    """A tile for each character that has no seat yet: in two rows if the box is high enough."""
    count, gap = len(CHARACTERS), view.frame.gap
    if box.h > 0.7 * box.w:
        cells = box.square(460).grid(2, 2, gap)[: len(free)]
    else:
        side = min(150, (box.w + gap) / count - gap)
        cells = box.centred(len(free) * (side + gap) - gap, side + 50).columns(len(free), gap)
    for character, cell in zip(free, cells, strict=False):
        tile = blank_button(view, f"rival.{character.name}", cell, partial(choose, character), PLAIN)
        name = f"duel.rival.{character.name}"
        strength, rest = tile.face.inset(6, 8).cut_bottom(_STAR, 2)
        if rest.h >= 100:
            line, rest = rest.cut_bottom(28, 2)
            view.text(line, tr(name), bold=True, align="centre")
        tile.tip = Message(name if character.stars else "duel.matches_you")
        show_avatar(view, rest, character.name, colour)
        show_strength(view, strength, character)


def show_at_work(view: View, card: Box, avatar: str, colour: str, placed: int, pieces: int) -> None:
    """In place of its board, which would only lead the eye astray: its face, and its pieces face down."""
    view.card(card, theme.mix(colour, theme.CARD, 0.8))
    view.card(card, colour, line=theme.RIM_WIDTH)
    row, picture = card.inset(card.w * 0.1).cut_bottom(card.h * 0.14, card.h * 0.05)
    show_avatar(view, picture, avatar, colour)
    step = min(row.h, row.w / pieces)
    for index, cell in enumerate(row.centred(step * pieces, step).columns(pieces)):
        view.disc(cell.inset(step * 0.1), theme.TILE if index < placed else theme.WELL)
