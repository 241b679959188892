"""The page under Access that turns on play with one switch, and sets its pace."""

from game.logic.players.player import SWITCH_PACES_MS
from game.ui import theme
from game.ui.engine.view import View
from game.ui.shell.scene import Scene
from game.ui.widgets import slider
from game.ui.widgets.badges import with_emblem
from game.ui.widgets.button import main_button, switch


class OneSwitchScene(Scene):
    screen = "one_switch"

    def pulse(self) -> object:
        return self.context.scanning

    def build(self, view: View) -> None:
        tr, pace = self.tr, view.settings.switch_ms
        main, _, body = self.page(view, tr("access.title"))
        card = body.centred(720, 380)
        view.card(card)
        row, hint, speed = card.inset(view.frame.padding).spread(theme.TOUCH + 8, 72, slider.HEIGHT)
        row = with_emblem(view, row, "target", theme.GREEN).inset(-14, 0)
        switch(view, "one_switch", row, tr("scan.title"), self.context.scanning, self._turn, theme.LARGE)
        view.text(hint, tr("scan.hint"), theme.LARGE, theme.MUTED, wrap=True)
        step, steps = SWITCH_PACES_MS.index(pace), range(len(SWITCH_PACES_MS))
        slider.slider(view, "pace", speed, tr("scan.pace"), step, steps, self._set_pace, tr.seconds(pace))
        main_button(view, main, tr("common.done"), self.close)

    def _turn(self, on: bool) -> None:
        self.context.lent_switch = False
        self.profile.change_settings(one_switch=on)

    def _set_pace(self, step: int) -> None:
        self.profile.change_settings(switch_ms=SWITCH_PACES_MS[step])
