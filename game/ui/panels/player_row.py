"""A player in a list."""

from game.i18n import Translator
from game.logic.player import Player
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.widgets.scroller import list_card

PLAYER_ROW = 76


def shown_name(tr: Translator, player: Player) -> str:
    return player.name or tr("players.unnamed")


def player_row(view: View, box: Box, tr: Translator, player: Player, chosen: bool) -> None:
    list_card(view, box, chosen)
    mark, rest = box.inset(20, 6).cut_left(30, 16)
    rating, name = rest.cut_right(120, 12)
    view.icon(mark, "check" if chosen else "person", theme.ACCENT if chosen else theme.MUTED)
    view.text(name, shown_name(tr, player), theme.LARGE, bold=True, foreign=True)
    view.figure(rating, tr("result.rating"), str(round(player.rating.value)), size=theme.LARGE, align="right")
