"""A player's picture: a piece on a coloured disc."""

from game.logic.player import AVATARS
from game.ui import theme
from game.ui.board.pieces import show_piece
from game.ui.engine.layout import Box
from game.ui.engine.view import View

_DISCS = (theme.BLUE, theme.GREEN, theme.CORAL, theme.VIOLET, theme.ACCENT, theme.PINK)


def show_avatar(view: View, box: Box, avatar: str, colour: str = "") -> None:
    """`colour` takes the place of the avatar's own."""
    disc = view.frame.units(view.square(box))
    view.card(disc, colour or _DISCS[AVATARS.index(avatar) % len(_DISCS)], disc.w)
    show_piece(view, disc.inset(disc.w * 0.13), avatar)
