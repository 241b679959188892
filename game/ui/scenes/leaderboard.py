"""The leaderboards."""

from game.ui.engine.view import View
from game.ui.exits import Screen
from game.ui.panels.links import CORNER_WIDTH, has_named_visitor, not_you_button
from game.ui.scenes.leaderboard_base import TableScene
from game.ui.widgets.button import main_button
from game.ui.widgets.page import action_row, page


class LeaderboardScene(TableScene):
    screen = Screen.LEADERBOARD
    takes_files = True

    def build(self, view: View) -> None:
        public = self.context.policy.is_public
        body = page(
            view,
            self.tr("leaderboard.title"),
            self.close,
            reserve=CORNER_WIDTH * has_named_visitor(self),
        )
        main, others, body = action_row(view.frame, body, alone=not public)
        self.build_tables(view, body)
        if public:
            self.build_periods(view, others)
            not_you_button(view, self)
        main_button(view, main, self.tr("leaderboard.play"), self._play)

    def _play(self) -> None:
        self.play_for(self.leaderboard)
