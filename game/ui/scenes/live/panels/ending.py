"""The podium of a room."""

from collections.abc import Callable

from game.i18n import Translator
from game.logic.live.standings import PODIUM, Top
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.faces import Face
from game.ui.panels.podium import Placed, podium
from game.ui.scenes.live.panels.reveal import top_five


def room_podium(
    view: View, box: Box, tr: Translator, top: Top, face_of: Callable[[int], Face], risen: float
) -> None:
    """Where ties put more than three on it, they stand in a list, so that none of them is left out."""
    if not 0 < len(top.rows) <= PODIUM or top.rows[-1].place > PODIUM:
        top_five(view, box.centred(720), tr, top, face_of)
        return
    placed = [Placed(row.place, face_of(row.who), tr("party.points", n=row.points)) for row in top.rows]
    podium(view, box, placed, risen)
