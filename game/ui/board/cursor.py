"""A board's control, and what is said of the square under its cursor."""

from collections.abc import Mapping
from functools import partial

import chess

from game import spoken
from game.i18n import translator
from game.ui.board.gestures import BoardControl, GestureReader
from game.ui.engine.control import CHOSEN
from game.ui.engine.layout import Area
from game.ui.engine.view import View


def board_control(
    view: View,
    area: Area,
    reader: GestureReader,
    pieces: Mapping[chess.Square, str] | None = None,
    chosen: chess.Square | None = None,
    key: str = "board",
) -> BoardControl:
    """`pieces` are those that the player may see. Without them, only the square is named."""
    control, at = view.control(key, area, BoardControl, partial(BoardControl, reader)), reader.cursor
    tr = translator(view.language)
    control.name = spoken.square(tr, at) if pieces is None else spoken.standing(tr, at, pieces.get(at))
    control.states = (CHOSEN,) if at == chosen else ()
    return control
