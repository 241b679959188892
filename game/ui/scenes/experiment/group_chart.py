"""A group's memory test in one chart: from play against scattered, by skill."""

from functools import partial

from game.club.experiment.reports import GroupReport, group_report
from game.logic.coach.tasks import Task
from game.ui.engine.view import View
from game.ui.exits import Way
from game.ui.panels.finding import group_chart
from game.ui.scenes.experiment.finding_page import FindingScene
from game.ui.shell.context import Context
from game.ui.widgets.button import main_button


class GroupChartScene(FindingScene):
    screen = "test_chart"
    tells_notices = True

    def __init__(self, context: Context, task: Task, task_page: Way) -> None:
        """The `task_page` says who has not finished, and takes the task back."""
        super().__init__(context)
        self._task, self._task_page = task, task_page
        self._report: GroupReport | None = None

    def enter(self) -> None:
        if not self._report:
            self.off_frame(partial(group_report, self.club, self._task), partial(setattr, self, "_report"))

    def build(self, view: View) -> None:
        tr, report = self.tr, self._report
        found = report.finding if report else None
        done = len(found.everybody.play.points) if found else 0
        caption = tr("group_test.count", part=done, whole=report.members) if report else ""
        main, tools, body = self.page(view, tr("mode.test"), caption, others="tools")
        main_button(view, main, tr("common.done"), self.close)
        if not report:
            return
        save, pupils = tools.columns(2, view.frame.gap)
        self.build_save(view, save, report.rounds)
        self.link(view, "task", pupils, "mode.task", self._task_page, "people")
        group_chart(view, body, main, tr, found)
