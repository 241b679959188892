"""A move in figurine notation, which reads the same in every language."""

from functools import partial

from game import spoken
from game.logic.position.moves import figurines
from game.ui import theme
from game.ui.board.pieces import show_piece
from game.ui.engine.layout import Box
from game.ui.engine.view import View

_DISC, _SPACE = 1.5, 0.12
"""In type sizes."""


def _widths(view: View, san: str, size: float) -> list[float]:
    return [
        size * (_DISC + _SPACE) if is_piece else view.text_width(part, size, bold=True)
        for part, is_piece in figurines(san, True)
    ]


def figurine_width(view: View, san: str, size: float = theme.FIGURE) -> float:
    return sum(_widths(view, san, size))


def figurine(
    view: View, box: Box, san: str, white: bool, size: float = theme.FIGURE, colour: str = theme.TEXT
) -> None:
    """Draw a move.

    In the middle of the box, and smaller if it must be. A piece stands on a disc, so both colours show.
    """
    least = theme.SMALLEST_COMPACT if view.frame.compact else theme.SMALLEST
    size = max(least, int(min(size, box.h / _DISC, size * box.w / figurine_width(view, san, size))))
    widths = _widths(view, san, size)
    row = Box(box.x + (box.w - sum(widths)) / 2, box.y, sum(widths), box.h)
    for (part, is_piece), cell in zip(figurines(san, white), row.columns(widths), strict=True):
        if is_piece:
            disc = view.disc(cell.square(size * _DISC), theme.TILE)
            show_piece(view, disc.inset(disc.w * 0.1), part)
        else:
            view.text(cell, part, size, colour, bold=True, spoken="")
    view.describe(box, partial(spoken.notation, text=san))
