"""The end of the experiment: a visitor's two scores beside everybody's, and why masters see more."""

from game.club.kiosk import visitors
from game.logic.message import number
from game.logic.round.history import Recalled
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import Exit
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.badges import with_emblem
from game.ui.widgets.button import main_button

_GROW_MS, _LEAST_SCALE = 600, 8


class ExperimentScene(Scene):
    screen = "summary"
    in_game = True
    shows_score = True
    way_out = Exit.LEAVE

    def __init__(self, context: Context, own: Recalled) -> None:
        super().__init__(context)
        self._own, self._from = own, context.now
        self._mean, self._count = visitors.mean_recalled(self.club)

    def pulse(self) -> float:
        return self.eased(self._from, _GROW_MS)

    def build(self, view: View) -> None:
        tr, frame = self.tr, view.frame
        main, _, body = self.page(view, tr("mode.experiment"))
        scores, story = body.columns(2, frame.space) if frame.wide else body.rows(2, frame.space)
        self._build_scores(view, scores)
        view.card(story)
        title, words = story.inset(frame.padding).cut_top(48, frame.space + 4)
        title = with_emblem(view, title, "flask", theme.VIOLET)
        view.text(title, tr("experiment.why"), theme.FIGURE, bold=True)
        text = f"{tr('experiment.study')}\n\n{tr('experiment.lesson')}"
        view.text(words, text, 25, wrap=True, top=True)
        main_button(view, main, tr("common.done"), self.close)

    def _build_scores(self, view: View, box: Box) -> None:
        tr = self.tr
        view.card(box)
        heading, rest = box.inset(view.frame.padding).cut_top(48, 8)
        heading = with_emblem(view, heading, "chart", theme.GREEN)
        view.text(heading, tr("experiment.axis"), theme.FIGURE, bold=True)
        note, rest = rest.cut_bottom(72 if view.frame.wide else 48, 4)
        view.text(note, tr("test.corrected"), colour=theme.MUTED, wrap=True)
        own, others = rest.rows(2, view.frame.space)
        self._build_pair(view, own, tr("experiment.you"), [max(0, round(count)) for count in self._own])
        if self._count > 1:
            means = [max(0.0, mean) for mean in self._mean]
            self._build_pair(view, others, tr("experiment.all", n=self._count), means)
        else:
            view.text(others, tr("experiment.first"), theme.LARGE, theme.MUTED, align="centre", wrap=True)

    def _build_pair(self, view: View, box: Box, title: str, counts: list[float]) -> None:
        top = max(*self._own, *self._mean, _LEAST_SCALE)
        heading, *rows = box.centred(h=170).rows(3, 6)
        view.text(heading, title, theme.LARGE, bold=True)
        kinds = (("play", theme.GREEN), ("scattered", theme.BLUE))
        for (kind, colour), count, row in zip(kinds, counts, rows, strict=True):
            view.join(row)
            label, rest = row.cut_left(min(180, row.w / 3), 8)
            figure, bar = rest.cut_right(64, 8)
            view.text(label, self.tr(f"experiment.{kind}"), theme.LARGE, theme.MUTED)
            view.bar(bar.centred(h=28), count / top * self.pulse(), colour)
            view.text(figure, self.tr(number(count)), theme.FIGURE, colour, bold=True, align="right")
