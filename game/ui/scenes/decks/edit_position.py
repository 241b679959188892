"""Set up a position of a deck on the recall board."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import chess

from game.club import DeckError
from game.club.decks.editing import DeckEditor, Saved
from game.i18n import sentences
from game.logic.decks.draft import Draft
from game.logic.message import Message
from game.logic.position.fen import FenError, parse_fen
from game.ui import theme
from game.ui.board.layout import round_layout
from game.ui.board.palette import recall_layout
from game.ui.board.workbench import Workbench
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import Exit, Way, to
from game.ui.scenes.decks.board_heading import board_heading
from game.ui.scenes.decks.draft_scene import CaptionScene, DraftScene
from game.ui.scenes.decks.edit_solution import SolutionScene
from game.ui.shell.bench_scene import BenchScene
from game.ui.shell.context import Context
from game.ui.widgets.button import button, choice_row, main_button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.page import close_button


class PositionScene(BenchScene, DraftScene):
    screen = "edit_position"

    def __init__(
        self, context: Context, editor: DeckEditor, draft: Draft, number: int, onward: Callable[[int], Way]
    ) -> None:
        """`onward` gives the way out after a save, from the position's index in the deck."""
        super().__init__(context)
        self.draft, self._editor, self._number, self._onward = draft, editor, number, onward
        self.bench = Workbench(context, draft.view, draft.obey)

    def pulse(self) -> object:
        return self.bench.pulse()

    def build(self, view: View) -> None:
        tr, gap, bench = self.tr, view.frame.gap, self.bench
        layout, tools = round_layout(view.frame), recall_layout(view.frame)
        bench.build_board(view, layout.board)
        caption, colour = self._editor.name, theme.MUTED
        if bench.typed or bench.hinting:
            caption = tr("recall.typed", keys=bench.typed) if bench.typed else tr("recall.hint")
            colour = theme.ACCENT
        board_heading(view, layout.header, caption, tr("editor.position", n=self._number), colour)
        details, palette = layout.body.cut_bottom(2 * theme.TOUCH + gap, view.frame.space)
        if layout.aside:
            details, palette = layout.aside.cut_bottom(4 * theme.TOUCH + 3 * gap)[0], layout.body
        bench.build_palette(view, palette)
        self._build_details(view, details)
        undo, other = tools.tools.columns(2, gap)
        bench.build_tools(view, undo, None if self.draft.is_empty else other)
        if self.draft.is_empty:
            start = partial(self.draft.set_up, chess.STARTING_FEN)
            button(view, "start", other, "", start, icon="grid", tip="editor.start")
        main_button(view, tools.main, tr("name.save"), self._check, icon="check")
        close_button(view, layout.close, self.close)
        view.first_focus = "board"

    def _build_details(self, view: View, box: Box) -> None:
        tr, draft = self.tr, self.draft
        side, row = box.rows(2, view.frame.gap)
        options = [(name, tr(f"source.{name}")) for name in ("white", "black")]
        choice_row(view, "side", side, options, chess.COLOR_NAMES[draft.turn], self._give_move)
        caption, solution = (row.rows if row.h > 2 * theme.TOUCH else row.columns)(2, view.frame.gap)
        text, write = draft.caption or tr("editor.caption"), partial(self.go, to(CaptionScene, draft))
        button(view, "caption", caption, text, write, icon="pencil", foreign=bool(draft.caption))
        icon = "moves" if not draft.moves else "check" if draft.line.moves == draft.moves else "question"
        button(view, "solution", solution, tr("editor.solution"), self._solve, icon=icon)

    def floating(self, view: View) -> None:
        self.bench.floating(view)

    def close(self) -> None:
        if self.unsaved:
            self.ask_to_leave(Exit.BACK)
        else:
            super().close()

    def paste(self, text: str) -> None:
        if not self.dialog:
            with suppress(FenError):
                self.draft.set_up(parse_fen(text))
                return
            self.tell(Message("import.bad_fen"), "decks.paste")

    def _give_move(self, side: str) -> None:
        self.draft.turn = side == "white"

    def _solve(self) -> None:
        if cause := self.draft.why_no_moves:
            self.tell(cause, "editor.check")
        else:
            self.go(to(SolutionScene, self.draft))

    def _check(self) -> None:
        tr = self.tr
        if self.draft.is_empty:
            self.tell(Message("recall.hint"), "recall.empty_title")
        elif not self.unsaved:
            self.close()
        elif doubts := self.draft.doubts:
            text = sentences(*map(tr, doubts))
            self.ask(Dialog(tr("editor.check"), text, tr("editor.stay"), tr("editor.anyway"), self._save))
        else:
            self._save()

    def _save(self) -> None:
        earlier, entry = self.draft.earlier, self.draft.entry

        def job() -> Saved | DeckError:
            try:
                return self._editor.save(earlier, entry)
            except DeckError as error:
                return error

        self.off_frame(job, self._finish)

    def _finish(self, outcome: Saved | DeckError) -> None:
        if isinstance(outcome, DeckError):
            self.tell(outcome.cause, "editor.not_saved")
            return
        if outcome.task_kept:
            self.club.notify(Message("editor.task_keeps"), again=True)
        self.go(self._onward(outcome.at))
