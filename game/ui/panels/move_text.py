"""Moves as running text, in figurine notation."""

from collections.abc import Sequence

from game.logic.moves import Ply
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.figurine import figurine, figurine_width

ROW = 44
_PAD = 6


def _label_width(view: View, ply: Ply, size: float) -> float:
    return view.text_width(ply.label, size) + 2


def _rows(view: View, width: float, plies: Sequence[Ply], size: float) -> list[list[Ply]]:
    rows: list[list[Ply]] = []
    left = 0.0
    for ply in plies:
        move, label = figurine_width(view, ply.san, size) + 2 * _PAD, _label_width(view, ply, size)
        if move + label * ply.white > left:
            rows.append([])
            left = width
        left -= move + label * (ply.white or not rows[-1])
        rows[-1].append(ply)
    return rows


def move_text(
    view: View, box: Box, plies: Sequence[Ply], size: float = theme.LARGE, lit: bool = False
) -> None:
    """As many rows as fit: the first ones, or the last ones if the last move is `lit`."""
    rows, count = _rows(view, box.w, plies, size), max(1, int(box.h // ROW))
    for row in rows[-count:] if lit else rows[:count]:
        rest, box = box.cut_top(min(ROW, box.h))
        for ply in row:
            if ply.white or ply is row[0]:
                label, rest = rest.cut_left(_label_width(view, ply, size))
                view.text(label, ply.label, size, theme.MUTED)
            cell, rest = rest.cut_left(figurine_width(view, ply.san, size) + 2 * _PAD)
            if is_lit := lit and ply is plies[-1]:
                view.card(cell.inset(0, 2), theme.VIOLET, 10)
            figurine(view, cell, ply.san, ply.white, size, theme.ON_ACCENT if is_lit else theme.TEXT)
