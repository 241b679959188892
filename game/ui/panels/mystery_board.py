"""A board that shows how many pieces are to come, and nothing of where."""

from random import Random

import chess

from game.ui import theme
from game.ui.board.drawing import draw_board
from game.ui.board.layout import board_area
from game.ui.engine.layout import Box
from game.ui.engine.view import View

_FIRST = (chess.E7, chess.B2, chess.G5, chess.D4, chess.B6, chess.F2)
_SQUARES = (*_FIRST, *(square for square in Random(3).sample(chess.SQUARES, 64) if square not in _FIRST))


def question_mark(view: View, square: Box) -> None:
    disc = view.disc(square.inset(square.w * 0.14), theme.BACKDROP[0])
    view.icon(disc.inset(disc.w * 0.14), "question", theme.ACCENT)


def mystery_board(view: View, box: Box, pieces: int) -> None:
    geometry = draw_board(view, board_area(view.frame, box), coordinates=False)
    for square in _SQUARES[:pieces]:
        question_mark(view, view.frame.units(geometry.square_area(square)))
