"""What the players' and the operator's view of the leaderboards share."""

from collections.abc import Callable

from game.config.bindings import Action
from game.logic.challenge import board_for
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.table import HEADING_HEIGHT, table_heading, table_row
from game.ui.scene import Scene, cycled
from game.ui.widgets.button import choice_row
from game.ui.widgets.page import empty_state
from game.ui.widgets.scroller import ListState, list_width, scrolling_list

_ROW = 54
_PERIODS = ("today", "all_time")


class TableScene(Scene):
    def enter(self) -> None:
        outcome, offered = self.club.outcome, self.context.boards
        self._own = outcome.entry if outcome else None
        self._period = _PERIODS[not (outcome and outcome.standing and outcome.standing.today_only)]
        wanted = self._own.board if self._own else board_for(self.context.settings.pieces)
        self.choose_board(wanted if wanted and wanted in offered else offered[0])

    def act(self, action: Action) -> None:
        if (board := cycled(self.context.boards, self.board, action)) != self.board:
            self.choose_board(board)

    def choose_board(self, board: str) -> None:
        day = self.club.hall.today if self._period == "today" else None
        self.board, self.entries = board, self.club.hall.boards().entries(board, day)
        own = self._own.id if self._own else None
        self._own_index = next((index for index, entry in enumerate(self.entries) if entry.id == own), None)
        self._list = ListState(self._own_index or 0)

    def build_boards(self, view: View, box: Box, pick: Callable[[int], object] | None = None) -> None:
        tr, gap = self.tr, view.frame.gap
        options = [(name, tr(f"board.{name}")) for name in self.context.boards]
        per_row = len(options) if box.w / len(options) >= 135 else -(-len(options) // 2)
        for start in range(0, len(options), per_row):
            tabs, box = box.cut_top(theme.TOUCH, gap)
            choice_row(view, "board", tabs, options[start : start + per_row], self.board, self.choose_board)
        if not self.entries:
            view.card(box)
            empty_state(view, box, "trophy", tr("leaderboard.empty"))
            return
        heading, rows = box.cut_top(HEADING_HEIGHT)
        table_heading(view, heading._replace(w=list_width(rows, len(self.entries), _ROW)), tr, self.board)
        for index, row in scrolling_list(view, "list", rows, self._list, len(self.entries), _ROW, pick):
            table_row(view, row, tr, index + 1, self.entries[index], marked=index == self._own_index)

    def build_periods(self, view: View, box: Box) -> None:
        options = [(name, self.tr(f"leaderboard.{name}")) for name in _PERIODS]
        choice_row(
            view, "period", box._replace(w=min(box.w, 420)), options, self._period, self._choose_period
        )

    def _choose_period(self, period: str) -> None:
        self._period = period
        self.choose_board(self.board)
