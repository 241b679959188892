"""The leaderboards."""

from game.ui.engine.view import View
from game.ui.exits import Part, Screen
from game.ui.hub_scene import HubLayout, HubScene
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


class ScoresHubScene(TableScene, HubScene):
    """The same tables as a part of the game, with the rail."""

    screen = Screen.LEADERBOARD
    part = Part.SCORES

    def enter(self) -> None:
        HubScene.enter(self)
        TableScene.enter(self)

    def heading(self) -> tuple[str, str]:
        return self.tr("leaderboard.title"), ""

    def build_part(self, view: View, layout: HubLayout) -> None:
        main, _, body = action_row(view.frame, layout.body, alone=True)
        self.build_tables(view, body)
        main_button(view, main, self.tr("leaderboard.play"), lambda: self.play_for(self.leaderboard), "play")
