"""Train: today's week and goals, the workout, and a tile for each other way to train."""

import math
from functools import partial
from itertools import cycle
from typing import NamedTuple

from game.club.activities import ACTIVITIES, TrainTile, train_tiles
from game.club.train.today import Today
from game.logic.coach.tasks import OwnTask
from game.logic.message import Message
from game.logic.modes.table import DAILY_MODE, DECK_MODE, MAIN_TRAINING, REVIEW_MODE, menu_mode
from game.logic.modes.workout import LENGTH_MS
from game.logic.train.goals import BOARDS, PERFECT, PIECES, Goal
from game.ui import entrances, theme
from game.ui.engine.layout import Box, Frame
from game.ui.engine.view import Callback, View
from game.ui.exits import to
from game.ui.panels.choice import choice_tile
from game.ui.panels.task import TASK_PICTURES
from game.ui.scenes.train.drills import DrillsScene
from game.ui.scenes.train.offers import Offers
from game.ui.scenes.train.panels.today import GoalRow, goal_row, week_strip
from game.ui.scenes.train.plans import carry_out
from game.ui.scenes.train.progress import ProgressScene
from game.ui.scenes.train.review import ReviewScene
from game.ui.scenes.train.workout_mix import WorkoutMixScene
from game.ui.shell.context import Context
from game.ui.shell.hub_scene import HubLayout, HubScene
from game.ui.widgets.button import button, main_button

_PICTURES = (("Q", theme.CORAL), ("N", theme.VIOLET), ("R", theme.BLUE), ("P", theme.GREEN))
_TALLEST = 900
_ROW = 76
_MOST_TASKS = 3
"""Older ones come into sight as these are finished."""
_OF_TODAY = (DAILY_MODE, REVIEW_MODE, MAIN_TRAINING)
"""These have no tile, so the card offers them even where they are no goal."""
_JOURNEY = "journey"
_GOAL_PICTURES = {
    BOARDS: ("grid", theme.BLUE),
    PERFECT: ("target", theme.CORAL),
    PIECES: ("pawn", theme.ACCENT),
    _JOURNEY: ("flag", theme.GREEN),
    DAILY_MODE: ("calendar", theme.ACCENT),
}


class _Places(NamedTuple):
    today: Box
    tiles: Box
    mix: Box
    start: Box


def _places(frame: Frame, body: Box) -> _Places:
    space = frame.space
    if frame.wide:
        column, tiles = body.centred(h=_TALLEST).columns((48, 52), space + 4)
        actions, today = column.cut_bottom(frame.main_height, space)
    else:
        actions, body = body.cut_bottom(frame.main_height, space)
        today, tiles = body.rows((55, 45) if frame.compact else (52, 48), space)
    return _Places(today, tiles, *actions.cut_left(frame.main_height, frame.gap))


class TrainScene(HubScene):
    screen = "train"
    part = "train"

    def __init__(self, context: Context, featured: str = "") -> None:
        """The main button starts the `featured` mode, or else a task, the workout or the next level."""
        super().__init__(context)
        self._asked_for = featured

    def enter(self) -> None:
        super().enter()
        self._today, self._goals, self._offers = self.goals.today, self.goals.show(), Offers(self)
        self._featured = self._asked_for or (_JOURNEY if self.goals.on_journey else MAIN_TRAINING)
        self._tasks = self.tasks[::-1][:_MOST_TASKS]
        if self._tasks and not self._asked_for:
            self._featured = ""

    def day_changed(self) -> None:
        self.enter()

    def heading(self) -> tuple[str, str]:
        return self.tr("train.title"), ""

    def build_part(self, view: View, layout: HubLayout) -> None:
        tr, places, tiles = self.tr, _places(view.frame, layout.body), train_tiles()
        self._build_today(view, places.today)
        columns = 2 if len(tiles) <= 4 else 3 if len(tiles) <= 9 else 4
        cells = places.tiles.grid(columns, math.ceil(len(tiles) / columns), view.frame.space)
        for tile, cell, picture in zip(tiles, cells, cycle(_PICTURES)):
            self._build_tile(view, cell, tile, *picture)
        button(
            view,
            "mix",
            places.mix,
            "",
            partial(self.go, to(WorkoutMixScene)),
            icon="settings",
            tip="train.mix",
        )
        if not self._featured:
            main_button(view, places.start, tr("mode.task"), self._task_command(self._tasks[0]), icon="play")
            return
        text = tr(ACTIVITIES[self._featured].title)
        if self._featured == MAIN_TRAINING:
            text = tr("train.minutes", mode=text, n=LENGTH_MS // 60_000)
        main_button(view, places.start, text, self._command(self._featured), icon="play")

    def _build_today(self, view: View, box: Box) -> None:
        tr, today, frame = self.tr, self._today, view.frame
        view.card(box)
        head, rest = box.inset(frame.padding, frame.padding if box.h > 520 else 14).cut_top(theme.TOUCH, 4)
        # Tasks take the room of the week, and then of the last goals.
        room = max(1 + len(self._goals), int((rest.h - theme.TOUCH) // _ROW))
        goals = self._goals[: room - len(self._tasks)]
        rows = min(room, 1 + len(self._tasks) + len(goals))
        others = self._others(goals)
        # Where the rows leave no room for a foot, its buttons are pictures in the heading.
        crowded = bool(others) and rest.h - theme.TOUCH < _ROW * rows
        name = "" if crowded else tr("progress.title")
        place, head = head.cut_right(
            view.text_width(name, bold=True) + 40 if name else theme.TOUCH, frame.gap
        )
        progress = partial(self.go, to(ProgressScene))
        button(view, "progress", place, name, progress, icon="chart" * crowded, tip="progress.title")
        if crowded:
            strip, head = head.cut_right(len(others) * (theme.TOUCH + frame.gap) - frame.gap, 8)
            self._build_others(view, strip, others, named=False)
        elif others:
            foot, rest = rest.cut_bottom(theme.TOUCH, frame.gap)
            self._build_others(view, foot, others, named=True)
        view.text(head, tr("train.today"), theme.FIGURE, bold=True)
        with_week = rows > len(self._tasks) + len(goals)
        places = iter(rest.rows((1.1 if with_week else 1, *[1] * (rows - 1))))
        if with_week:
            week_strip(view, next(places), tr("date.weekdays").split(","), today.week, today.day.weekday())
        for index, own in enumerate(self._tasks):
            goal_row(
                view, f"task.{index}", next(places).inset(-12, 2), self._set(own), self._task_command(own)
            )
        for goal, place in zip(goals, places, strict=True):
            key = goal.name if goal.name in _OF_TODAY else f"goal.{goal.name}"
            goal_row(view, key, place.inset(-12, 0), self._shown(goal), self._goal_command(goal.name))

    def _build_others(self, view: View, box: Box, modes: list[str], named: bool) -> None:
        for mode, cell in zip(modes, box.columns(len(modes), view.frame.gap), strict=True):
            row = ACTIVITIES[mode]
            text = self.tr(row.title) if named else ""
            widget = button(view, mode, cell, text, self._command(mode), icon=row.icon)
            widget.tip = self._offers[mode].text if named and mode != REVIEW_MODE else row.title

    def _others(self, goals: list[Goal]) -> list[str]:
        """What else there is to play today, which is neither a goal nor the main button."""
        shown = (self._featured, *(goal.name for goal in goals))
        return [mode for mode in _OF_TODAY if mode not in shown and self._command(mode)]

    def _set(self, own: OwnTask) -> GoalRow:
        done, total, _ = own.standing
        title, tally = self.tr(own.task.title), self.tr("unit.of", part=done, whole=total)
        return GoalRow(*TASK_PICTURES[own.task.kind], title, tally, done, total, is_task=True)

    def _task_command(self, own: OwnTask) -> Callback:
        return partial(self.go, entrances.TASK(own.task.id))

    def _shown(self, goal: Goal) -> GoalRow:
        tr, row = self.tr, ACTIVITIES.get(goal.name)
        picture = _GOAL_PICTURES.get(goal.name)
        if row and not picture:
            picture = row.icon, theme.VIOLET if row.part == self.part else theme.PINK
        assert picture is not None
        tally = tr("unit.of", part=goal.done, whole=goal.target) if goal.target > 1 else ""
        title = tr(row.title if row else f"goal.{goal.name}")
        return GoalRow(*picture, title, tr("common.done") if goal.is_met else tally, goal.done, goal.target)

    def _goal_command(self, name: str) -> Callback | None:
        if name == MAIN_TRAINING and not self._today.workout():
            return partial(self.go, to(WorkoutMixScene))
        if name in ACTIVITIES:
            return self._command(name)
        if self.goals.on_journey:
            return self._command(_JOURNEY)
        return partial(self.play, menu_mode(self.context.settings))

    def _build_tile(self, view: View, box: Box, tile: TrainTile, piece: str, colour: str) -> None:
        tr, name = self.tr, tile.name
        command: Callback | None = partial(self.go, to(DrillsScene, tile))
        text = Message(f"about.{name}")
        if name in ACTIVITIES:
            text, command = self._offers[name].text, self._command(name)
        marked = any(row.name == self._featured for row in tile.rows)
        due = (
            sum(one.boards + one.moves for one in self._today.by_deck() if one.deck)
            if name == DECK_MODE
            else 0
        )
        badge = tr("unit.explained", label=tr("lines.due"), value=str(due)) if due else ""
        choice_tile(view, name, box, piece, tr(tile.title), tr(text), command, marked, colour, badge)

    def _command(self, mode: str) -> Callback | None:
        if mode == _JOURNEY:
            return partial(self.go, entrances.NEXT_LEVEL)
        if ACTIVITIES[mode].part != self.part:
            return partial(self.play, mode)
        if mode == MAIN_TRAINING:
            step = self._start_workout if self._today.workout() else None
        elif mode == REVIEW_MODE:
            step = self._start_review if self._today.by_deck() else None
        else:
            return self._offers.command(mode)
        return partial(self.after_saving, step) if step else None

    # Each of these looks again, since another copy of the game may have used up what the screen offers.

    def _start_workout(self) -> None:
        if plan := Today(self.profile).workout():
            carry_out(self, plan)
        else:
            self.enter()

    def _start_review(self) -> None:
        today = Today(self.profile)
        decks, plan = today.by_deck(), today.review()
        if plan and len(decks) == 1:
            carry_out(self, plan)
        elif decks:
            self.go(to(ReviewScene))
        else:
            self.enter()
