"""Where the pieces on offer and the rest of the recall panel stand."""

import math
from typing import NamedTuple

from game.logic.position.fen import PIECE_LETTERS
from game.ui import theme
from game.ui.board.layout import round_layout
from game.ui.engine.layout import Box, Frame

_IN_FOUR_COLUMNS = "KQkqRBrbNPnp"
_LARGEST_TILE = 176
_PIECE_SHARE = 0.86
_PLATE = 48


class RecallLayout(NamedTuple):
    """The boxes of the recall panel."""

    header: Box
    title: Box | None
    """A row of its own under the header, where there is room for one."""
    placed: Box
    palette: Box
    tools: Box
    main: Box
    figures: Box | None = None
    """On the Journey: for the player's figure, and the magpie if she is there."""


def recall_layout(frame: Frame) -> RecallLayout:
    layout = round_layout(frame)
    title, body = None, layout.body
    if layout.aside:
        count = layout.aside.cut_top(36)[0]
    else:
        if frame.wide and not frame.compact:
            title, body = body.cut_top(52)
            title = title.moved(0, -10)
        count, body = body.cut_top(36, frame.gap)
    tools, main = layout.actions.cut_left(max(2 * theme.TOUCH + frame.gap, layout.actions.w * 0.4), frame.gap)
    return RecallLayout(layout.header, title, count, body, tools, main)


def journey_layout(frame: Frame, tiles: int, figures: int) -> RecallLayout:
    """The recall panel in a world's scenery. The figures get the room that the tiles and Peek can spare."""
    layout, plain = round_layout(frame), recall_layout(frame)._replace(title=None)
    if layout.aside:
        count, room = layout.aside.cut_top(_PLATE, frame.gap)
        room = room.cut_bottom(theme.TOUCH, frame.gap)[1]
        return plain._replace(placed=count, figures=room.centred(h=min(180, room.w / figures)))
    if layout.broad:
        column, body = layout.body.cut_left(190 if figures == 1 else 290, frame.gap)
        count, room = column.centred(h=column.w / figures + _PLATE + 8).cut_bottom(_PLATE, 8)
        return plain._replace(placed=count, palette=body, figures=room)
    columns = 4 if frame.wide else 6
    needed = math.ceil(tiles / columns) * layout.body.w / columns + theme.TOUCH + 2 * frame.gap
    if frame.wide and figures > 1 and (spare := layout.body.h - needed - _PLATE - 8) >= 130:
        room, body = layout.body.cut_top(min(spare, 170), 8)
        count, body = body.cut_top(_PLATE, frame.gap)
        return plain._replace(placed=count, palette=body, figures=room.centred(room.h * figures + 24))
    side = max(72, min(layout.body.h - needed, 170, (layout.body.w - 200) / figures))
    row, body = layout.body.cut_top(side, frame.gap)
    room, count = row.cut_left(side * figures, 8)
    return plain._replace(placed=count.centred(h=_PLATE), palette=body, figures=room)


def tile_boxes(box: Box, letters: str, gap: float) -> dict[str, Box]:
    """Square tiles, as large as the box allows. A short last row is centred."""

    def side_with(columns: int) -> float:
        rows = math.ceil(len(letters) / columns)
        return min(_LARGEST_TILE, (box.w + gap) / columns - gap, (box.h + gap) / rows - gap)

    whole_set = len(letters) == len(PIECE_LETTERS)
    if whole_set:
        # A row for each colour is worth slightly smaller tiles.
        columns = max((12, 6, 4, 2), key=lambda count: side_with(count) * (1.2 if count == 6 else 1))
    else:
        columns = max(range(len(letters), 0, -1), key=side_with)
    side, rows = side_with(columns), math.ceil(len(letters) / columns)
    if whole_set and columns != 6:
        letters = {4: _IN_FOUR_COLUMNS, 2: "KkQqRrBbNnPp"}.get(columns, letters)
    per_row = math.ceil(len(letters) / rows)
    tiles: dict[str, Box] = {}
    for index, row in enumerate(box.centred(h=rows * (side + gap) - gap).rows(rows, gap)):
        some = letters[index * per_row : (index + 1) * per_row]
        cells = row.centred(len(some) * (side + gap) - gap).columns(len(some), gap)
        tiles.update(zip(some, cells, strict=True))
    return tiles


def tile_piece_box(tile: Box) -> Box:
    return tile.square(round(min(tile.w, tile.h) * _PIECE_SHARE))


def tile_piece_side(frame: Frame, palette: Box) -> int:
    """The side of a tile's piece in pixels, when all twelve are offered."""
    tile = tile_boxes(palette, PIECE_LETTERS, frame.gap)["K"]
    return frame.length(tile_piece_box(tile._replace(h=tile.h - theme.LIP)).w)
