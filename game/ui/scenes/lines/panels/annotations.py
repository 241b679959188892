"""What an author has drawn on the board: coloured squares, arrows and a move's glyph."""

from collections.abc import Sequence

from game.logic.lines.line import BoardShape
from game.ui import theme
from game.ui.board.geometry import Geometry
from game.ui.board.glide import light_square
from game.ui.board.marks import draw_arrow
from game.ui.engine import paint
from game.ui.engine.layout import Area
from game.ui.engine.view import View

COLOURS = {
    "green": theme.MARK_CORRECT,
    "red": theme.MARK_WRONG,
    "yellow": "#E8A000",
    "blue": theme.MARK_MISSED,
}
_GLYPHS = {
    "!": theme.GOOD,
    "!!": theme.GOOD,
    "!?": theme.INFO,
    "?!": theme.ACCENT,
    "?": theme.BAD,
    "??": theme.BAD,
}


def draw_squares(view: View, geometry: Geometry, shapes: Sequence[BoardShape]) -> None:
    """They lie under the pieces."""
    for colour, tail, head in shapes:
        if tail == head:
            light_square(view, geometry, head, COLOURS[colour])
            line = max(2, geometry.side // 30)
            view.add(geometry.square_area(head), paint.panel, theme.MARK_EDGE, 0, line)


def draw_arrows(view: View, geometry: Geometry, shapes: Sequence[BoardShape]) -> None:
    for colour, tail, head in shapes:
        if tail != head:
            draw_arrow(view, geometry.square_area(tail), geometry.square_area(head), colour=COLOURS[colour])


def draw_glyph(view: View, square: Area, glyph: str) -> None:
    """A badge in the corner that a tick leaves free. A verdict on the position is only on the sheet."""
    if colour := _GLYPHS.get(mark := glyph.partition(" ")[0]):
        box = view.frame.units(square)
        side = max(28, box.w * 0.38)
        disc = view.disc(box._replace(w=side, h=side), theme.ON_ACCENT)
        view.disc(disc.inset(2), colour)
        view.text(disc, mark, max(theme.BODY, side * 0.62), theme.ON_ACCENT, bold=True, align="centre")
