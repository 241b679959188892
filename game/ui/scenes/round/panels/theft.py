"""The magpie's theft: she hides the board in a flurry of feathers, and carries her loot to the palette.

Her way and her feathers are the same for every position, so they give no square away. The board is hidden
for so long that what has gone cannot be seen as motion.
"""

import math
from collections.abc import Callable, Mapping

from game.logic.round.round_view import RoundView
from game.ui import theme
from game.ui.board.drawing import draw_board
from game.ui.board.palette import tile_piece_box
from game.ui.board.pieces import show_piece
from game.ui.engine import paint
from game.ui.engine.layout import Area, Box
from game.ui.engine.motion import ease_out, progress
from game.ui.engine.view import View
from game.ui.panels.magpie import show_magpie
from game.ui.shell.context import Context
from game.ui.widgets.pointing import Spot, along, around, middle

_DIVE_MS, _GRAB_MS, _FLIGHT_MS, _DROP_MS = 550, 650, 700, 300
THEFT_MS = _DIVE_MS + _GRAB_MS + _FLIGHT_MS + _DROP_MS
_FLAP_MS, _FEATHERS = 130, 14
_IN_A_ROW = 6
_GOLDEN_ANGLE = 2.4


class Theft:
    """Plays at the start of a recall from which pieces were stolen."""

    def __init__(self, context: Context, look: Callable[[], RoundView]) -> None:
        self._context, self._look = context, look
        self._board = self._perch = Box(0, 0, 0, 0)
        self._tiles: Mapping[str, Box] = {}
        self._end = look().phase_started + THEFT_MS if look().stolen else None

    @property
    def ends_at(self) -> int | None:
        """None once it is over."""
        return self._end if self._end and self._context.now < self._end else None

    def build(self, view: View, board: Area, tiles: Mapping[str, Box], perch: Box) -> None:
        """Call after the board and the palette are built: it covers them, and takes no piece unseen."""
        if not self.ends_at:
            return
        self._board, self._tiles, self._perch = view.frame.units(board), tiles, perch
        view.controls.clear()
        draw_board(view, board)
        view.add(board, paint.panel, theme.CARD, board[2] // 56, 0)
        for tile in tiles.values():
            view.card(tile, theme.CARD, theme.RADIUS)

    def floating(self, view: View) -> None:
        if not self.ends_at:
            return
        # Without motion, it is one picture: she hovers with her loot.
        still = view.settings.reduced_motion
        at = _DIVE_MS + _GRAB_MS if still else self._context.now - self._look().phase_started
        self._draw_feathers(view, at)
        spot, side = self._way(at), min(self._board.w * 0.42, 300)
        landed = at >= THEFT_MS - _DROP_MS
        self._draw_loot(view, (spot[0], spot[1] + side * 0.42), side * 0.36, at)
        if landed:
            show_magpie(view, self._perch)
        else:
            wings = "wings-down" if at // _FLAP_MS % 2 else "wings-up"
            show_magpie(view, around(spot, side), wings, mirrored=at >= _DIVE_MS + _GRAB_MS / 2)

    def _way(self, at: int) -> Spot:
        """From her perch to the middle of the board, round in a loop there, and back."""
        perch, (x, y) = middle(self._perch), middle(self._board)
        if at < _DIVE_MS:
            return along(perch, (x, y), ease_out(at / _DIVE_MS))
        turn, radius = math.tau * progress(at, _DIVE_MS, _GRAB_MS), self._board.w * 0.07
        loop = x - 2 * radius * math.sin(turn), y + radius * (1 - math.cos(turn))
        return along(loop, perch, progress(at, _DIVE_MS + _GRAB_MS, _FLIGHT_MS) ** 2)

    def _draw_loot(self, view: View, claws: Spot, side: float, at: int) -> None:
        """Each piece hangs from her claws on its tile's colour, and then drops into the palette."""
        dropped = ease_out(progress(at, THEFT_MS - _DROP_MS, _DROP_MS))
        loot = self._look().palette
        side = side if len(loot) <= 3 else side * 0.62
        for index, letter in enumerate(loot):
            if at >= _DIVE_MS + _GRAB_MS * index / len(loot):
                row, column = divmod(index, _IN_A_ROW)
                across = column - (min(_IN_A_ROW, len(loot) - row * _IN_A_ROW) - 1) / 2
                hanging = claws[0] + across * side * 0.9, claws[1] + row * side * 0.7
                spot = along(hanging, middle(self._tiles[letter]), dropped)
                disc = view.disc(around(spot, side), theme.TILE)
                show_piece(view, tile_piece_box(disc), letter)

    def _draw_feathers(self, view: View, at: int) -> None:
        board, spread = self._board, ease_out(progress(at, 0, THEFT_MS))
        x, y = middle(board)
        for index in range(_FEATHERS):
            angle = index * _GOLDEN_ANGLE + spread
            reach = board.w * (0.22 + 0.2 * index / _FEATHERS) * (0.5 + spread / 2)
            spot = x + reach * math.cos(angle), y + reach * math.sin(angle)
            show_magpie(view, around(spot, board.w * 0.09), "feather", mirrored=bool(index % 2))
