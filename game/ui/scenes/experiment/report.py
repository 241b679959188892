"""A memory test's report, with the way to the player's others."""

from functools import partial

from game.club.experiment.reports import OwnReport, own_reports
from game.config.bindings import SHOULDER_STEPS, Action
from game.logic.message import Message, message
from game.ui import theme
from game.ui.engine.layout import HEADER
from game.ui.engine.view import View
from game.ui.exits import Exit
from game.ui.panels.finding import finding_words
from game.ui.panels.gap_chart import gap_chart
from game.ui.scenes.experiment.finding_page import FindingScene
from game.ui.shell.context import Context
from game.ui.widgets.button import button, main_button
from game.ui.widgets.page import action_row, empty_card, page
from game.wording import signed_tenths

_ARROWS = 2 * theme.TOUCH + 8


class ReportScene(FindingScene):
    """It opens on the latest."""

    screen = "test_report"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._reports: list[OwnReport] = []
        self._index = 0

    def enter(self) -> None:
        if not self._reports:
            self.off_frame(partial(own_reports, self.club, self.profile.player.id), self._show)

    def _show(self, reports: list[OwnReport]) -> None:
        self._reports, self._index = reports, max(0, len(reports) - 1)

    def act(self, action: Action) -> None:
        if 0 <= (index := self._index + SHOULDER_STEPS.get(action, 0)) < len(self._reports):
            self._index = index

    def build(self, view: View) -> None:
        tr, report = self.tr, self._reports[self._index] if self._reports else None
        caption, colour = self.unless_unsaved(tr.date(report.rounds[-1].day) if report else "")
        arrows = _ARROWS + 12 if self._reports[1:] else 0
        body = page(view, tr("mode.test"), self.close, caption, colour, reserve=arrows)
        main, tools, body = action_row(view.frame, body, "one")
        main_button(view, main, tr("common.done"), self.close)
        if not report:
            if not self.waiting:
                empty_card(view, body, "flask", tr("stop.test"), theme.VIOLET)
            return
        finding, change = report.finding, tr(self._change()) if self._index else ""
        chart = finding_words(view, body, main, tr, finding, tr(f"test.{finding.verdict}"), change)
        gap_chart(view, chart, tr, [("", finding)], tr("test.dots", n=finding.confidence))
        self.build_save(view, tools, report.rounds)
        if arrows:
            self._build_arrows(view)

    def _change(self) -> Message:
        before, now = (report.finding.recalled for report in self._reports[self._index - 1 : self._index + 1])
        play, scattered = (signed_tenths(new - old) for new, old in zip(now, before, strict=True))
        pair = message("test.pair", play=play, scattered=scattered)
        return message("unit.labelled", label=Message("test.change"), value=pair)

    def _build_arrows(self, view: View) -> None:
        """Beside the X."""
        row = view.frame.area.cut_top(HEADER)[0].cut_right(theme.TOUCH, 12)[1].cut_right(_ARROWS)[0]
        ways = (("previous", "left", self._index - 1), ("next", "right", self._index + 1))
        for (key, icon, index), cell in zip(ways, row.columns(2, 8), strict=True):
            if 0 <= index < len(self._reports):
                turn = partial(setattr, self, "_index", index)
                button(view, key, cell.square(), "", turn, icon=icon, tip=f"decks.{key}")


class EndOfTestScene(ReportScene):
    """The report of the test that has just ended."""

    screen = "summary"
    in_game = True
    way_out = Exit.LEAVE
