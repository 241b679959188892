"""A visitor's result: stars, one sentence, how it compares, and two buttons."""

from functools import partial

from game.club.kiosk import visitors
from game.logic.modes.memory_test import pieces_recalled
from game.logic.position.fen import placement_of
from game.logic.round.scoring import marks_of, message_band
from game.logic.round.views import RoundResult
from game.ui import entrances, theme
from game.ui.board.drawing import draw_board
from game.ui.board.layout import round_layout
from game.ui.board.marks import draw_comparison
from game.ui.board.reveal import Reveal
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import Exit
from game.ui.panels.score import mark_counts
from game.ui.panels.source import source_lines
from game.ui.shell.board_scene import BoardScene
from game.ui.shell.context import Context
from game.ui.widgets.badges import emblem, with_emblem
from game.ui.widgets.button import button, main_button
from game.ui.widgets.hearts import hearts
from game.ui.widgets.page import close_button


class VisitorResultScene(BoardScene):
    screen = "result"
    in_game = True
    shows_score = True

    def __init__(self, context: Context, result: RoundResult) -> None:
        super().__init__(context)
        self._result, self._record, mode = result, result.played.record, self.session.mode
        self._original = placement_of(self._record.challenge.fen)
        self._attempt = placement_of(self._record.attempt)
        self._marks = marks_of(self._original, self._attempt)
        earned = self._record.stars if mode.starred else None
        self._reveal = Reveal(context, self._marks, earned, fresh=True, lost_life=mode.lost_life)
        self._tenths = (
            0 if mode.lives or not mode.starred else visitors.tenths_beaten(self.club, result.played)
        )

    def update(self) -> None:
        self._reveal.update()

    def pulse(self) -> object:
        return self._reveal.pulse()

    def close(self) -> None:
        if self._has_an_end_screen or not self.session.mode.finished:
            self.stop_between_rounds()
        else:
            self.go(Exit.LEAVE)

    @property
    def _has_an_end_screen(self) -> bool:
        """A single round says all there is to say here."""
        summary = self.session.summary
        return bool(summary and (summary.score or summary.recalled))

    def build(self, view: View) -> None:
        layout, tr = round_layout(view.frame), self.tr
        geometry = draw_board(view, layout.board)
        draw_comparison(view, geometry, self._original, self._attempt, self._reveal.shown)
        if not self.club.saved:
            self.draw_caption(view, layout.header, tr("common.not_saved"), theme.BAD)
        elif self._record.challenge.deck and self._record.challenge.source:
            source_lines(view, self, layout.header, self._record.challenge)
        else:
            view.text(layout.header, tr(self._result.caption), theme.LARGE, theme.MUTED, bold=True, wrap=True)
        if layout.broad:
            picture, words = (layout.aside, layout.body) if layout.aside else layout.body.columns((2, 3), 16)
            actions = layout.actions.columns((2, 3), view.frame.gap)
        else:
            other, body = layout.body.cut_bottom(view.frame.main_height, view.frame.gap)
            picture, words = body.inset(0, 8).rows((2, 3))
            actions = [other, layout.actions]
        if self.session.mode.starred:
            self._reveal.stars.draw(view, picture.centred(360, 150))
        else:
            emblem(view, picture.square(120), "flask", theme.VIOLET)
        self._build_words(view, words)
        self._build_actions(view, *actions)
        close_button(view, layout.close, self.close)

    def floating(self, view: View) -> None:
        if self._record.score.accuracy == 100:
            self._reveal.celebrate(view)

    def _build_words(self, view: View, box: Box) -> None:
        tr, mode, score = self.tr, self.session.mode, self._record.score
        sentence, below = box.centred(h=220).rows((3, 2))
        verdict = tr(f"verdict.{message_band(score.accuracy)}")
        text = verdict if mode.starred else tr("kiosk.recalled", n=pieces_recalled(score))
        view.text(sentence, text, 34, bold=True, align="centre", wrap=True)
        below = below.centred(460, 68)
        if mode.lives:
            hearts(view, below, *mode.lives, self._reveal.heart.pulse())
        elif self._tenths:
            view.card(below)
            words = with_emblem(view, below.inset(12, 4), "people", theme.GREEN)
            view.text(words, tr("kiosk.better", n=self._tenths), theme.LARGE, bold=True, wrap=True)
        else:
            mark_counts(view, below, tr, self._marks)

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
