"""Where the twelve pieces and the rest of the recall panel stand."""

from typing import NamedTuple

from game.logic.position import PIECE_LETTERS
from game.ui import theme
from game.ui.board.layout import round_layout
from game.ui.engine.layout import Box, Frame

_BESIDE_THE_BOARD = "KQkqRBrbNPnp"
TILE_PIECE_SHARE = 0.88


class RecallLayout(NamedTuple):
    title: Box
    figures: Box
    tiles: dict[str, Box]
    tools: Box
    main: Box


def recall_layout(frame: Frame) -> RecallLayout:
    layout = round_layout(frame)
    title, body, main = layout.header, layout.body, layout.actions
    if layout.broad:
        figures, title = title.cut_right(250, frame.gap)
        tools, main = main.columns((312, 412), frame.gap)
    else:
        figures, body = body.cut_top(68 if frame.compact else 82, frame.space)
        tools, body = body.cut_bottom(theme.TOUCH, frame.space)
    letters, columns = (_BESIDE_THE_BOARD, 4) if frame.wide else (PIECE_LETTERS, 6)
    rows = len(letters) // columns
    side = (body.w + frame.gap) / columns - frame.gap
    cells = body.centred(h=rows * (side + frame.gap) - frame.gap).grid(columns, rows, frame.gap)
    return RecallLayout(title, figures, dict(zip(letters, cells, strict=True)), tools, main)


def tile_piece_box(tile: Box) -> Box:
    return tile.square(round(min(tile.w, tile.h) * TILE_PIECE_SHARE))


def tile_piece_side(frame: Frame) -> int:
    return frame.length(tile_piece_box(recall_layout(frame).tiles["K"]).w)
