"""What the players' and the operator's view of the leaderboards share."""

from collections.abc import Callable, Iterable, Sequence

from game.config.bindings import Action
from game.logic.leaderboard.boards import LEADERBOARDS, PERIODS, Entry
from game.logic.players.names import same_name
from game.logic.round.challenge import leaderboard_for
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.table import HEADING_HEIGHT, table_heading, table_row
from game.ui.shell.scene import Scene, cycled
from game.ui.widgets.button import choice_row
from game.ui.widgets.page import empty_card
from game.ui.widgets.scroller import ListState, list_width, scrolling_list

_ROW = 54
_MACHINES = ("all_machines", "this_machine")


class TableScene(Scene):
    """The base of the screens that show a leaderboard as a table."""

    def enter(self) -> None:
        placing, offered = self.session.placing, self.context.policy.leaderboards
        self._own = placing.entry if placing else None
        self._period = "today" if placing and placing.standing and placing.standing.today_only else "all_time"
        self._machines = _MACHINES[0]
        self._read()
        wanted = self._own.leaderboard if self._own else leaderboard_for(self.context.settings.pieces)
        self.choose_leaderboard(wanted if wanted and wanted in offered else offered[0])

    def act(self, action: Action) -> None:
        if (name := cycled(self.context.policy.leaderboards, self.leaderboard, action)) != self.leaderboard:
            self.choose_leaderboard(name)

    def choose_leaderboard(self, name: str) -> None:
        stored = self.context.policy.of_period(self._tables, name, self._period)
        self.leaderboard, self.entries = name, self.ranking(stored)
        own = self._own.id if self._own else None
        found = (entry for entry in self._tables.everything() if (entry.id, entry.leaderboard) == (own, name))
        # A name holds one rank, so a better score may stand in this one's place.
        signed = next((entry.name for entry in found), "")
        owned = {own, *(entry.id for entry in stored if same_name(entry.name, signed))}
        self._own_index = next((at for at, row in enumerate(self.entries) if row.id in owned), None)
        self._list = ListState(self._own_index or 0)

    def ranking(self, stored: Sequence[Entry]) -> tuple[Entry, ...]:
        return self.context.policy.shown(stored)

    def reload(self) -> None:
        self._read()
        self.choose_leaderboard(self.leaderboard)

    def scores_changed(self) -> None:
        """The list stays where the reader has it."""
        place = self._list
        self.reload()
        self._list = place
        place.cursor = max(0, min(place.cursor, len(self.entries) - 1))

    def _read(self) -> None:
        self._tables = self.club.leaderboards.read(own=self._machines == _MACHINES[1])

    def _choose_machines(self, machines: str) -> None:
        self._machines = machines
        self.after_saving(self.reload)

    def build_tables(self, view: View, box: Box, pick: Callable[[int], object] | None = None) -> None:
        tr, gap = self.tr, view.frame.gap
        options = [(name, tr(LEADERBOARDS[name].title)) for name in self.context.policy.leaderboards]
        least = max(135, *(view.text_width(text, bold=True) + 16 for _, text in options))
        per_row = len(options) if box.w / len(options) >= least else -(-len(options) // 2)
        for start in range(0, len(options), per_row):
            tabs, box = box.cut_top(theme.TOUCH, gap)
            in_row = options[start : start + per_row]
            choice_row(view, "board", tabs, in_row, self.leaderboard, self.choose_leaderboard)
        if self.club.shared:
            tabs, box = box.cut_bottom(theme.TOUCH, gap)
            self._build_filter(view, "machines", tabs, _MACHINES, self._machines, self._choose_machines)
        if not self.entries:
            empty_card(view, box, "trophy", tr("leaderboard.empty"), theme.ACCENT)
            return
        heading, rows = box.cut_top(HEADING_HEIGHT)
        table_heading(
            view, heading._replace(w=list_width(rows, len(self.entries), _ROW)), tr, self.leaderboard
        )
        for index, row in scrolling_list(view, rows, self._list, len(self.entries), _ROW, pick):
            table_row(view, row, tr, index + 1, self.entries[index], marked=index == self._own_index)

    def build_periods(self, view: View, box: Box) -> None:
        self._build_filter(view, "period", box, PERIODS, self._period, self._choose_period)

    def _build_filter(
        self, view: View, key: str, box: Box, names: Iterable[str], chosen: str, choose: Callable[[str], None]
    ) -> None:
        options = [(name, self.tr(f"leaderboard.{name}")) for name in names]
        box = box._replace(w=min(box.w, 600)) if view.frame.wide else box
        choice_row(view, key, box, options, chosen, choose)

    def _choose_period(self, period: str) -> None:
        self._period = period
        self.choose_leaderboard(self.leaderboard)
