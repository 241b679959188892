"""What the drills of Squares draw on the board."""

import chess

from game.logic.squares import SquareAnswer, SquareQuestion, SquaresTask, is_light, shortest_way
from game.ui import theme
from game.ui.board.drawing import draw_board, draw_piece
from game.ui.board.geometry import Geometry
from game.ui.board.marks import draw_mark, frame_image
from game.ui.engine import paint
from game.ui.engine.layout import Area
from game.ui.engine.view import View
from game.ui.widgets.badges import emblem


def drill_board(view: View, area: Area, drill: SquaresTask) -> Geometry:
    """For the drill on colours it has none, but only lines."""
    if drill is not SquaresTask.COLOUR:
        return draw_board(view, area)
    settings, view.settings = view.settings, view.settings._replace(board_colours=theme.BLANK_BOARD)
    geometry, view.settings = draw_board(view, area), settings
    (x, y, side, _), line = area, view.frame.length(2)
    for step in range(geometry.side, side, geometry.side):
        view.add((x + step - line // 2, y, line, side), paint.panel, theme.TRACK, 0, 0)
        view.add((x, y + step - line // 2, side, line), paint.panel, theme.TRACK, 0, 0)
    return geometry


def square_colour(view: View, light: bool) -> str:
    colours = theme.BOARDS[view.settings.board_colours]
    return colours.light if light else colours.dark


def mark_square(view: View, geometry: Geometry, square: chess.Square, mark: str) -> None:
    area = geometry.square_area(square)
    view.add(area, paint.image, frame_image, mark, geometry.side)
    draw_mark(view, area, mark)


def label_square(view: View, geometry: Geometry, square: chess.Square, text: str) -> None:
    disc = view.frame.units(geometry.square_area(square))
    disc = disc.inset(disc.w * 0.14)
    view.card(disc, theme.MARK_EDGE, disc.w)
    view.card(disc.inset(2), theme.MARK_MISSED, disc.w)
    view.text(disc, text, max(theme.BODY, round(disc.w * 0.44)), bold=True, align="centre")


def draw_errand(view: View, geometry: Geometry, question: SquareQuestion, lifted: bool = False) -> None:
    """The knight, and a flag where it has to go."""
    if question.knight is not None:
        goal = view.frame.units(geometry.square_area(question.target))
        emblem(view, goal.inset(goal.w * 0.14), "flag", theme.GREEN)
        draw_piece(view, geometry.square_area(question.knight), "N", 70 if lifted else 255)


def draw_answer(view: View, geometry: Geometry, drill: SquaresTask, answer: SquareAnswer) -> None:
    """A tick, or a cross with what would have been right."""
    target, knight = answer.question
    if drill is SquaresTask.COLOUR:
        view.add(geometry.square_area(target), paint.panel, square_colour(view, is_light(target)), 0, 0)
    elif not answer.right and knight is None:
        label_square(view, geometry, target, chess.square_name(target))
    elif not answer.right and knight is not None:
        draw_piece(view, geometry.square_area(knight), "N")
        for count, square in enumerate(shortest_way(knight, target), 1):
            label_square(view, geometry, square, str(count))
    mark_square(view, geometry, answer.square, "correct" if answer.right else "wrong")
