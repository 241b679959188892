"""A visitor's result: stars, one sentence, how it compares, and two buttons."""

from functools import partial

from game.club.kiosk import visitors
from game.logic.round.scoring import message_band
from game.logic.round.views import RoundResult
from game.ui import entrances, theme
from game.ui.board.drawing import draw_board
from game.ui.board.layout import round_layout
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import Exit
from game.ui.panels.score import piece_counts
from game.ui.panels.source import source_lines
from game.ui.shell.context import Context
from game.ui.shell.result_scene import MarkedScene
from game.ui.widgets.badges import with_emblem
from game.ui.widgets.button import button, main_button
from game.ui.widgets.page import close_button


class VisitorResultScene(MarkedScene):
    def __init__(self, context: Context, result: RoundResult) -> None:
        super().__init__(context, result, fresh=True)
        self._tenths = visitors.tenths_beaten(self.club, result.played)

    def close(self) -> None:
        if self._has_an_end_screen or not self.session.mode.finished:
            self.stop_between_rounds()
        else:
            self.go(Exit.LEAVE)

    @property
    def _has_an_end_screen(self) -> bool:
        """A single round says all there is to say here."""
        summary = self.session.summary
        return bool(summary and summary.score)

    def build(self, view: View) -> None:
        layout, tr = round_layout(view.frame), self.tr
        self.draw_marks(view, draw_board(view, layout.board))
        if not self.club.saved:
            self.draw_caption(view, layout.header, tr("common.not_saved"), theme.BAD)
        elif self.record.challenge.deck and self.record.challenge.source:
            source_lines(view, self, layout.header, self.record.challenge)
        else:
            view.text(layout.header, tr(self.result.caption), theme.LARGE, theme.MUTED, bold=True, wrap=True)
        if layout.broad:
            picture, words = (layout.aside, layout.body) if layout.aside else layout.body.columns((2, 3), 16)
            actions = layout.actions.columns((2, 3), view.frame.gap)
        else:
            other, body = layout.body.cut_bottom(view.frame.main_height, view.frame.gap)
            picture, words = body.inset(0, 8).rows((2, 3))
            actions = [other, layout.actions]
        self.reveal.stars.draw(view, picture.centred(360, 150))
        self._build_words(view, words)
        self._build_actions(view, *actions)
        close_button(view, layout.close, self.close)

    def _build_words(self, view: View, box: Box) -> None:
        tr, score = self.tr, self.score
        sentence, below = box.centred(h=220).rows((3, 2))
        verdict = tr(f"verdict.{message_band(score.accuracy)}")
        view.text(sentence, verdict, 34, bold=True, align="centre", wrap=True, title=True)
        below = below.centred(460, 68)
        if self._tenths:
            view.card(below)
            words = with_emblem(view, below.inset(12, 4), "people", theme.GREEN)
            view.text(words, tr("kiosk.better", n=self._tenths), theme.LARGE, bold=True, wrap=True)
        else:
            piece_counts(view, below, tr, score)

    def _build_actions(self, view: View, other: Box, main: Box) -> None:
        tr, mode, alone = self.tr, self.session.mode, round_layout(view.frame).actions
        second = partial(button, view, size=theme.LARGE)
        if not mode.is_run:
            if self.session.can_sign:
                second("sign", other, tr("result.sign"), partial(self.go, entrances.SIGN), icon="pencil")
            else:
                second("leave", other, tr("kiosk.other_games"), self.close, icon="grid")
            main_button(view, main, tr("kiosk.again"), partial(self.go, entrances.NEXT_ROUND), "play")
        elif not mode.finished:
            second("leave", other, tr("kiosk.stop"), self.close, icon="flag")
            main_button(view, main, tr("result.onward"), partial(self.go, entrances.NEXT_ROUND), "play")
        elif self._has_an_end_screen:
            main_button(view, alone, tr("result.finish"), self.close, "flag")
        else:
            main_button(view, alone, tr("kiosk.other_games"), self.close, "grid")
