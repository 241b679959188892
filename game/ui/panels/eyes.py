"""The controls for the text size and the high-contrast look."""

from collections.abc import Callable

from game.i18n import Translator
from game.logic.players.player import TEXT_SIZES
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.widgets.badges import with_emblem
from game.ui.widgets.button import choice_row, switch

_HEADING = 56
SIZE_HEIGHT = _HEADING + theme.TOUCH + 2


def text_size_choice(
    view: View, box: Box, tr: Translator, change: Callable[[int], object], size: float = theme.BODY
) -> None:
    heading, row = box.cut_top(_HEADING)
    title, chosen = tr("eyes.text_size"), str(view.settings.text_size)
    words = with_emblem(view, heading.cut_top(_HEADING - 8)[0], "expand", theme.VIOLET)
    view.text(words.inset(2, 0), title, size, bold=True, spoken="")
    sizes = [(str(each), tr("unit.percent", n=each)) for each in TEXT_SIZES]
    choice_row(view, "text_size", row, sizes, chosen, lambda each: change(int(each)), title, size)


def contrast_switch(
    view: View, box: Box, tr: Translator, change: Callable[[bool], object], size: float = theme.BODY
) -> None:
    row = with_emblem(view, box, "eye", theme.BLUE).inset(-14, 0)
    switch(view, "high_contrast", row, tr("eyes.contrast"), view.settings.high_contrast, change, size)
