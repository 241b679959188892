"""The heading beside a deck's board."""

from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View


def board_heading(view: View, box: Box, caption: str, title: str, colour: str = theme.MUTED) -> None:
    """The caption may be a deck's name."""
    above, below = box.cut_top(20)
    view.text(above, caption, theme.BODY, colour, foreign=True)
    view.text(below.cut_top(48)[0], title, theme.TITLE, bold=True, title=True)
