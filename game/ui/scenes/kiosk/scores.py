"""The screen on which the operator removes a name or resets a leaderboard."""

from collections.abc import Sequence

from game.logic.leaderboard.boards import LEADERBOARDS, Entry, best_of_each
from game.ui.engine.view import View
from game.ui.scenes.kiosk.operator_names import ask_to_remove
from game.ui.shell.leaderboard_scene import TableScene
from game.ui.widgets.button import DANGER, button


class ScoresScene(TableScene):
    screen = "scores"

    def ranking(self, stored: Sequence[Entry]) -> tuple[Entry, ...]:
        """The operator sees every name as it was typed."""
        return best_of_each(stored)

    def build(self, view: View) -> None:
        tr = self.tr
        caption = self.unless_unsaved(tr("operator.pick"))
        reset, periods, body = self.page(view, tr("leaderboard.title"), *caption, others="tools")
        self.build_tables(view, body, self._ask_to_remove)
        self.build_periods(view, periods)
        button(view, "reset", reset, tr("operator.reset"), self._ask_to_reset, icon="trash", look=DANGER)

    def _ask_to_remove(self, index: int) -> None:
        ask_to_remove(self, self.entries[index].name, self.reload)

    def _ask_to_reset(self) -> None:
        tr = self.tr

        def reset() -> None:
            self.club.leaderboards.reset(self.leaderboard)
            self.after_saving(self.reload)

        title = tr("operator.reset_title", leaderboard=tr(LEADERBOARDS[self.leaderboard].title))
        text = "operator.reset_shared_text" if self.club.shared else "operator.reset_text"
        self.confirm(title, text, "operator.reset_confirm", reset)
