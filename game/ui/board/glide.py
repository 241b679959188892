"""A move on the board: its squares lit, and its piece gliding from one position to the next."""

from game.logic.position.moves import Ply
from game.ui import theme
from game.ui.board.drawing import draw_piece, draw_pieces
from game.ui.board.geometry import Geometry
from game.ui.engine import paint
from game.ui.engine.view import View

GLIDE_MS = 250


def light_square(view: View, geometry: Geometry, square: int, colour: str = theme.VIOLET) -> None:
    view.add(geometry.square_area(square), paint.veil, colour, 150)


def draw_ply(view: View, geometry: Geometry, ply: Ply, share: float, colour: str = theme.VIOLET) -> None:
    """Draw all the pieces, `share` of the way through a move.

    A taken piece fades; one that is put back appears.

    `Scene.eased(start, GLIDE_MS)` gives the share, and belongs in the scene's `pulse`.
    """
    for square in ply.ways[0]:
        light_square(view, geometry, square, colour)
    if share >= 1:
        draw_pieces(view, geometry, ply.after)
        return
    origins, targets = zip(*ply.ways, strict=True)
    for square, letter in ply.before.items():
        if square not in origins:
            alpha = 255 if ply.after.get(square) == letter else round(255 * (1 - share))
            draw_piece(view, geometry.square_area(square), letter, alpha)
    for square, letter in ply.after.items() - ply.before.items():
        if square not in targets:
            draw_piece(view, geometry.square_area(square), letter, round(255 * share))
    for origin, target in ply.ways:
        (x, y, side, _), (to_x, to_y, _, _) = geometry.square_area(origin), geometry.square_area(target)
        place = (round(x + (to_x - x) * share), round(y + (to_y - y) * share), side, side)
        draw_piece(view, place, ply.before[origin])
