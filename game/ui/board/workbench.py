"""All that one player rebuilds a position with: board, palette, hand, undo and clear."""

from collections.abc import Callable
from functools import lru_cache, partial

import pygame

from game import spoken
from game.config.bindings import SHOULDER_STEPS, Action
from game.logic.commands import Clear, Command, Undo
from game.logic.position.typed import type_key, type_square
from game.logic.round.round_view import RoundView
from game.ui import theme
from game.ui.board.cursor import board_control
from game.ui.board.drawing import draw_board, draw_piece, piece_side
from game.ui.board.geometry import Geometry
from game.ui.board.gestures import Grip, TileControl
from game.ui.board.glide import light_square
from game.ui.board.hand import Hand, Mover
from game.ui.board.hints import draw_hints
from game.ui.board.palette import tile_boxes, tile_piece_box
from game.ui.board.pieces import piece_image, show_piece
from game.ui.board.report import BoardReport
from game.ui.engine import paint
from game.ui.engine.layout import Area, Box
from game.ui.engine.motion import ease_out, progress
from game.ui.engine.view import View
from game.ui.input.intents import Intent, Pointer, Touch
from game.ui.shell.context import Context
from game.ui.widgets.button import Look, button, raised

_LAND_MS = 140
_HINT_MS = 1200
_LIFTED = 1.2
"""The size of a dragged piece, in squares."""
_SHADOW_ALPHA = 80


@lru_cache(maxsize=12)
def _lifted(piece_set: str, letter: str, side: int) -> pygame.Surface:
    """A piece over its shadow, cut to what shows, since every pixel is painted on every frame of a drag."""
    piece = piece_image(piece_set, letter, side)
    shadow = piece.copy()
    shadow.fill((0, 0, 0, _SHADOW_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
    image = pygame.Surface((side + side // 20, side + side // 10), pygame.SRCALPHA)
    image.blit(pygame.transform.box_blur(shadow, max(1, side // 30)), (side // 20, side // 10))
    image.blit(piece, (0, 0))
    return image.subsurface(image.get_bounding_rect())


def draw_drags(view: View, geometry: Geometry, drags: list[Grip]) -> None:
    """The dragged pieces, each lifted over its shadow, and the squares where they would land."""
    for drag in drags:
        if (square := geometry.square_at(drag.position)) is not None:
            view.add(geometry.square_area(square), paint.panel, theme.ACCENT, 0, view.frame.length(5))
    side = piece_side(round(geometry.side * _LIFTED))
    for drag in drags:
        picture = (view.settings.piece_set, drag.letter, side)
        image = _lifted(*picture)
        (x, y), (left, top) = drag.position, image.get_offset()
        area = (x - side // 2 + left, y - side // 2 - side // 10 + top, *image.get_size())
        view.add(area, paint.image, _lifted, *picture)


class Workbench:
    """One player's board, palette and tools.

    A scene builds its parts into boxes of its own choice, and passes on `pulse`, `floating` and keys.
    """

    def __init__(
        self, context: Context, look: Callable[[], RoundView], send: Callable[[Command], None]
    ) -> None:
        """It draws the view that `look` gives, and changes the board only by what it may `send`."""
        self._context = context
        self._look, self._send = look, send
        self._moves_pieces = look().follows_moves
        self.hand = (Mover if self._moves_pieces else Hand)(context, look, send)
        self.typed = ""
        """The keys so far of a piece that is being typed."""
        self._report = BoardReport(look().board)
        self._held_before: str | None = None
        """The piece that was in hand before the first of those keys."""
        if context.on_stick and not self._moves_pieces:
            self.hand.letter = self.hand.offered[0]

    @property
    def hinting(self) -> bool:
        """Whether the palette is lit, as it is after a tap with no piece selected."""
        tapped = self.hand.empty_tap_at
        return tapped is not None and not self.hand.letter and self._context.now - tapped < _HINT_MS

    def pulse(self) -> object:
        return self._height(max(self.hand.landed.values(), default=None)), self.hinting

    def build_board(self, view: View, area: Area, rim: str = theme.RIM) -> None:
        hand, current = self.hand, self._look()
        hand.geometry = draw_board(view, area, rim, coordinates=current.rules.presentation.is_read or None)
        board_control(view, area, hand, current.board, hand.chosen)
        if hand.chosen is not None:
            light_square(view, hand.geometry, hand.chosen, theme.ACCENT)
        draw_hints(view, hand.geometry, current)
        lifted = {drag.square for drag in hand.drags}
        for square, letter in current.attempt:
            x, y, side, _ = hand.geometry.square_area(square)
            y -= round(side * 0.14 * self._height(hand.landed.get(square)))
            draw_piece(view, (x, y, side, side), letter, 70 if square in lifted else 255)

    def tell(self, view: View) -> None:
        """Have each change to the board and the hand spoken, and the whole board on request."""
        if self._context.voice.says_everything:
            self._report.tell(view, self._context.tr, self._look(), self.hand.letter, self.typed)

    def build_palette(self, view: View, box: Box, colour: str = theme.ACCENT) -> None:
        """Draw the tiles; `colour` is the chosen one's."""
        for letter, cell in tile_boxes(box, self.hand.offered, view.frame.gap).items():
            make = partial(TileControl, self.hand, letter)
            tile = view.control(f"tile.{letter}", view.frame.px(cell), TileControl, make)
            in_hand = self.hand.letter == letter
            tile.name = spoken.piece_names(self._context.tr)[letter]
            fill = colour if in_hand else theme.TILE_LIT if tile.pointed_at or self.hinting else theme.TILE
            if in_hand:
                view.card(cell.inset(-4), theme.TEXT, theme.RADIUS + 4)
            face = raised(view, cell, Look(fill, theme.ON_ACCENT), self.hand.holds_tile(letter), lit=False)
            show_piece(view, tile_piece_box(face), letter)

    def build_tools(self, view: View, undo: Box, clear: Box | None = None) -> None:
        current = self._look()
        tools = (
            ("undo", "undo", undo, self._undo if current.can_undo else None),
            ("remove", "trash", clear, None if self.hand.chosen is None else self.hand.erase)
            if self._moves_pieces
            else ("clear", "trash", clear, self._clear if current.board != dict(current.start) else None),
        )
        for name, icon, box, command in tools:
            if box:
                tool = button(view, name, box, "", command, icon=icon, tip=f"recall.{name}")
                tool.instant = True

    def floating(self, view: View) -> None:
        draw_drags(view, self.hand.geometry, self.hand.drags)

    def act(self, action: Action) -> None:
        if action in SHOULDER_STEPS:
            self.hand.cycle(SHOULDER_STEPS[action])
        elif action is Action.UNDO:
            self._undo()
        elif action is Action.ERASE:
            self.hand.erase()

    def notice(self, intent: Intent) -> None:
        """Drop a half-typed piece when a tap or a click ends."""
        if isinstance(intent, Pointer) and intent.touch is Touch.RELEASE:
            self.typed = ""

    def type_text(self, text: str) -> None:
        for key in text:
            pending = self.typed
            self.typed, placed = type_key(pending, key)
            if placed:
                self.hand.put(*placed)
                continue
            if len(self.typed) == 1 and not self._moves_pieces:
                self._held_before = self.hand.letter
                self.hand.pick(self.typed)
            elif self._moves_pieces or self._context.voice.says_everything:
                self._type_square(pending, key)

    def _type_square(self, pending: str, key: str) -> None:
        file, square = type_square(pending, key)
        # `type_key` reads a file as the end of `Ke`, whatever came before it.
        self.typed = self.typed if self.typed and self.typed[0] in self.hand.offered else file
        if square is not None and self._moves_pieces:
            self.hand.tap(square)
        elif square is not None:
            self.hand.cursor = square
            if pending == "b":  # a file after all, and no bishop
                self.hand.letter = self._held_before

    def _height(self, landed_at: int | None) -> float:
        """How far a piece has yet to fall, from 1 to 0."""
        if landed_at is None or self._context.settings.reduced_motion:
            return 0.0
        return 1 - ease_out(progress(self._context.now, landed_at, _LAND_MS))

    def _undo(self) -> None:
        self._send(Undo())

    def _clear(self) -> None:
        self._send(Clear())
