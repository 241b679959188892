"""Train: today's review, daily board and streak, the workout, and a tile for each other way to train."""

import math
from functools import partial
from itertools import cycle
from typing import NamedTuple

from game.club.activities import ACTIVITIES, offered_in
from game.club.train.today import Today
from game.logic.message import Message
from game.logic.modes.base import Offer, Opens
from game.logic.modes.table import DAILY_MODE, MAIN_TRAINING, MODES, REVIEW_MODE
from game.logic.modes.workout import Exercise, done_key
from game.ui import entrances, theme
from game.ui.engine.layout import Box, Frame
from game.ui.engine.view import Callback, View
from game.ui.exits import to
from game.ui.panels.choice import choice_card, choice_tile
from game.ui.scenes.train.plans import carry_out, counts_in_words, due_words
from game.ui.scenes.train.progress import ProgressScene
from game.ui.scenes.train.review import ReviewScene
from game.ui.shell.context import Context
from game.ui.shell.hub_scene import HubLayout, HubScene
from game.ui.widgets.button import main_button, switch

_TODAYS = (REVIEW_MODE, DAILY_MODE, MAIN_TRAINING)
_SQUARE_FROM = 780


class _Places(NamedTuple):
    today: list[Box]
    tiles: Box
    workout: Box
    switches: list[Box]
    start: Box


def _places(frame: Frame, body: Box) -> _Places:
    space, gap, count = frame.space, frame.gap, len(Exercise)
    if frame.wide and body.h < _SQUARE_FROM:
        row, body = body.cut_top(96 if frame.compact else 104, space if frame.compact else 24)
        today = row.columns(3, gap)
        column, tiles = body.cut_right(today[-1].w, gap)
        start, card = column.cut_bottom(frame.main_height, gap)
        mix, workout = card.cut_bottom(min(72 * count, max(theme.TOUCH * count, card.h - 140)) + 8)
        return _Places(today, tiles, workout, mix.cut_top(mix.h - 8)[0].rows(count), start)
    row, body = body.cut_top(104 if frame.wide else 3 * (76 if frame.compact else 92) + 2 * gap, space)
    start, body = body.cut_bottom(frame.main_height, gap)
    mix, body = body.cut_bottom(3 * theme.TOUCH + 8)
    workout, tiles = body.cut_bottom(72 if frame.compact else 92, space)
    today = row.columns(3, gap) if frame.wide else row.rows(3, gap)
    # The gutter keeps a switch off the next column's label.
    gutter = 0 if frame.compact else 56
    switches = [cell for line in mix.cut_top(mix.h - 8)[0].rows(3) for cell in line.columns(2, gutter)]
    return _Places(today, tiles, workout, switches[:count], start)


class TrainScene(HubScene):
    screen = "train"
    part = "train"
    shows_today = True

    def __init__(self, context: Context, featured: str = MAIN_TRAINING) -> None:
        """The main button starts the `featured` mode."""
        super().__init__(context)
        self._featured = featured

    def enter(self) -> None:
        super().enter()
        self._today = Today(self.profile)
        self._offers = {row.name: self._offer(row.name) for row in offered_in("train")}

    def _offer(self, name: str) -> Offer:
        return self.session.offer(name) if name in MODES else Offer(Message(f"about.{name}"))

    def heading(self) -> tuple[str, str]:
        return self.tr("train.title"), ""

    def build_part(self, view: View, layout: HubLayout) -> None:
        places = _places(view.frame, layout.body)
        self._build_today(view, places.today)
        self._build_tiles(view, places.tiles)
        self._build_workout(view, places)
        text = self.tr("train.start" if self._featured == MAIN_TRAINING else "menu.start")
        main_button(view, places.start, text, self._command(self._featured))

    def _build_card(self, view: View, box: Box, mode: str, text: str, colour: str, icon: str = "") -> None:
        row, marked = ACTIVITIES[mode], self._featured == mode != MAIN_TRAINING
        choice_card(
            view, mode, box, icon or row.icon, self.tr(row.title), text, self._command(mode), marked, colour
        )

    def _build_today(self, view: View, cells: list[Box]) -> None:
        tr, today, (review, daily, progress) = self.tr, self._today, cells
        self._build_card(view, review, REVIEW_MODE, due_words(tr, today.due), theme.BLUE)
        offer = self._offers[DAILY_MODE]
        picture = (theme.GREEN, "check") if offer.played else (theme.ACCENT, "")
        self._build_card(view, daily, DAILY_MODE, tr(offer.text), *picture)
        counts = {"train.streak": today.streak, "train.rounds": today.rounds}
        text = counts_in_words(tr, counts) or tr("train.no_streak")
        command = partial(self.go, to(ProgressScene))
        choice_card(
            view, "progress", progress, "chart", tr("progress.title"), text, command, colour=theme.CORAL
        )

    def _build_tiles(self, view: View, box: Box) -> None:
        tiles = [row for row in offered_in("train") if row.name not in _TODAYS]
        rows = 2 if len(tiles) <= 8 else 3
        cells = box.grid(math.ceil(len(tiles) / rows), rows, view.frame.gap)
        for row, cell, colour in zip(tiles, cells, cycle(theme.BRIGHTS)):
            name, texts = row.name, (self.tr(row.title), self.tr(self._offers[row.name].text))
            choice_tile(
                view, name, cell, row.icon, *texts, self._command(name), name == self._featured, colour
            )

    def _build_workout(self, view: View, places: _Places) -> None:
        tr, head = self.tr, places.workout
        view.card(head._replace(h=places.switches[-1].bottom + 8 - head.y))
        text = self._offers[MAIN_TRAINING].text if self._today.workout() else Message("workout.empty")
        picture = (
            (theme.GREEN, "check") if done_key(self._today.day) in self.achievements else (theme.VIOLET, "")
        )
        self._build_card(view, head, MAIN_TRAINING, tr(text), *picture)
        for exercise, cell in zip(Exercise, places.switches, strict=True):
            on, change = getattr(view.settings, exercise.setting), self.setter(exercise.setting)
            switch(view, f"mix.{exercise}", cell, tr(f"workout.{exercise}"), on, change)

    def _command(self, mode: str) -> Callback | None:
        if mode == MAIN_TRAINING:
            step = self._start_workout if self._today.workout() else None
        elif mode == REVIEW_MODE:
            step = self._start_review if self._today.by_deck() else None
        else:
            step = None if self._offers[mode].opens is Opens.NOTHING else partial(self._open, mode)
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

    def _open(self, mode: str) -> None:
        shown, offer = self._offers[mode], self._offer(mode)
        if offer.opens is not shown.opens:
            self.enter()
        elif offer.played:
            self.session.revisit(offer.played, mode)
            self.end_mode()
        elif set_up := ACTIVITIES[mode].set_up:
            self.go(entrances.named(set_up))
        else:
            self.play(mode)
