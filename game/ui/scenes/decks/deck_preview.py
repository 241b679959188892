"""Leaf through a deck. Nothing is played, and the player's place in it stays."""

from functools import partial
from itertools import islice

from game.club import Deck, deck_positions
from game.config.bindings import SHOULDER_STEPS, Action
from game.logic.modes.table import DECK_MODE
from game.logic.position.fen import placement_of
from game.logic.round.challenge import Challenge
from game.ui import theme
from game.ui.board.drawing import draw_board, draw_pieces
from game.ui.board.layout import round_layout
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.source import side_to_move
from game.ui.scenes.decks.board_heading import board_heading
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.button import button, main_button
from game.ui.widgets.page import close_button

_POSITIONS_A_READ = 50


class DeckPreviewScene(Scene):
    screen = "deck_preview"
    needs_deck = True

    def __init__(self, context: Context, deck: Deck) -> None:
        super().__init__(context)
        self._deck = deck
        self._unread = deck_positions(deck)
        self._positions: list[Challenge] = []
        self._index = 0

    def enter(self) -> None:
        self._turn(0)

    def act(self, action: Action) -> None:
        self._turn(SHOULDER_STEPS.get(action, 0))

    def build(self, view: View) -> None:
        tr, layout, size = self.tr, round_layout(view.frame), self._deck.size()
        geometry = draw_board(view, layout.board)
        board_heading(view, layout.header, self._deck.name, tr("unit.of", part=self._index + 1, whole=size))
        steps, about = layout.body.cut_bottom(view.frame.main_height, view.frame.gap)
        view.card(about)
        if self._positions:
            position = self._positions[self._index]
            draw_pieces(view, geometry, placement_of(position.fen))
            self._build_about(view, about.inset(view.frame.padding), position)
        for (key, step), cell in zip(
            (("previous", -1), ("next", 1)), steps.columns(2, view.frame.gap), strict=True
        ):
            command = partial(self._turn, step) if 0 <= self._index + step < size else None
            button(view, key, cell, tr(f"decks.{key}"), command)
        main_button(view, layout.actions, tr("common.done"), self.close)
        close_button(view, layout.close, self.close)
        view.first_focus = "next"

    def _build_about(self, view: View, box: Box, position: Challenge) -> None:
        tr = self.tr
        side, box = box.cut_top(28, 8)
        view.text(
            side, f"{side_to_move(tr, position)} · {tr('unit.pieces', n=position.pieces)}", 20, bold=True
        )
        if position.origin:
            place, origin = box.cut_top(60)[0], tr(position.origin)
            taken = view.text(place, origin, colour=theme.MUTED, wrap=True, top=True, foreign=True)
            box = box.cut_top(taken.h, 16)[1]
        if box.h >= theme.BODY:
            view.text(box, position.comment, wrap=True, top=True, foreign=True)

    def _turn(self, step: int) -> None:
        index = max(0, self._index + step)
        if index >= len(self._positions):
            self.club.worker.run(self._read_on)
        self.after_saving(partial(self._show, index))

    def _read_on(self) -> None:
        more = islice(self._unread, _POSITIONS_A_READ)
        self._positions += [Challenge(fen, 0, DECK_MODE, source=source) for fen, source in more]

    def _show(self, index: int) -> None:
        self._index = max(0, min(index, len(self._positions) - 1))
