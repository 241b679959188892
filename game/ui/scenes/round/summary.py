"""The end of a run of rounds."""

from functools import partial

from game.club.play_session import Placing
from game.logic.message import Message
from game.logic.summary import Summary
from game.ui import theme
from game.ui.context import Context
from game.ui.engine import clipboard
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import Exit, Screen
from game.ui.panels.charts import Column, bar_chart
from game.ui.panels.links import CORNER_WIDTH, has_named_visitor, leaderboard_link, not_you_button
from game.ui.panels.score import standing_figure
from game.ui.scene import Scene
from game.ui.widgets.button import button, main_button
from game.ui.widgets.confetti import confetti
from game.ui.widgets.page import action_row, close_button

_BUILD_UP_MS = 1400


class SummaryScene(Scene):
    screen = Screen.SUMMARY

    def __init__(self, context: Context, summary: Summary, placing: Placing | None) -> None:
        super().__init__(context)
        self._summary, self._from = summary, context.now
        self._standing = placing.standing if placing and summary.score else None
        context.audio.play("fanfare" if summary.celebrate else "good")

    def enter(self) -> None:
        self._copied = False

    def pulse(self) -> float:
        return self.eased(self._from, _BUILD_UP_MS)

    def close(self) -> None:
        self.go(Exit.LEAVE)

    def build(self, view: View) -> None:
        frame = view.frame
        main, others, body = action_row(frame, frame.area)
        header, body = body.cut_top(140 if frame.compact else 170, frame.space)
        self._build_header(view, header)
        figures, chart = (
            body.cut_right(main.w, frame.space + 8) if frame.wide else body.cut_bottom(250, frame.space)
        )
        self._build_chart(view, chart)
        self._build_figures(view, figures)
        self._build_actions(view, main, others._replace(w=min(others.w, 300)))
        close_button(view, header.cut_right(theme.TOUCH)[0].cut_top(64)[0].square(), self.close)

        not_you_button(view, self)

    def floating(self, view: View) -> None:
        if self._summary.celebrate:
            elapsed = self.context.now - self._from - _BUILD_UP_MS // 2
            for index, part in enumerate(view.frame.area.columns(2)):
                confetti(view, part, elapsed - 350 * index)

    def _build_header(self, view: View, box: Box) -> None:
        tr, summary = self.tr, self._summary
        caption, headline, verdict = box.cut_right(theme.TOUCH + CORNER_WIDTH * has_named_visitor(self), 12)[
            1
        ].rows((22, 84, 40))
        warning = (
            (tr(summary.caption), theme.BODY, theme.MUTED)
            if self.club.saved
            else (tr("common.not_saved"), theme.BODY, theme.BAD)
        )
        view.text(caption, *warning)
        key, values = summary.headline
        counted = tuple(
            (name, round(value * self.pulse()) if isinstance(value, int) else value) for name, value in values
        )
        view.text(headline, tr(Message(key, counted)), theme.HERO, theme.ACCENT, bold=True)
        view.text(verdict._replace(w=box.w), tr(summary.verdict), theme.LARGE, bold=True, wrap=True)

    def _build_chart(self, view: View, box: Box) -> None:
        view.card(box)
        inner = box.inset(view.frame.padding)
        if self._summary.note:
            note, inner = inner.cut_bottom(96, 8)
            view.text(note, self.tr(self._summary.note), 16, theme.MUTED, wrap=True)
        columns = [
            Column(self.tr(bar.label), bar.height, self.tr(bar.value), theme.TONES[bar.tone])
            for bar in self._summary.bars
        ]
        bar_chart(view, inner, columns, self.tr(self._summary.axis), top=1, grown=self.pulse())

    def _build_figures(self, view: View, box: Box) -> None:
        view.card(box)
        figures, inner = self._summary.figures, box.inset(view.frame.padding + 4, view.frame.padding)
        count = len(figures) + bool(self._standing)
        cells = inner.rows(count) if view.frame.wide else inner.grid(2, -(-count // 2), 8)
        for (label, value), cell in zip(figures, cells, strict=False):
            view.figure(cell, self.tr(label), self.tr(value), size=32)
        if self._standing:
            standing_figure(view, cells[count - 1], self.tr, self._standing, size=32)

    def _build_actions(self, view: View, main: Box, other: Box) -> None:
        tr, arcade = self.tr, self.session.mode.lives is not None
        if self._summary.score:
            leaderboard_link(view, self, other)
        elif self._summary.share:
            text, icon = ("common.copied", "check") if self._copied else ("summary.copy", "copy")
            button(view, "copy", other, tr(text), partial(self._copy, tr(self._summary.share)), icon=icon)
        elif self.session.mode.repeatable and not arcade:
            button(view, "again", other, tr("summary.again"), self._again, icon="retry")
        if arcade:
            main_button(view, main, tr("summary.again"), self._again)
        else:
            main_button(view, main, tr("common.done"), self.close)

    def _copy(self, text: str) -> None:
        self._copied = clipboard.put(text)

    def _again(self) -> None:
        self.play(self.session.mode.name)
