"""The lobby: how to join, who has come, and the way into a game."""

from functools import partial

from game.live.host import NOBODY_MS
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import Callback, View
from game.ui.exits import Exit, to
from game.ui.scenes.live.choice import GameChoice
from game.ui.scenes.live.door import DoorScene
from game.ui.scenes.live.play import LivePlayScene, start_game
from game.ui.scenes.live.set_up import LiveSetUpScene
from game.ui.shell.context import Context
from game.ui.widgets.button import button, main_button


class LobbyScene(DoorScene):
    screen = "live_lobby"
    tells_notices = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.choice = GameChoice(context.settings)
        self._opened = context.now

    @property
    def seems_blocked(self) -> bool:
        return not self.host.visited and self.context.now - self._opened >= NOBODY_MS

    @property
    def forward(self) -> Callback | None:
        return self._start if self.room.lobby().present else None

    def build_actions(self, view: View, row: Box) -> None:
        main, plan = row.cut_right(row.w * 0.38, view.frame.gap)
        choose = partial(self.go, to(LiveSetUpScene, self.choice))
        summary = self.choice.summary(self.tr)
        size = theme.LARGE if view.text_width(summary, theme.LARGE, bold=True) < plan.w - 64 else theme.BODY
        button(view, "plan", plan, summary, choose, icon="pencil", size=size, foreign=self.choice.is_named)
        main_button(view, main, self.tr("menu.start"), self.forward, "play")

    def close(self) -> None:
        self.ask(self.closing_question("live.close", "tip.close", partial(self.go, Exit.BACK)))

    def _start(self) -> None:
        start_game(self, self.choice, partial(self.go, to(LivePlayScene, self.choice)))
