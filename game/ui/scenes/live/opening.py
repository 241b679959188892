"""The way into a room: whose it is, and why it could not be opened."""

from functools import partial

from game.club.live.room import Room
from game.live.host import Host, HostError
from game.logic.coach.groups import Group
from game.logic.message import Message
from game.ui import entrances, theme
from game.ui.engine.loop import wake_up
from game.ui.engine.view import View
from game.ui.exits import Exit, Step, Way, to
from game.ui.scenes.live.lobby import LobbyScene
from game.ui.shell.context import Context
from game.ui.shell.pick import PickScene
from game.ui.shell.scene import Scene
from game.ui.widgets.button import main_button
from game.ui.widgets.page import empty_card


def choose_group(context: Context) -> Way:
    """A room for the family and its guests. Where there are groups, it first asks whose it is."""
    groups = context.club.groups.active()
    return to(WhoseRoomScene, groups) if groups else to(open_room, None)


def open_room(context: Context, group: Group | None) -> Scene | Way:
    if not context.policy.has_rooms:
        return Step(lambda: None)
    context.close_room()
    try:
        context.host = Host(Room(context.club, group), *context.policy.listen_on, wake=wake_up)
    except HostError as error:
        return NoRoomScene(context, group, error.cause)
    return LobbyScene(context)


class WhoseRoomScene(PickScene):
    screen = "live_group"

    def __init__(self, context: Context, groups: list[Group]) -> None:
        names = [*(group.name for group in groups), context.tr("live.no_group")]
        super().__init__(context, context.tr("who.title"), names, 0, lambda _: None)
        self._ways = [*map(entrances.GO_LIVE, groups), to(open_room, None)]

    def pick(self, index: int) -> None:
        self.go((Exit.BACK, self._ways[index]))


class NoRoomScene(Scene):
    screen = "live_error"

    def __init__(self, context: Context, group: Group | None, cause: Message) -> None:
        super().__init__(context)
        self._group, self._cause = group, cause

    def build(self, view: View) -> None:
        tr = self.tr
        main, _, body = self.page(view, tr("live.no_room"), tr("mode.live"))
        empty_card(view, body, "globe", tr(self._cause), theme.CORAL)
        again = partial(self.go, (Exit.BACK, to(open_room, self._group)))
        main_button(view, main, tr("result.retry"), again, "retry")
