"""A player in a list."""

from collections.abc import Sequence

from game.i18n import Translator
from game.logic.coach.groups import Group
from game.logic.players.player import Player
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.avatar import show_avatar
from game.ui.widgets.badges import emblem
from game.ui.widgets.scroller import list_card

PLAYER_ROW = 92


def shown_name(tr: Translator, player: Player) -> str:
    return player.name or tr("players.unnamed")


def player_row(
    view: View, box: Box, tr: Translator, player: Player, chosen: bool, groups: Sequence[Group] = ()
) -> None:
    list_card(view, box, chosen)
    picture, rest = box.inset(16, 6).cut_left(64, 16)
    show_avatar(view, picture, player.settings.avatar)
    if chosen:
        emblem(view, picture.square().cut_right(26)[0].cut_bottom(26)[0].moved(6, 2), "check", theme.ACCENT)
    rating, rest = rest.cut_right(110, 8)
    view.figure(rating.moved(-6, 0), tr("result.rating"), str(round(player.rating.value)), align="right")
    _name_over(view, rest, shown_name(tr, player), ", ".join(group.name for group in groups))


def group_row(view: View, box: Box, tr: Translator, group: Group, size: int) -> None:
    """A group among the players, which leads to its faces."""
    list_card(view, box, False)
    picture, rest = box.inset(16, 6).cut_left(64, 16)
    emblem(view, picture, "people", theme.TILE)
    arrow, rest = rest.cut_right(32, 8)
    view.icon(arrow, "right", theme.MUTED)
    _name_over(view, rest, group.name, tr("group.count", n=size))


def _name_over(view: View, box: Box, name: str, note: str) -> None:
    if note:
        box, below = box.centred(h=60).cut_top(36)
        view.text(below, note, colour=theme.MUTED, foreign=True)
    view.text(box, name, theme.FIGURE, bold=True, foreign=True)
