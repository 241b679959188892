"""The leaderboards."""

from game.ui.engine.view import View
from game.ui.shell.hub_scene import HubLayout, HubScene
from game.ui.shell.leaderboard_scene import TableScene
from game.ui.widgets.button import main_button
from game.ui.widgets.page import action_row


class LeaderboardScene(TableScene):
    screen = "leaderboard"
    takes_files = True

    def build(self, view: View) -> None:
        public = self.context.policy.is_public
        main, others, body = self.page(
            view, self.tr("leaderboard.title"), others="tools" if public else "none"
        )
        self.build_tables(view, body)
        if public:
            self.build_periods(view, others)
        main_button(view, main, self.tr("leaderboard.play"), lambda: self.play_for(self.leaderboard), "play")


class ScoresHubScene(TableScene, HubScene):
    """The same tables as a part of the game, with the rail."""

    screen = "leaderboard"
    part = "scores"

    def enter(self) -> None:
        HubScene.enter(self)
        TableScene.enter(self)

    def heading(self) -> tuple[str, str]:
        return self.tr("leaderboard.title"), ""

    def build_part(self, view: View, layout: HubLayout) -> None:
        main, _, body = action_row(view.frame, layout.body)
        self.build_tables(view, body)
        main_button(view, main, self.tr("leaderboard.play"), lambda: self.play_for(self.leaderboard), "play")
