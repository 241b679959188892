"""The operator's panel."""

from functools import partial

from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.charts import Column, bar_chart, chart_card
from game.ui.scene import Scene
from game.ui.widgets import slider
from game.ui.widgets.button import DANGER, button, main_button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.page import action_row, page

_DAYS = 14


class OperatorScene(Scene):
    def enter(self) -> None:
        assert self.context.venue is not None
        self._venue = self.context.venue
        self._plays = self._venue.plays_per_day(_DAYS)

    def leave(self) -> None:
        self._venue.save_volume()

    def update(self) -> None:
        self.tell_notices()

    def close(self) -> None:
        self.context.go("attract")

    def build(self, view: View) -> None:
        tr, frame = self.tr, view.frame
        warning = "" if self.club.saved else tr("common.not_saved")
        main, _, body = action_row(
            frame, page(view, tr("operator.title"), self.close, warning, theme.BAD), alone=True
        )
        tools, chart = (
            body.cut_right(main.w, frame.space + 8) if frame.wide else body.cut_bottom(420, frame.space)
        )
        columns = [Column(str(day.day), count, str(count)) for day, count in self._plays]
        span = f"{tr.date(self._plays[0][0], with_year=False)} – {tr.date(self._plays[-1][0])}"
        bar_chart(view, chart_card(view, chart, tr("operator.plays")), columns, span)
        self._build_tools(view, tools)
        main_button(view, main, tr("common.done"), self.close)

    def _build_tools(self, view: View, box: Box) -> None:
        tr, frame, go = self.tr, view.frame, self.context.go
        buttons, volume = box.cut_bottom(3 * frame.main_height + 2 * frame.gap, frame.space)
        view.card(volume)
        slider.volume_slider(view, volume.inset(frame.padding, 4), tr, view.settings.volume, self._set_volume)
        scores, inputs, leave = buttons.rows(3, frame.gap)
        button(view, "scores", scores, tr("operator.scores"), partial(go, "scores"), icon="trophy")
        button(view, "inputs", inputs, tr("operator.inputs"), partial(go, "inputs"), icon="flask")
        question = Dialog(
            tr("quit.title"),
            tr("operator.quit_text"),
            tr("common.cancel"),
            tr("quit.confirm"),
            partial(go, "quit"),
        )
        button(
            view, "quit", leave, tr("operator.quit"), partial(self.ask, question), icon="power", look=DANGER
        )

    def _set_volume(self, volume: int) -> None:
        self._venue.set_volume(volume)
        self.context.audio.play("place")
