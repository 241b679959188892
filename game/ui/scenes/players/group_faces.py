"""The faces of one group, among which a pupil finds her own."""

from functools import partial

from game.club.players.haunts import part_to_open
from game.config.bindings import SHOULDER_STEPS, Action
from game.logic.coach.groups import Group
from game.logic.players.player import Player
from game.ui import entrances
from game.ui.engine.view import View
from game.ui.panels.player_grid import PlayerGrid
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.page import page


def take_seat(scene: Scene, player: Player) -> None:
    """Go on as this player, where a task waits or where they left."""

    def switch() -> None:
        scene.context.session = scene.context.policy.switch(scene.session, player)
        scene.go(entrances.to_part(part_to_open(scene.club, scene.profile.player) or "journey"))

    scene.after_saving(switch)


class GroupFacesScene(Scene):
    screen = "group_faces"

    def __init__(self, context: Context, group: Group) -> None:
        super().__init__(context)
        self._group, self._grid = group, PlayerGrid(self.club.groups.as_called(group))

    def act(self, action: Action) -> None:
        self._grid.turn(SHOULDER_STEPS.get(action, 0))

    def build(self, view: View) -> None:
        body = page(view, self.tr("who.title"), self.close, self._group.name, foreign=True)
        self._grid.build(view, body, self.tr, partial(take_seat, self), ())
