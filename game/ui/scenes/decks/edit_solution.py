"""Play a position's solution on the board."""

import chess

from game.config.bindings import SHOULDER_STEPS, Action
from game.logic.decks.draft import Draft
from game.logic.position.fen import placement_of
from game.ui import theme
from game.ui.board.cursor import board_control
from game.ui.board.drawing import draw_board
from game.ui.board.glide import light_square
from game.ui.board.layout import round_layout
from game.ui.board.move_board import draw_standing, draw_targets, promotion_tiles
from game.ui.board.move_hand import MoveHand
from game.ui.board.palette import recall_layout
from game.ui.board.workbench import draw_drags
from game.ui.engine.layout import Area, Box
from game.ui.engine.view import View
from game.ui.input.intents import Intent, TextEdit
from game.ui.panels.move_list import PADDING, move_list
from game.ui.scenes.decks.board_heading import board_heading
from game.ui.scenes.decks.draft_scene import DraftScene
from game.ui.shell.context import Context
from game.ui.widgets.button import button, main_button
from game.ui.widgets.page import close_button, empty_state


class SolutionScene(DraftScene):
    screen = "edit_solution"

    def __init__(self, context: Context, draft: Draft) -> None:
        super().__init__(context)
        self.draft = draft
        self.hand = MoveHand(context, lambda: None if draft.is_full else self._board, self._play)
        self._read()

    @property
    def typing(self) -> bool:
        return bool(self.hand.typed)

    def build(self, view: View) -> None:
        layout, tools = round_layout(view.frame), recall_layout(view.frame)
        self._build_board(view, layout.board)
        side = self.tr("source.white" if self.draft.turn else "source.black")
        board_heading(view, layout.header, side, self.tr("editor.solution"))
        self._build_sheet(view, layout.body)
        if self.hand.promotions:
            promotion_tiles(view, layout.actions, self.hand, self._board.turn)
        else:
            undo, clear = tools.tools.columns(2, view.frame.gap)
            played = self._line.moves
            step = self._take_back if played else None
            button(view, "undo", undo, "", step, icon="undo", tip="recall.undo").instant = True
            wipe = self._clear if self.draft.moves else None
            button(view, "clear", clear, "", wipe, icon="trash", tip="recall.clear")
            main_button(view, tools.main, self.tr("common.done"), self.close, icon="check")
        close_button(view, layout.close, self.back if self.hand.promotions else self.close)

    def _build_board(self, view: View, area: Area) -> None:
        hand, plies = self.hand, self._line.plies
        hand.geometry = geometry = draw_board(view, area)
        for square in plies[-1].ways[0] if plies else ():
            light_square(view, geometry, square)
        if hand.selected is not None:
            light_square(view, geometry, hand.selected, theme.ACCENT)
        draw_standing(view, hand, self._board)
        draw_targets(view, hand, self._board)
        if not hand.promotions:
            board_control(view, area, hand, placement_of(self._board.fen()), hand.selected)
            view.first_focus = "board"

    def _build_sheet(self, view: View, box: Box) -> None:
        text, colour = self._hint
        view.card(box)
        if not (plies := self._line.plies):
            empty_state(view, box, "moves", text, theme.VIOLET)
            return
        hint, sheet = box.inset(PADDING).cut_bottom(56, 4)
        # Green are the moves that the solver will be asked for.
        puzzle = self.draft.entry.puzzle
        solver = puzzle.line.plies[puzzle.lead_in].white if puzzle else None
        fills = {index: theme.GOOD for index, ply in enumerate(plies) if ply.white == solver}
        move_list(view, sheet, plies, len(plies), len(plies) - 1, fills)
        view.text(hint, text, colour=colour, align="centre", wrap=True)

    @property
    def _hint(self) -> tuple[str, str]:
        tr, hand = self.tr, self.hand
        if hand.promotions:
            return tr("lines.promote"), theme.ACCENT
        if hand.mistyped:
            return tr("lines.mistyped", keys=hand.typed), theme.BAD
        if hand.typed:
            return tr("recall.typed", keys=hand.typed), theme.ACCENT
        if self._line.moves != self.draft.moves:
            return tr("editor.unfit"), theme.BAD
        return tr("editor.play"), theme.MUTED

    def floating(self, view: View) -> None:
        draw_drags(view, self.hand.geometry, self.hand.drags)

    def back(self) -> None:
        if self.dialog or not self.hand.let_go():
            super().back()

    def intercept(self, intent: Intent) -> bool:
        if typist := intent is Action.MAIN and bool(self.hand.typed) and not self.dialog:
            self.hand.enter()
        return typist

    def act(self, action: Action) -> None:
        if action in SHOULDER_STEPS:
            self.hand.cycle(SHOULDER_STEPS[action])
        elif action in (Action.UNDO, Action.ERASE):
            self._take_back()

    def type_text(self, text: str) -> None:
        if not self.dialog:
            self.hand.type_text(text)

    def edit(self, edit: TextEdit) -> None:
        self.hand.erase()

    def _read(self) -> None:
        self.hand.let_go()
        self._line = self.draft.line
        self._board = chess.Board(self._line.end)

    def _play(self, move: chess.Move, dragged: bool) -> None:
        self.draft.play(move)
        self.context.audio.play("place")
        self._read()

    def _take_back(self) -> None:
        self.draft.take_back()
        self._read()

    def _clear(self) -> None:
        self.draft.moves = ()
        self._read()
