"""Train: today's week and things to do, the workout, and a tile for each other way to train."""

import math
from functools import partial
from itertools import cycle
from typing import NamedTuple

from game.club.activities import ACTIVITIES, TrainTile, train_tiles
from game.club.train.today import Today
from game.logic.message import Message
from game.logic.modes.base import Opens
from game.logic.modes.table import DAILY_MODE, DECK_MODE, MAIN_TRAINING, REVIEW_MODE
from game.logic.modes.workout import LENGTH_MS, done_key
from game.ui import theme
from game.ui.engine.layout import Box, Frame
from game.ui.engine.view import Callback, View
from game.ui.exits import to
from game.ui.panels.choice import choice_tile
from game.ui.scenes.train.drills import DrillsScene
from game.ui.scenes.train.offers import Offers
from game.ui.scenes.train.panels.today import Goal, goal_row, week_strip
from game.ui.scenes.train.plans import carry_out, due_words
from game.ui.scenes.train.progress import ProgressScene
from game.ui.scenes.train.review import ReviewScene
from game.ui.scenes.train.workout_mix import WorkoutMixScene
from game.ui.shell.context import Context
from game.ui.shell.hub_scene import HubLayout, HubScene
from game.ui.widgets.button import button, main_button

_PICTURES = (("Q", theme.CORAL), ("N", theme.VIOLET), ("R", theme.BLUE), ("P", theme.GREEN))
_TALLEST = 900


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

    def __init__(self, context: Context, featured: str = MAIN_TRAINING) -> None:
        """The main button starts the `featured` mode."""
        super().__init__(context)
        self._featured = featured

    def enter(self) -> None:
        super().enter()
        self._today, self._offers = Today(self.profile), Offers(self)

    def day_changed(self) -> None:
        self.enter()

    def heading(self) -> tuple[str, str]:
        return self.tr("train.title"), ""

    def chips(self, roomy: bool) -> list[tuple[str, str, str]]:
        days = self._today.streak
        words = self.tr("train.streak", n=days) if days else self.tr("train.no_streak")
        return [("flame", theme.CORAL, words if roomy else str(days))]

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
        text = tr(ACTIVITIES[self._featured].title)
        if self._featured == MAIN_TRAINING:
            text = tr("train.minutes", mode=text, n=LENGTH_MS // 60_000)
        main_button(view, places.start, text, self._command(self._featured), icon="play")

    def _build_today(self, view: View, box: Box) -> None:
        tr, today, goals = self.tr, self._today, self._goals()
        view.card(box)
        pad = view.frame.padding
        head, rest = box.inset(pad, pad if box.h > 520 else 14).cut_top(theme.TOUCH)
        name = tr("progress.title")
        place, head = head.cut_right(view.text_width(name, bold=True) + 40, 8)
        button(view, "progress", place, name, partial(self.go, to(ProgressScene)))
        if today.rounds:
            below, head = head.cut_bottom(22)
            view.text(below, tr("train.rounds", n=today.rounds), colour=theme.MUTED)
        view.text(head, tr("train.today"), theme.FIGURE, bold=True)
        week, *rows = rest._replace(h=rest.h + 8).rows(1 + len(goals))
        week_strip(view, week, tr("date.weekdays").split(","), today.week, today.day.weekday())
        for (mode, goal), row in zip(goals.items(), rows, strict=True):
            marked = self._featured == mode != MAIN_TRAINING
            goal_row(view, mode, row.inset(-12, 0), goal, self._command(mode), marked)

    def _goals(self) -> dict[str, Goal]:
        tr, today, daily = self.tr, self._today, self._offers[DAILY_MODE]
        done = today.reviewed
        whole = done + today.due.boards + today.due.moves
        count = tr("unit.of", part=done, whole=whole) if whole else ""
        workout = self._offers[MAIN_TRAINING].text if today.workout() else Message("workout.empty")

        def goal(mode: str, colour: str, text: str, share: float, count: str = "") -> tuple[str, Goal]:
            return mode, Goal(ACTIVITIES[mode].icon, colour, tr(ACTIVITIES[mode].title), text, share, count)

        return dict(
            (
                goal(DAILY_MODE, theme.ACCENT, tr(daily.text), daily.opens is not Opens.ROUND),
                goal(REVIEW_MODE, theme.VIOLET, due_words(tr, today.due), done / max(1, whole), count),
                goal(MAIN_TRAINING, theme.PINK, tr(workout), done_key(today.day) in self.achievements),
            )
        )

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
