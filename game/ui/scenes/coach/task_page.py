"""One task: its hardest positions and squares, and who has not done it."""

import math
from collections.abc import Iterable
from functools import partial

import chess

from game.config.bindings import Action
from game.logic.coach.class_table import Pupil, in_order
from game.logic.coach.tasks import Difficulty, HardStep, Task, TaskKind
from game.logic.position.fen import placement_of
from game.logic.position.sourced import caption_of
from game.ui import theme
from game.ui.board.drawing import draw_board, draw_pieces
from game.ui.board.layout import board_area
from game.ui.board.marks import draw_arrow
from game.ui.engine.layout import Box
from game.ui.engine.view import Callback, View
from game.ui.exits import Exit, Step
from game.ui.panels.heat_map import heat_map
from game.ui.scenes.coach.panels.grid import pupil_name
from game.ui.scenes.coach.panels.standing import score_cell, standing_cell
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene, cycled
from game.ui.widgets.button import DANGER, button, choice_row, main_button
from game.ui.widgets.page import empty_card, side_panel
from game.ui.widgets.scroller import ListState, list_well, scrolling_list

_TABS = ("hardest", "squares")
_CAPTION = 62
"""The room under a board."""
_SMALLEST_BOARD = 200


class TaskScene(Scene):
    screen = "task_page"

    def __init__(self, context: Context, task: Task, pupils: Iterable[Pupil], sort: Callback) -> None:
        """`sort` sorts the grid by this task."""
        super().__init__(context)
        self._task, self._rows, self._sort = task, pupils, sort
        self._pupils: list[Pupil] = []
        self._hard: Difficulty | None = None
        self._tab, self._page, self._list = _TABS[0], 0, ListState()

    def enter(self) -> None:
        def read() -> tuple[Difficulty, list[Pupil]]:
            pupils = in_order(self._rows, self._task.id)
            # Those who have not begun come first, and those who did best last.
            pupils.sort(key=lambda pupil: pupil.tasks[self._task.id].done > 0)
            return self.club.tasks.difficulty(self._task), pupils

        def show(found: tuple[Difficulty, list[Pupil]]) -> None:
            self._hard, self._pupils = found

        self.off_frame(read, show)

    def act(self, action: Action) -> None:
        self._tab = cycled(_TABS, self._tab, action)

    def build(self, view: View) -> None:
        tr, frame, task = self.tr, view.frame, self._task
        caption = " · ".join([tr.date(task.day), *[tr("class.deck_gone")] * task.deck_gone])
        main, tools, body = self.page(view, tr(task.title), caption, others="tools")
        pupils, body = side_panel(frame, body, main, body.h * 0.36)
        tabs, body = body.cut_top(theme.TOUCH, frame.gap)
        options = [(tab, tr(f"class.{tab}")) for tab in _TABS]
        choice_row(view, "tab", tabs, options, self._tab, partial(setattr, self, "_tab"))
        if not self._hard:
            view.card(body)
        elif not self._hard.steps:
            empty_card(view, body, "hourglass", tr("class.untried"))
        elif self._tab == "hardest":
            self._build_boards(view, body, self._hard.steps)
        else:
            self._build_squares(view, body, self._hard)
        self._build_pupils(view, pupils)
        take_back, sort = tools.columns(2, frame.gap)
        asking = partial(
            self.confirm, tr("task.take_back"), "task.take_back_text", "task.take_back", self._take_back
        )
        button(view, "take_back", take_back, tr("task.take_back"), asking, icon="trash", look=DANGER)
        self.link(view, "sort", sort, "class.sort", (Exit.BACK, Step(self._sort)), "down")
        main_button(view, main, tr("common.done"), self.close)

    def _build_boards(self, view: View, box: Box, steps: list[HardStep]) -> None:
        view.card(box)
        inner = box.inset(12)
        across, down = _fit(inner, len(steps))
        if across * down < len(steps):
            pager, inner = inner.cut_bottom(theme.TOUCH, 6)
            across, down = _fit(inner, len(steps))
            self._build_pager(view, pager, math.ceil(len(steps) / (across * down)))
        else:
            self._page = 0
        for hard, cell in zip(
            steps[self._page * across * down :], inner.grid(across, down, 12), strict=False
        ):
            self._build_board(view, cell, hard)

    def _build_pager(self, view: View, box: Box, pages: int) -> None:
        self._page = page = min(self._page, pages - 1)
        earlier, count, later = box.centred(300).columns((2, 3, 2))
        view.text(count, self.tr("unit.of", part=page + 1, whole=pages), colour=theme.MUTED, align="centre")
        for icon, tip, place, other in (
            ("left", "previous", earlier, page - 1),
            ("right", "next", later, page + 1),
        ):
            turn = partial(setattr, self, "_page", other) if 0 <= other < pages else None
            button(view, f"boards.{icon}", place, "", turn, icon=icon, tip=f"decks.{tip}")

    def _build_board(self, view: View, cell: Box, hard: HardStep) -> None:
        tr, step, side = self.tr, hard.step, min(cell.w, cell.h - _CAPTION)
        board, caption = cell.centred(side, side + _CAPTION).cut_top(side, 8)
        geometry = draw_board(view, board_area(view.frame, board))
        draw_pieces(view, geometry, placement_of(step.fen))
        for move in map(chess.Move.from_uci, step.moves[:1]):
            draw_arrow(view, geometry.square_area(move.from_square), geometry.square_area(move.to_square))
        score, words = caption.cut_left(68, 8)
        score_cell(view, score.inset(0, 4), tr, hard.score)
        title, tried = words.inset(0, 2).rows(2)
        is_level = self._task.kind is TaskKind.JOURNEY
        number = hard.number + (0 if is_level else max(0, self._task.first - 1))
        name = tr("journey.level", n=number) if is_level else f"#{number} {caption_of(step.source)}".strip()
        view.text(title, name, bold=True, foreign=True)
        view.text(tried, tr("group.count", n=hard.pupils), colour=theme.MUTED)

    def _build_squares(self, view: View, box: Box, hard: Difficulty) -> None:
        if not any(one.missed for one in hard.squares):
            empty_card(view, box, "check", self.tr("progress.no_mistakes"), theme.GREEN)
            return
        view.card(box)
        title, rest = box.inset(16, 10).cut_top(26, 6)
        view.text(title, self.tr("progress.heat"), colour=theme.MUTED, align="centre")
        heat_map(view, rest, {one.square: one.missed / one.asked for one in hard.squares})

    def _build_pupils(self, view: View, box: Box) -> None:
        tr, task, pupils = self.tr, self._task, self._pupils
        heading, rows = list_well(view, box).cut_top(40, 2)
        if not pupils:
            return
        done = sum(pupil.tasks[task.id].finished for pupil in pupils)
        share = tr("unit.of", part=done, whole=len(pupils))
        view.text(heading.inset(8, 0), tr("unit.explained", label=tr("paper.done"), value=share), bold=True)
        for index, row in scrolling_list(view, rows, self._list, len(pupils), 52):
            cell, name = row.cut_right(92, 4)
            pupil_name(view, name, tr, pupils[index])
            standing_cell(view, cell, tr, pupils[index].tasks[task.id])

    def _take_back(self) -> None:
        self.club.worker.run(partial(self.club.tasks.take_back, self._task.id))
        self.close()


def _fit(box: Box, count: int) -> tuple[int, int]:
    """How many boards stand across and down. A few take all the room."""
    across = min(count, max(1, int(box.w // _SMALLEST_BOARD)))
    return across, min(math.ceil(count / across), max(1, int(box.h // (_SMALLEST_BOARD + _CAPTION))))
