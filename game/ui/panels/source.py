"""The side to move, the source and the author's comment, for a position from a game or a file."""

from game.i18n import Translator
from game.logic.challenge import Challenge
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.scene import Scene
from game.ui.widgets.button import CARD, blank_button
from game.ui.widgets.dialog import Dialog

_ROOM_FOR_FIGURES = 150


def side_to_move(tr: Translator, challenge: Challenge) -> str:
    return tr("source.black" if " b " in challenge.fen else "source.white")


def source_lines(view: View, scene: Scene, body: Box, challenge: Challenge, broad: bool) -> Box:
    """Draws at the top of `body`, and returns what is left. A tap on a comment shows the whole of it."""
    if not challenge.source:
        return body
    tr, side = scene.tr, side_to_move(scene.tr, challenge)
    origin = tr(challenge.origin) if challenge.origin else ""
    heading = tr("source.with_side", side=side, source=origin) if origin else side
    if not challenge.comment:
        line, body = body.cut_top(22 if broad else 40, 6)
        view.text(line, heading, theme.BODY, theme.MUTED, wrap=True, foreign=True)
        return body
    box, body = body.cut_top(max(theme.TOUCH, body.h - _ROOM_FOR_FIGURES), view.frame.gap)
    whole = Dialog(side, f"{challenge.comment}\n{origin}", tr("common.ok"))
    blank_button(view, "comment", box, lambda: scene.ask(whole), CARD)
    line, words = box.inset(14, 7).centred(h=max(42, box.h - 22)).cut_top(20, 4)
    view.text(line, heading, theme.BODY, theme.MUTED, foreign=True)
    view.text(words, challenge.comment, theme.BODY, wrap=True, top=True, foreign=True)
    return body
