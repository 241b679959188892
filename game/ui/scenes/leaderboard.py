"""The leaderboards."""

from game.ui.engine.view import View
from game.ui.panels.links import CORNER_WIDTH, has_named_visitor, not_you_button
from game.ui.scenes.leaderboard_base import TableScene
from game.ui.widgets.button import main_button
from game.ui.widgets.page import action_row, page


class LeaderboardScene(TableScene):
    takes_files = True

    def build(self, view: View) -> None:
        in_kiosk = self.context.venue is not None
        body = page(
            view,
            self.tr("leaderboard.title"),
            self.close,
            reserve=CORNER_WIDTH * has_named_visitor(self.context),
        )
        main, others, body = action_row(view.frame, body, alone=not in_kiosk)
        self.build_boards(view, body)
        if in_kiosk:
            self.build_periods(view, others)
            not_you_button(view, self.context)
        main_button(view, main, self.tr("leaderboard.play"), self._play)

    def _play(self) -> None:
        self.context.play(self.club.modes.named(self.board))
