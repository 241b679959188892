"""Hints on the recall board: frames on the squares that had pieces, and shadows of some of those."""

from game.logic.round.round_view import RoundView
from game.ui import theme
from game.ui.board.drawing import draw_piece
from game.ui.board.geometry import Geometry
from game.ui.engine import paint
from game.ui.engine.view import View

_SHADOW_ALPHA = 110


def draw_hints(view: View, geometry: Geometry, current: RoundView) -> None:
    """Call before the pieces are drawn. A hint shows for as long as its square is empty."""
    board, side = current.board, geometry.side
    margin, radius, line = side // 16, side // 5, max(2, side // 18)
    for square, letter in current.hints:
        if square in board:
            continue
        x, y, _, _ = area = geometry.square_area(square)
        patch = (x + margin, y + margin, side - 2 * margin, side - 2 * margin)
        view.add(patch, paint.panel, theme.BLUE, radius, 0)
        view.add(patch, paint.panel, theme.MARK_EDGE, radius, line)
        if letter:
            draw_piece(view, area, letter, _SHADOW_ALPHA)
        else:
            view.icon(
                view.frame.units(area).inset(view.frame.units(area).w * 0.28), "question", theme.MARK_EDGE
            )
