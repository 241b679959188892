"""How many of the room are done."""

from game.i18n import Translator
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View


def done_count(view: View, box: Box, tr: Translator, done: int, playing: int) -> None:
    """Figures only: the names of those who are still at it would single out the slow."""
    view.card(box)
    label, figure, bar = box.inset(view.frame.padding, 12).centred(h=min(300, box.w * 0.5)).rows((3, 8, 2), 6)
    view.text(label, tr("common.done"), min(theme.TITLE, label.h - 2), theme.MUTED, bold=True, align="centre")
    # The size suits the widest count, so that it does not jump.
    widest = view.text_width(tr("unit.of", part=playing, whole=playing), theme.HERO, bold=True)
    size = int(min(128, figure.h * 0.85, theme.HERO * figure.w * 0.95 / widest))
    view.text(figure, tr("unit.of", part=done, whole=playing), size, bold=True, align="centre")
    view.bar(bar.centred(h=28), done / max(1, playing), theme.GOOD)
