"""What a mode says of itself before its first round."""

from functools import partial

from game.logic.message import Message
from game.logic.modes.base import Introduction
from game.logic.position.fen import placement_of
from game.ui import entrances, theme
from game.ui.board.drawing import draw_board, draw_pieces
from game.ui.board.layout import board_area
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.button import main_button
from game.ui.widgets.page import side_panel

_LABEL = 44


class IntroductionScene(Scene):
    screen = "introduction"
    in_game = True

    def __init__(self, context: Context, introduction: Introduction) -> None:
        super().__init__(context)
        self._introduction = introduction

    def build(self, view: View) -> None:
        frame, tr = view.frame, self.tr
        main, _, body = self.page(view, tr(Message(f"mode.{self.session.mode.name}")))
        points, body = side_panel(frame, body, main, body.h * 0.36)
        lead, boards = body.cut_top(80 if frame.wide else 120, frame.space)
        view.text(lead, tr(self._introduction.lead), theme.FIGURE, wrap=True)
        self._build_boards(view, boards)
        self._build_points(view, points)
        main_button(view, main, tr("intro.start"), partial(self.go, entrances.NEXT_ROUND), "play")

    def _build_boards(self, view: View, box: Box) -> None:
        boards = self._introduction.boards
        for (fen, label), cell in zip(boards, box.columns(len(boards), view.frame.space), strict=True):
            words, picture = cell.centred(h=cell.w + _LABEL).cut_bottom(_LABEL)
            geometry = draw_board(view, board_area(view.frame, picture), coordinates=False)
            draw_pieces(view, geometry, placement_of(fen))
            view.text(words, self.tr(label), theme.LARGE, bold=True, align="centre")

    def _build_points(self, view: View, box: Box) -> None:
        points = self._introduction.points
        view.card(box)
        for (icon, text), row in zip(points, box.inset(view.frame.padding).rows(len(points), 8), strict=True):
            picture, words = row.cut_left(44, 16)
            view.icon(picture, icon, theme.VIOLET)
            view.text(words, self.tr(text), theme.LARGE, wrap=True)
