"""A name from a leaderboard, with its avatar if it has one."""

from game.logic.public_names import split_avatar
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.avatar import show_avatar


def entry_name(
    view: View, box: Box, name: str, size: float, colour: str = theme.TEXT, centred: bool = False
) -> None:
    avatar, letters = split_avatar(name)
    if avatar:
        side, gap = min(box.h, size * 1.6, box.w / 3), size / 3
        if centred:
            box = box.centred(side + gap + view.text_width(letters, size, bold=True) + 2)
        picture, box = box.cut_left(side, gap)
        show_avatar(view, picture, avatar)
        centred = False
    view.text(box, letters, size, colour, bold=True, align="centre" if centred else "left", foreign=True)
