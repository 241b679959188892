"""Add, switch, rename and delete players."""

from functools import partial

from game.club.players.haunts import part_to_open
from game.logic.players.player import Player
from game.ui import entrances, theme
from game.ui.engine.layout import HEADER
from game.ui.engine.view import View
from game.ui.exits import to
from game.ui.panels.avatar import show_avatar
from game.ui.scenes.players.group_faces import GroupFacesScene
from game.ui.scenes.players.name import NameScene, Purpose
from game.ui.scenes.players.panels.player_row import PLAYER_ROW, group_row, player_row, shown_name
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.button import DANGER, blank_button, main_button
from game.ui.widgets.page import action_row, page
from game.ui.widgets.scroller import ListState, pick_list

_LOOK_WIDTH = 200


class PlayersScene(Scene):
    screen = "players"
    takes_files = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._came_as = self.profile.player.id

    def close(self) -> None:
        """Another player goes on in the part that they left."""
        if self.exit:
            # Enter on a group's row has opened that.
            return
        part = part_to_open(self.club, self.profile.player) if self.profile.player.id != self._came_as else ""
        self.go(entrances.to_part(part) if part else self.way_out)

    def enter(self) -> None:
        current = self.profile.player
        groups = self.club.groups
        self._groups, self._memberships = groups.to_choose_from(), groups.memberships()
        self._players = sorted(
            {**{player.id: player for player in groups.family()}, current.id: current}.values(),
            key=lambda player: player.name.casefold(),
        )
        self._list = ListState(self._players.index(current))

    def build(self, view: View) -> None:
        tr, frame = self.tr, view.frame
        main, tools, body = action_row(
            frame, page(view, tr("players.title"), self.close, reserve=_LOOK_WIDTH), "tools"
        )
        if not self.club.saved:
            warning, body = body.cut_top(theme.TOUCH / 2, frame.gap)
            view.text(warning, tr("common.not_saved"), theme.LARGE, theme.BAD, align="centre")
        self._build_look(view)
        players = self._players
        count = len(players) + len(self._groups)
        for index, row in pick_list(view, body, self._list, count, PLAYER_ROW, self._switch):
            if index < len(players):
                own = players[index].id
                player_row(
                    view,
                    row,
                    tr,
                    players[index],
                    own == self.profile.player.id,
                    self._memberships.groups_of(own),
                )
            else:
                group_row(view, row, tr, *self._groups[index - len(players)])
        add, rename, merge, delete = tools.columns(4, frame.gap)
        self.link(view, "add", add, "players.add", to(NameScene, Purpose.ADD), "plus")
        self.link(view, "rename", rename, "players.rename", entrances.RENAME_PLAYER, "pencil")
        merging = entrances.MERGE_PLAYERS if count > 1 else None
        self.link(view, "merge", merge, "players.merge", merging, "merge")
        deleting = entrances.DELETE_PLAYER(self._ask_to_delete)
        self.link(view, "delete", delete, "players.delete", deleting, "trash", look=DANGER)
        main_button(view, main, tr("common.done"), self.close)

    def _build_look(self, view: View) -> None:
        corner = (
            view.frame.area.cut_top(HEADER)[0].cut_right(theme.TOUCH, 12)[1].cut_right(_LOOK_WIDTH - 12)[0]
        )
        wardrobe = partial(self.go, entrances.WARDROBE)
        face = blank_button(view, "wardrobe", corner.centred(h=theme.TOUCH), wardrobe).face
        picture, words = face.inset(10, 5).cut_left(41, 10)
        show_avatar(view, picture, view.settings.avatar)
        view.text(words, self.tr("wardrobe.title"), bold=True, wrap=True)

    def _switch(self, index: int) -> None:
        if index >= len(self._players):
            self.go(to(GroupFacesScene, self._groups[index - len(self._players)][0]))
        elif self._players[index].id != self.profile.player.id:
            self.after_saving(partial(self._switch_to, self._players[index]))

    def _switch_to(self, player: Player) -> None:
        self.context.session = self.context.policy.switch(self.session, player)

    def _ask_to_delete(self) -> None:
        title = self.tr("players.delete_title", name=shown_name(self.tr, self.profile.player))
        self.confirm(title, "players.delete_text", "players.delete", partial(self.after_saving, self._delete))

    def _delete(self) -> None:
        self.context.session = self.context.policy.delete_player(self.session)
        self.after_saving(self.enter)
