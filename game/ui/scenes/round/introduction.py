"""What a mode says of itself before its first round."""

from functools import partial

from game.club.experiment.reports import own_reports
from game.logic.message import Message
from game.logic.modes.base import Introduction
from game.ui import entrances, theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.mystery_board import mystery_board
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.button import main_button
from game.ui.widgets.page import side_panel


class IntroductionScene(Scene):
    screen = "introduction"
    in_game = True

    def __init__(self, context: Context, introduction: Introduction) -> None:
        super().__init__(context)
        self._introduction = introduction
        self._has_reports = False

    def enter(self) -> None:
        if self._introduction.asks_skill:
            reports = partial(own_reports, self.club, self.profile.player.id)
            self.off_frame(lambda: bool(reports()), partial(setattr, self, "_has_reports"))

    def build(self, view: View) -> None:
        frame, tr, introduction = view.frame, self.tr, self._introduction
        title = tr(Message(f"mode.{self.session.mode.name}"))
        main, other, body = self.page(view, title, others="one" if self._has_reports else "none")
        points, body = side_panel(frame, body, main, body.h * 0.36)
        lead, board = body.cut_top(80 if frame.wide else 120, frame.space)
        view.text(lead, tr(introduction.lead), theme.FIGURE, wrap=True)
        mystery_board(view, board, introduction.pieces)
        self._build_points(view, points)
        if self._has_reports:
            self.link(view, "reports", other, "test.reports", entrances.TEST_REPORTS, "chart")
        onward = entrances.SKILL if introduction.asks_skill else entrances.NEXT_ROUND
        main_button(view, main, tr("intro.start"), partial(self.go, onward), "play")

    def _build_points(self, view: View, box: Box) -> None:
        points = self._introduction.points
        view.card(box)
        for (icon, text), row in zip(points, box.inset(view.frame.padding).rows(len(points), 8), strict=True):
            picture, words = row.cut_left(44, 16)
            view.icon(picture, icon, theme.VIOLET)
            view.text(words, self.tr(text), theme.LARGE, wrap=True)
