"""How the people in a duel or a party are told apart: a name, a picture and their seat's colour."""

from typing import NamedTuple

from game.i18n import Translator
from game.logic.duel.lineup import Entrant
from game.logic.players.player import AVATARS, Player
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.avatar import show_avatar

SEAT_COLOURS = (theme.CORAL, theme.BLUE, theme.GREEN, theme.VIOLET, theme.ACCENT, theme.PINK)


class Face(NamedTuple):
    """How one person is shown."""

    name: str
    avatar: str
    colour: str


def duel_face(tr: Translator, entrant: Entrant, seat: int) -> Face:
    """A duellist's face. A guest goes by the seat's colour."""
    key = f"duel.rival.{entrant.rival.name}" if entrant.rival else f"duel.seat.{seat}"
    name = entrant.player.name if entrant.player else tr(key)
    return Face(name, entrant.avatar, SEAT_COLOURS[seat])


def party_face(tr: Translator, member: Player | int, seat: int) -> Face:
    """A party member's face. A guest goes by number, as there are more seats than colours."""
    lap, at = divmod(seat, len(SEAT_COLOURS))
    if isinstance(member, int):
        return Face(tr("party.guest", n=member), AVATARS[(at + lap) % len(AVATARS)], SEAT_COLOURS[at])
    return Face(member.name, member.settings.avatar, SEAT_COLOURS[at])


def show_face(view: View, box: Box, face: Face) -> None:
    """The picture, and the name beside it."""
    picture, words = box.cut_left(box.h, 10)
    show_avatar(view, picture, face.avatar, face.colour)
    view.text(
        words, face.name, theme.FIGURE if box.h >= theme.TOUCH else theme.LARGE, bold=True, foreign=True
    )
