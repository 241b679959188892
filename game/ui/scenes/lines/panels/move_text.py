"""Moves as one row of text, in figurine notation."""

from collections.abc import Sequence

from game.logic.position.moves import Ply
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.figurine import figurine, figurine_width

_SIZE, _SPACE = 20, 12


def move_text(view: View, box: Box, plies: Sequence[Ply], bright: int) -> None:
    """As many of the first moves as fit. Those after the first `bright` are dimmed."""
    for index, ply in enumerate(plies):
        label = view.text_width(ply.label, _SIZE) if ply.white or ply is plies[0] else 0
        move = figurine_width(view, ply.san, _SIZE) + _SPACE
        if label + move > box.w:
            return
        number, box = box.cut_left(label)
        if label:
            view.text(number, ply.label, _SIZE, theme.MUTED)
        cell, box = box.cut_left(move, 0 if ply.white else _SPACE / 2)
        figurine(view, cell, ply.san, ply.white, _SIZE, theme.TEXT if index < bright else theme.DISABLED)
