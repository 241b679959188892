"""The podium of a room."""

from collections.abc import Callable

from game.i18n import Translator
from game.logic.live.standings import PODIUM, Top
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.faces import Face
from game.ui.panels.podium import Placed, podium
from game.ui.scenes.live.panels.reveal import top_five


def room_podium(
    view: View, box: Box, tr: Translator, top: Top, face_of: Callable[[int], Face], risen: float
) -> None:
    # A place is lower than the third only when those above it have left.
    rows = [row for row in top.rows if row.place <= PODIUM]
    if not rows:
        top_five(view, box.centred(720, 520), tr, top, face_of)
        return
    if top.more and len(rows) == len(top.rows):
        more, box = box.centred(h=664).cut_bottom(36, 8)
        view.text(more, tr("live.more", n=top.more), theme.FIGURE, theme.MUTED, align="centre")
    is_narrow = box.w < 170 * len(rows)
    scores = [str(row.points) if is_narrow else tr("party.points", n=row.points) for row in rows]
    placed = [Placed(row.place, face_of(row.who), score) for row, score in zip(rows, scores, strict=True)]
    podium(view, box, placed, risen)
