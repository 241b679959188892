"""The end of a run of rounds."""

from functools import partial

from game.club.round.play_session import Placing
from game.logic.message import Message
from game.logic.round.summary import Medal, Report, RunScore
from game.ui import theme
from game.ui.engine import clipboard
from game.ui.engine.layout import HEADER, Box
from game.ui.engine.view import View
from game.ui.exits import Exit
from game.ui.panels.charts import Column
from game.ui.panels.links import leaderboard_link
from game.ui.scenes.round.panels.medal import medal_picture, round_discs
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.button import button, main_button
from game.ui.widgets.confetti import bursts
from game.ui.widgets.page import action_row, close_button
from game.ui.widgets.stars import ArrivingStars
from game.wording import standing_label

_BUILD_UP_MS = 1000
_FIGURE_HEIGHT = 104


class SummaryScene(Scene):
    screen = "summary"
    in_game = True
    shows_score = True
    way_out = Exit.LEAVE

    def __init__(
        self,
        context: Context,
        report: Report,
        score: RunScore | None,
        placing: Placing | None,
        repeatable: bool,
    ) -> None:
        super().__init__(context)
        self._report, self._score, self._from = report, score, context.now
        self._standing = placing.standing if placing and score else None
        self._stars = ArrivingStars(context, report.medal.stars, context.now + 200)
        self._repeatable, self._cheered = repeatable, False

    def enter(self) -> None:
        self._copied = False

    @property
    def _grown(self) -> float:
        return self.eased(self._from, _BUILD_UP_MS)

    def pulse(self) -> object:
        return self._grown, self._stars.pulse()

    def update(self) -> None:
        self._stars.update()
        if not self._cheered and self.context.now >= self._stars.end:
            self._cheered = True
            self.context.audio.play("fanfare" if self._report.celebrate else "good")

    def build(self, view: View) -> None:
        frame = view.frame
        alone = not (self._score or self._report.share or self._repeatable)
        main, others, body = action_row(frame, frame.area, "none" if alone else "one")
        corner = body.cut_top(HEADER)[0].cut_right(theme.TOUCH)[0].square()
        if frame.wide:
            figures, body = body.cut_right(main.w, frame.space + 8)
            figures = figures.cut_top(HEADER, frame.space)[1]
        else:
            two_rows = 190 if frame.compact else 214
            height = two_rows if self._count > self._across(view) else 130
            figures, body = body.cut_bottom(height, frame.space)
        self._build_celebration(view, body, self._report.medal)
        self._build_figures(view, figures)
        self._build_actions(view, main, others)
        close_button(view, corner, self.close)

    def floating(self, view: View) -> None:
        if self._report.celebrate:
            bursts(view, 2, self.context.now - self._stars.end)

    def _build_celebration(self, view: View, box: Box, medal: Medal) -> None:
        rounds, box = box.cut_bottom(104, view.frame.space)
        header, picture = box.cut_bottom(150 if view.frame.compact else 170)
        self._stars.draw(view, medal_picture(view, picture, medal))
        self._build_header(view, header)
        round_discs(view, rounds, self._columns(), self.tr(self._report.axis), self._grown)

    def _build_header(self, view: View, box: Box) -> None:
        tr, report = self.tr, self._report
        caption, headline, verdict = box.rows((24, 84, 50))
        above, colour = self.unless_unsaved(tr(report.caption))
        view.text(caption, above, colour=colour, align="centre")
        key, values = report.headline
        counted = tuple(
            (name, round(value * self._grown) if isinstance(value, int) else value) for name, value in values
        )
        view.text(headline, tr(Message(key, counted)), theme.HERO, theme.ACCENT, bold=True, align="centre")
        view.text(verdict, tr(report.verdict), theme.FIGURE, bold=True, align="centre", wrap=True, title=True)

    def _columns(self) -> list[Column]:
        return [
            Column(self.tr(bar.label), bar.height, self.tr(bar.value), theme.TONES[bar.tone])
            for bar in self._report.bars
        ]

    @property
    def _count(self) -> int:
        return len(self._report.figures) + bool(self._standing)

    def _across(self, view: View) -> int:
        """How many figures share a row."""
        frame, tr = view.frame, self.tr
        if frame.wide:
            return 1
        third = (frame.area.w - 2 * frame.padding) / 3 - 8
        narrow = all(
            view.text_width(tr(label), theme.BODY) <= third
            and view.text_width(tr(value), theme.TITLE, bold=True) <= third
            for label, value in self._report.figures
        )
        return 3 if self._count == 3 and narrow and not self._standing else 2

    def _build_figures(self, view: View, box: Box) -> None:
        figures, count = self._report.figures, self._count
        if view.frame.wide:
            box = box.centred(h=_FIGURE_HEIGHT * count + 2 * view.frame.padding)
        view.card(box)
        inner = box.inset(view.frame.padding + 4, view.frame.padding)
        across = self._across(view)
        rows = enumerate(inner.rows(-(-count // across), 8))
        cells = [cell for index, row in rows for cell in row.columns(min(across, count - index * across), 8)]
        for (label, value), cell in zip(figures, cells, strict=False):
            view.figure(cell, self.tr(label), self.tr(value), size=theme.TITLE, align="centre")
        if self._standing:
            name, rank = standing_label(self._standing), self.tr("result.rank", rank=self._standing.rank)
            view.figure(cells[count - 1], self.tr(name), rank, theme.ACCENT, theme.TITLE)

    def _build_actions(self, view: View, main: Box, other: Box) -> None:
        tr = self.tr
        if self._score:
            leaderboard_link(view, self, other)
        elif self._report.share:
            text, icon = ("common.copied", "check") if self._copied else ("summary.copy", "copy")
            button(view, "copy", other, tr(text), partial(self._copy, tr(self._report.share)), icon=icon)
        elif self._repeatable:
            again = partial(self.play, self.session.mode.name)
            button(view, "again", other, tr("summary.again"), again, icon="retry")
        main_button(view, main, tr("common.done"), self.close)

    def _copy(self, text: str) -> None:
        self._copied = clipboard.put(text)
