"""Puts players who are here already into a group, any number at once."""

from functools import partial

from game.config.bindings import SHOULDER_STEPS, Action
from game.logic.coach.groups import Group
from game.logic.players.player import Player
from game.ui import theme
from game.ui.engine.view import View
from game.ui.panels.player_grid import PlayerGrid, group_stepper
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.button import button, main_button, switch


class AddMembersScene(Scene):
    screen = "add_members"

    def __init__(self, context: Context, group: Group) -> None:
        super().__init__(context)
        groups = self.club.groups
        self._group, self._memberships = group, groups.memberships()
        members = {player.id for player in groups.members(group.id)}
        offers = (
            (source, [player for player in players if player.id not in members])
            for source, players in groups.circles(archived=True)
        )
        self._offers = [(source, PlayerGrid(players)) for source, players in offers if players]
        self._offers = self._offers or [(None, PlayerGrid())]
        self._at, self._keep_family = 0, True
        self._chosen: set[str] = set()

    def act(self, action: Action) -> None:
        self._step(SHOULDER_STEPS.get(action, 0))

    def build(self, view: View) -> None:
        tr, frame, (source, grid) = self.tr, view.frame, self._offers[self._at]
        caption, count = self._group.name, len(self._chosen)
        main, tools, body = self.page(view, tr("group.add_players"), caption, foreign=True, others="tools")
        if len(self._offers) > 1 or source:
            row, body = body.cut_top(theme.TOUCH, frame.gap)
            group_stepper(view, row.centred(480), tr, source, self._step)
        grid.build(view, body, tr, self._toggle, self._chosen)
        everybody, keep = tools.columns((1, 2), frame.gap)
        button(view, "all", everybody, tr("party.everybody"), partial(self._toggle_all, grid), icon="check")
        if any(map(self._memberships.is_family, self._chosen)):
            change = partial(setattr, self, "_keep_family")
            switch(view, "keep", keep, tr("group.keep_family"), self._keep_family, change)
        main_button(view, main, tr("roster.add", n=count), self._add if count else None)

    def _step(self, step: int) -> None:
        self._at = (self._at + step) % len(self._offers)

    def _toggle(self, player: Player) -> None:
        self._chosen ^= {player.id}

    def _toggle_all(self, grid: PlayerGrid) -> None:
        shown = {player.id for player in grid.players}
        self._chosen = self._chosen - shown if shown <= self._chosen else self._chosen | shown

    def _add(self) -> None:
        self.club.worker.run(partial(self.club.groups.add, self._group.id, self._chosen, self._keep_family))
        self.close()
