"""The pupils of a group: add, rename and remove them."""

from functools import partial
from pathlib import Path

from game.config.bindings import SHOULDER_STEPS, Action
from game.logic.coach.groups import Group
from game.logic.players.player import Player
from game.ui import entrances, theme
from game.ui.engine.layout import HEADER
from game.ui.engine.view import View
from game.ui.exits import Exit, Way, to
from game.ui.panels.player_grid import PlayerGrid
from game.ui.scenes.coach.add_class import AddClassScene
from game.ui.scenes.coach.group_add import AddMembersScene
from game.ui.scenes.coach.group_loss import remove_pupils
from game.ui.scenes.coach.group_name import LabelScene
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.button import DANGER, main_button
from game.ui.widgets.page import action_row, empty_card, page

_GROUPS_WIDTH = 170


class PupilsScene(Scene):
    screen = "pupils"
    takes_files = True

    def __init__(self, context: Context, group: Group) -> None:
        super().__init__(context)
        self._group, self._grid, self._last = group, PlayerGrid(), ""
        self._chosen: set[str] = set()
        self._has_others = False

    def enter(self) -> None:
        groups = self.club.groups
        if not (group := groups.load(self._group.id)):
            self.close()
            return
        self.profile.up_to_date()
        self._group, members, memberships = group, groups.as_called(group), groups.memberships()
        others = {
            one.id: ", ".join(other.name for other in memberships.groups_of(one.id) if other != group)
            for one in members
        }
        self._grid = PlayerGrid(members, others)
        self._grid.show(self._last)
        self._chosen &= others.keys()
        self._has_others = any(one.name and one.id not in others for one in self.club.players.everyone())

    def bring(self, sources: list[Path | str]) -> None:
        self.go(to(AddClassScene, sources, self._group))

    def act(self, action: Action) -> None:
        self._grid.turn(SHOULDER_STEPS.get(action, 0))

    def build(self, view: View) -> None:
        tr, frame, group, pupils = self.tr, view.frame, self._group, self._grid.players
        caption, colour = self.unless_unsaved(f"{group.name} · {tr('group.count', n=len(pupils))}")
        body = page(view, tr("group.pupils"), self.close, caption, colour, True, _GROUPS_WIDTH + 12)
        corner = frame.area.cut_top(HEADER)[0].cut_right(theme.TOUCH, 12)[1].cut_right(_GROUPS_WIDTH)[0]
        self.link(
            view, "groups", corner.centred(h=theme.TOUCH), "group.title", entrances.GROUPS(group), "archive"
        )
        main, tools, body = action_row(frame, body, "tools")
        if pupils:
            self._grid.build(view, body, tr, self._toggle, self._chosen)
        else:
            empty_card(view, body, "people", tr("class.empty"), theme.CORAL)
        listed, others, rename, remove = tools.columns(4, frame.gap)
        self.link(view, "list", listed, "class.add", to(AddClassScene, [], group), "file")
        adding = to(AddMembersScene, group) if self._has_others else None
        self.link(view, "others", others, "group.add_players", adding, "people")
        chosen = [one for one in pupils if one.id in self._chosen]
        renaming = self._naming(chosen[0]) if len(chosen) == 1 else None
        self.link(view, "rename", rename, "players.rename", renaming, "pencil")
        removing = to(remove_pupils, group, chosen) if chosen else None
        self.link(view, "remove", remove, "operator.remove", removing, "minus", look=DANGER)
        main_button(view, main, tr("group.new_pupil"), partial(self.go, self._naming(None)), "plus")

    def _toggle(self, pupil: Player) -> None:
        self._chosen ^= {pupil.id}
        self._last = pupil.id

    def _naming(self, pupil: Player | None) -> Way:
        return to(LabelScene, "group.pupil_name", pupil.name if pupil else "", partial(self._name, pupil))

    def _name(self, pupil: Player | None, name: str) -> Way:
        if pupil:
            self.club.groups.rename_pupil(self._group, pupil, name)
        else:
            [pupil] = self.club.groups.enrol(self._group, [name], self.profile.own_settings)
        self._chosen, self._last = set(), pupil.id
        return Exit.BACK
