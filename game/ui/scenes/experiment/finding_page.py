"""What a player's report and a group's chart share."""

from collections.abc import Sequence
from functools import partial

from game.club.experiment.reports import save_trials
from game.i18n import sentences
from game.logic.experiment.intervals import Estimate
from game.logic.round.history import PlayedRound
from game.ui import entrances, theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.shell.browser import BrowserScene, Errand
from game.ui.shell.context import Context
from game.ui.shell.saving import table_errand
from game.ui.shell.scene import Scene
from game.wording import gap_figure


class FindingScene(Scene):
    """The base of the screens that set the gap and its explanation around a chart."""

    def build_words(
        self, view: View, body: Box, main: Box, gap: Estimate, verdict: str, more: str = ""
    ) -> Box:
        """Draw the gap, its verdict and the explanation, with `more` last. Returns the chart's room."""
        frame, tr = view.frame, self.tr
        if frame.wide:
            side, chart = body.cut_right(main.w, frame.space + 8)
            header, chart = chart.cut_top(132, frame.gap)
        else:
            header, body = body.cut_top(112 if frame.compact else 150, frame.gap)
            side, chart = body.cut_bottom(body.h * 0.33, frame.gap)
        caption, headline, line = header.rows((24, 46 if frame.compact else 64, 48))
        view.text(caption, tr("test.gap"), colour=theme.MUTED)
        view.text(headline, tr(gap_figure(gap)), 56, theme.ACCENT, bold=True)
        view.text(line, verdict, theme.LARGE if frame.compact else 26, bold=True, wrap=True)
        view.card(side)
        study = "" if frame.compact else tr("test.context")
        parts = (sentences(tr("test.explained"), tr("test.corrected")), study, more)
        story = ("\n\n" if frame.wide else "\n").join(filter(None, parts))
        view.text(side.inset(frame.padding, frame.padding - 6), story, theme.LARGE, wrap=True, top=frame.wide)
        return chart

    def build_save(self, view: View, box: Box, rounds: Sequence[PlayedRound]) -> None:
        errand = table_errand(self, partial(save_trials, self.club, rounds))
        self.link(view, "save", box, "class.save", entrances.SAVE_TRIALS(errand) if rounds else None, "drive")


def choose_folder(context: Context, errand: Errand) -> Scene:
    return BrowserScene(context, errand)
