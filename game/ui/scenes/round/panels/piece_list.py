"""A position in words."""

import chess

from game.i18n import Translator
from game.logic.position.fen import Placement
from game.logic.position.piece_list import piece_list
from game.ui import theme
from game.ui.engine import paint
from game.ui.engine.layout import Box
from game.ui.engine.view import View

_SIDES = {
    chess.WHITE: ("piece.white", theme.TILE_LIT, theme.TRACK, theme.ON_ACCENT, theme.ON_ACCENT),
    chess.BLACK: ("piece.black", theme.CARD, theme.MUTED, theme.TEXT, theme.ACCENT),
}
"""Each side's title, and the colours of its card, its title, its pieces and their squares."""


def piece_list_card(view: View, box: Box, tr: Translator, placement: Placement) -> None:
    view.add(view.frame.px(box.inset(-theme.RIM_WIDTH - 1)), paint.backdrop)
    for colour, half in zip(chess.COLORS, box.rows(2, view.frame.gap), strict=True):
        title, fill, muted, ink, figures = _SIDES[colour]
        view.card(half, fill)
        rows = piece_list(placement, colour)
        lines = half.inset(24, 10).centred(h=62 * (len(rows) + 1)).rows(len(rows) + 1)
        size = min(34, round(lines[0].h * 0.7))
        view.text(lines[0], tr(title), min(size, 20), muted, bold=True)
        for (name, squares), line in zip(rows, lines[1:], strict=True):
            kind, places = line.cut_left(line.w * 0.36, 10)
            view.text(kind, tr(name), size, ink)
            view.text(places, "  ".join(squares), size, figures, bold=True)
