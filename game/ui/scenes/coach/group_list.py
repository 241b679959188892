"""All groups, the archived ones too: make, rename, archive and delete them."""

from collections import Counter
from functools import partial

from game.logic.coach.groups import Group
from game.ui import entrances, theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import Exit, Way, to
from game.ui.scenes.coach.group_loss import delete_group
from game.ui.scenes.coach.group_name import LabelScene, new_group
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.badges import emblem
from game.ui.widgets.button import DANGER, button, main_button
from game.ui.widgets.page import empty_card
from game.ui.widgets.scroller import ListState, list_card, pick_list

_ROW = 84


class GroupsScene(Scene):
    screen = "groups"

    def __init__(self, context: Context, chosen: Group | None = None) -> None:
        super().__init__(context)
        self._chosen = chosen.id if chosen else ""

    def enter(self) -> None:
        self.profile.up_to_date()
        memberships = self.club.groups.memberships()
        self._groups = sorted(memberships.groups, key=lambda group: group.archived)
        self._sizes = Counter(group for own in memberships.roles.values() for group in own)
        at = next((at for at, group in enumerate(self._groups) if group.id == self._chosen), 0)
        self._list = ListState(at)
        self._choose(at)

    def build(self, view: View) -> None:
        tr, frame = self.tr, view.frame
        main, tools, body = self.page(view, tr("group.title"), *self.unless_unsaved(""), others="tools")
        main_button(view, main, tr("group.new"), partial(self.go, to(new_group, self._fill)), "plus")
        group = next((group for group in self._groups if group.id == self._chosen), None)
        if not group:
            empty_card(view, body, "people", tr("group.none"), theme.CORAL)
            return
        for index, row in pick_list(view, body, self._list, len(self._groups), _ROW, self._choose):
            self._build_row(view, row, self._groups[index])
        pupils, rename, archive, delete = tools.columns(4, frame.gap)
        self.link(view, "pupils", pupils, "group.pupils", entrances.PUPILS(group), "people")
        renaming = to(LabelScene, "group.name", group.name, partial(self._rename, group))
        self.link(view, "rename", rename, "players.rename", renaming, "pencil")
        words, icon = ("group.bring_back", "undo") if group.archived else ("group.archive", "archive")
        button(view, "archive", archive, tr(words), partial(self._archive, group), icon=icon)
        self.link(view, "delete", delete, "players.delete", to(delete_group, group), "trash", look=DANGER)

    def _build_row(self, view: View, box: Box, group: Group) -> None:
        list_card(view, box, group.id == self._chosen)
        picture, rest = box.inset(16, 6).cut_left(56, 16)
        emblem(view, picture, *(("archive", theme.MUTED) if group.archived else ("people", theme.CORAL)))
        name, line = rest.centred(h=60).cut_top(36)
        ink, size = (
            theme.MUTED if group.archived else theme.TEXT,
            self.tr("group.count", n=self._sizes[group.id]),
        )
        view.text(name, group.name, theme.FIGURE, ink, bold=True, foreign=True)
        view.text(
            line, f"{self.tr('group.archived')} · {size}" if group.archived else size, colour=theme.MUTED
        )

    def _choose(self, index: int) -> None:
        self._chosen = self._groups[index].id if self._groups else ""

    def _fill(self, group: Group) -> Way:
        self._chosen = group.id
        return entrances.PUPILS(group)

    def _rename(self, group: Group, name: str) -> Way:
        self.club.groups.rename(group, name)
        return Exit.BACK

    def _archive(self, group: Group) -> None:
        self.off_frame(
            partial(self.club.groups.archive, group.id, not group.archived), lambda _: self.enter()
        )
