"""Join another player's rounds and scores to those of the player at the screen."""

from functools import partial

from game.logic.players.player import Player
from game.ui.engine.view import View
from game.ui.scenes.players.panels.player_row import PLAYER_ROW, player_row, shown_name
from game.ui.shell.scene import Scene
from game.ui.widgets.button import main_button
from game.ui.widgets.scroller import ListState, pick_list


class MergePlayersScene(Scene):
    screen = "merge_players"

    def enter(self) -> None:
        own, everyone = self.profile.player.id, self.club.players.everyone()
        self._memberships = memberships = self.club.groups.memberships()
        near = {player.id for player in memberships.company(own, everyone)}
        others = (player for player in everyone if player.id != own and memberships.is_in_sight(player.id))
        self._others = sorted(others, key=lambda player: (player.id not in near, player.name.casefold()))
        self._list = ListState()
        self._chosen: Player | None = None

    def build(self, view: View) -> None:
        tr, others = self.tr, self._others
        about = tr("players.merge_about", name=shown_name(tr, self.profile.player))
        main, _, body = self.page(view, tr("players.merge_title"), about, foreign=True)
        for index, row in pick_list(view, body, self._list, len(others), PLAYER_ROW, self._choose):
            other = others[index]
            player_row(view, row, tr, other, other == self._chosen, self._memberships.groups_of(other.id))
        main_button(view, main, tr("players.merge"), self._chosen and partial(self._ask, self._chosen))

    def _choose(self, index: int) -> None:
        self._chosen = self._others[index] if self._others else None

    def _ask(self, other: Player) -> None:
        tr, keep = self.tr, self.profile.player
        # The name stays, whichever of the two has it.
        goes, stays = (other, keep) if keep.name else (keep, other)
        title = tr("players.merge_question", other=shown_name(tr, goes), name=shown_name(tr, stays))
        self.confirm(title, "players.merge_text", "players.merge", partial(self._merge, other))

    def _merge(self, other: Player) -> None:
        profile = self.profile

        def job() -> None:
            self.club.players.merge(profile.up_to_date(), other)
            profile.up_to_date()

        self.club.worker.run(job)
        self.close()
