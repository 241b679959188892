"""The side to move, the source and the author's comment, for a position from a game or a file."""

from game.i18n import Translator
from game.logic.round.challenge import Challenge
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.shell.scene import Scene
from game.ui.widgets.button import WELL, blank_button
from game.ui.widgets.dialog import Dialog


def side_to_move(tr: Translator, challenge: Challenge) -> str:
    return tr("source.black" if " b " in challenge.first_fen else "source.white")


def source_lines(view: View, scene: Scene, box: Box, challenge: Challenge) -> None:
    """Draw a position's side to move, source and comment. A tap on a comment shows the whole of it."""
    tr, side = scene.tr, side_to_move(scene.tr, challenge)
    origin = tr(challenge.origin) if challenge.origin else ""
    heading = tr("source.with_side", side=side, source=origin) if origin else side
    if not challenge.comment:
        if view.text_width(heading, theme.BODY) > box.w >= view.text_width(origin, theme.BODY):
            heading = f"{side}\n{origin}"
        view.text(box, heading, theme.BODY, theme.MUTED, wrap=True, foreign=True)
        return
    whole = Dialog(side, f"{challenge.comment}\n{origin}", tr("common.ok"))
    face = blank_button(view, "comment", box, lambda: scene.ask(whole), WELL).face
    margin, gap = (12, 8) if box.h > 2 * theme.TOUCH else (6, 2)
    line, words = face.inset(12, margin).cut_top(20, gap)
    view.text(line, heading, theme.BODY, theme.MUTED, foreign=True)
    view.text(words, challenge.comment, theme.BODY, wrap=True, top=True, foreign=True)
