"""The kinds of mistake in a round, with advice on the commonest."""

from collections.abc import Sequence

from game.i18n import Translator
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View


def mistakes_card(view: View, box: Box, tr: Translator, kinds: Sequence[tuple[str, int]]) -> None:
    view.card(box)
    inner, rows = box.inset(18, 10), -(-len(kinds) // 2)
    counts, advice = inner.cut_top(min(inner.h - 52, 38 * rows), 4)
    for (kind, count), cell in zip(kinds, counts.grid(2, rows) if kinds else (), strict=False):
        figure, name = cell.cut_left(30, 8)
        view.text(figure, str(count), min(theme.LARGE, cell.h - 3), theme.BAD, bold=True, align="right")
        view.text(name, tr(f"mistake.{kind}"), 16)
    text = tr(f"advice.{kinds[0][0] if kinds else 'none'}")
    view.text(advice, text, colour=theme.ACCENT if kinds else theme.GOOD, wrap=True)
