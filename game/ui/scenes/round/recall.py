"""Recall: rebuild the position."""

from functools import partial

from game.config.bindings import Action
from game.logic.challenge import Presentation
from game.logic.message import clock_time
from game.logic.position import PIECE_LETTERS
from game.logic.typed import type_key
from game.ui import theme
from game.ui.board.drawing import draw_board, draw_piece
from game.ui.board.hand import BoardControl, Hand, TileControl
from game.ui.board.layout import round_layout
from game.ui.board.palette import recall_layout, tile_piece_box
from game.ui.board.pieces import show_piece
from game.ui.engine import paint
from game.ui.engine.layout import Area, Box
from game.ui.engine.view import View
from game.ui.exits import Exit, Screen
from game.ui.input.intents import Intent, Pointer, TextEdit, Touch
from game.ui.scenes.round.base import PlayingScene
from game.ui.widgets.button import button, main_button
from game.ui.widgets.page import close_button

_SETTLE_MS = 140
_HINT_MS = 1200


class RecallScene(PlayingScene):
    screen = Screen.RECALL

    def enter(self) -> None:
        self._hand = Hand(self.context, self.round)
        self._typed = ""
        if self.context.on_stick:
            self._hand.letter = PIECE_LETTERS[0]
        self.context.audio.play("hide")

    @property
    def typing(self) -> bool:
        return bool(self._typed)

    def pulse(self) -> object:
        return self._elapsed_ms() // 1000, self._settled(), self._hinting()

    def build(self, view: View) -> None:
        tr, shared, layout = self.tr, round_layout(view.frame), recall_layout(view.frame)
        self._build_board(view, shared.board)
        hint = (
            tr("recall.typed", keys=self._typed)
            if self._typed
            else tr("recall.hint_stick" if self.context.on_stick else "recall.hint")
        )
        colour = theme.ACCENT if self._typed or self._hinting() else theme.MUTED
        self.draw_heading(view, layout.title, tr("recall.title"), hint, colour)
        self._build_figures(view, layout.figures, on_card=not shared.broad)
        for letter in PIECE_LETTERS:
            self._build_tile(view, layout.tiles[letter], letter)
        undo, clear = layout.tools.columns(2, view.frame.gap)
        button(
            view, "undo", undo, tr("recall.undo"), self._undo if self.round.can_undo else None, icon="undo"
        )
        button(
            view,
            "clear",
            clear,
            tr("recall.clear"),
            self._clear if self.round.attempt else None,
            icon="trash",
        )
        for key in ("undo", "clear"):
            view.controls[key].instant = True
        main_button(view, layout.main, tr("recall.submit"), self._submit)
        close_button(view, shared.close, self.close)
        view.first_focus = "board"

    def floating(self, view: View) -> None:
        if drag := self._hand.drag:
            geometry = self._hand.geometry
            if (square := geometry.square_at(drag.position)) is not None:
                view.add(geometry.square_area(square), paint.panel, theme.ACCENT, 0, view.frame.length(5))
            side = geometry.side
            draw_piece(
                view, (drag.position[0] - side // 2, drag.position[1] - side // 2, side, side), drag.letter
            )

    def back(self) -> None:
        if self._typed:
            self._typed = ""
        else:
            super().back()

    def intercept(self, intent: Intent) -> bool:
        if isinstance(intent, Pointer) and intent.touch is Touch.RELEASE:
            self._typed = ""
        return False

    def act(self, action: Action) -> None:
        if action in (Action.NEXT_PIECE, Action.PREVIOUS_PIECE):
            self._hand.cycle(1 if action is Action.NEXT_PIECE else -1)
        elif action is Action.UNDO:
            self._undo()
        elif action is Action.ERASE:
            self._hand.put(self._hand.cursor, "")

    def type_text(self, text: str) -> None:
        for key in text:
            self._typed, placed = type_key(self._typed, key)
            if placed:
                self._hand.put(*placed)
            elif len(self._typed) == 1:
                self._hand.pick(self._typed)

    def edit(self, edit: TextEdit) -> None:
        self._typed = self._typed[:-1]

    def _build_board(self, view: View, area: Area) -> None:
        hand = self._hand
        hand.geometry = draw_board(
            view, area, coordinates=self.round.challenge.rules.presentation is Presentation.LIST or None
        )
        view.control("board", area, BoardControl, partial(BoardControl, hand))
        for square, letter in self.round.attempt.items():
            x, y, side, _ = hand.geometry.square_area(square)
            if hand.landed and hand.landed[0] == square:
                y -= round(side * 0.1 * (1 - self._settled()))
            draw_piece(
                view, (x, y, side, side), letter, 70 if hand.drag and hand.drag.origin == square else 255
            )

    def _build_figures(self, view: View, box: Box, on_card: bool) -> None:
        if on_card:
            view.card(box)
            box = box.inset(20, 0)
        placed, time = box.columns((1, 1) if on_card else (3, 2), 8)
        count, total = len(self.round.attempt), self.round.challenge.pieces
        colour = theme.BAD if count > total else theme.TEXT
        view.figure(placed, self.tr("recall.placed"), self.tr("unit.of", part=count, whole=total), colour)
        view.figure(time, self.tr("recall.time"), clock_time(self._elapsed_ms()))

    def _build_tile(self, view: View, box: Box, letter: str) -> None:
        make = partial(TileControl, self._hand, letter)
        tile = view.control(f"tile.{letter}", view.frame.px(box), TileControl, make)
        in_hand = self._hand.letter == letter
        lit = tile.pointed_at or self._hinting()
        view.card(box, theme.ACCENT if in_hand else theme.TILE_LIT if lit else theme.TILE, theme.RADIUS)
        if in_hand:
            view.card(box.inset(-6), theme.ACCENT, theme.RADIUS + 6, line=3)
        show_piece(view, tile_piece_box(box), letter)

    def _elapsed_ms(self) -> int:
        return self.context.now - self.round.phase_started

    def _settled(self) -> float:
        return self.eased(self._hand.landed[1], _SETTLE_MS) if self._hand.landed else 1.0

    def _hinting(self) -> bool:
        """Whether the palette is lit, as it is after a tap with no piece selected."""
        tapped = self._hand.empty_tap_at
        return tapped is not None and not self._hand.letter and self.context.now - tapped < _HINT_MS

    def _undo(self) -> None:
        self.round.undo(self.context.now)

    def _clear(self) -> None:
        self.round.clear(self.context.now)

    def _submit(self) -> None:
        self.session.submit(self.context.now)
        self.go(Exit.SUBMITTED)
