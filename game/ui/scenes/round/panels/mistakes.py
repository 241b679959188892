"""The kinds of mistake in a round."""

from collections.abc import Sequence

from game.i18n import Translator
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View


def mistake_list(view: View, box: Box, tr: Translator, kinds: Sequence[tuple[str, int]]) -> None:
    if not kinds:
        view.icon(box.square(72), "check", theme.GOOD)
        return
    columns = 1 if len(kinds) * 32 <= box.h else 2
    size = theme.LARGE if columns == 1 else theme.BODY
    rows = -(-len(kinds) // columns)
    for (kind, count), cell in zip(kinds, box.centred(h=46 * rows).grid(columns, rows), strict=False):
        figure, name = cell.cut_left(size + 4, 6)
        view.text(figure, str(count), size, theme.BAD, bold=True, align="right")
        view.text(name, tr(f"mistake.{kind}"), size, wrap=True)
