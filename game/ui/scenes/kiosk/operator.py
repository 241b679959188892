"""The operator's panel."""

from functools import partial

from game.kiosk.kiosk_policy import KioskPolicy
from game.ui import theme
from game.ui.context import Context
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import Exit, KioskExit, Screen
from game.ui.panels.charts import Column, bar_chart, chart_card
from game.ui.scene import Scene
from game.ui.widgets import slider
from game.ui.widgets.button import DANGER, button, main_button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.page import action_row, page

_DAYS = 14


class OperatorScene(Scene):
    screen = Screen.OPERATOR

    def __init__(self, context: Context, kiosk: KioskPolicy) -> None:
        super().__init__(context)
        self._kiosk = kiosk
        self._untold = kiosk.config_fault

    def enter(self) -> None:
        self._plays = self._kiosk.plays_per_day(_DAYS)
        if fault := self._untold:
            self._untold = None
            self.ask(Dialog(self.tr("operator.config_title"), self.tr(fault), self.tr("common.ok")))

    def leave(self) -> None:
        self._kiosk.save_volume()

    def update(self) -> None:
        self.tell_notices()

    def close(self) -> None:
        self.go(Exit.RESTART)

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
        tr, frame, go = self.tr, view.frame, self.go
        buttons, volume = box.cut_bottom(3 * frame.main_height + 2 * frame.gap, frame.space)
        view.card(volume)
        slider.volume_slider(view, volume.inset(frame.padding, 4), tr, view.settings.volume, self._set_volume)
        scores, inputs, leave = buttons.rows(3, frame.gap)
        button(view, "scores", scores, tr("operator.scores"), partial(go, KioskExit.SCORES), icon="trophy")
        button(view, "inputs", inputs, tr("operator.inputs"), partial(go, KioskExit.INPUT_TEST), icon="flask")
        question = partial(self.ask_to_quit, tr("operator.quit_text"))
        button(view, "quit", leave, tr("operator.quit"), question, icon="power", look=DANGER)

    def _set_volume(self, volume: int) -> None:
        self._kiosk.volume = volume
        self.profile.change_settings(volume=volume)
        self.context.audio.play("place")
