"""The ways to train: a card for each of its modes, and one for Progress."""

import math
from functools import partial
from itertools import cycle

from game.logic.message import Message
from game.logic.modes.base import Opens
from game.logic.modes.table import MAIN_TRAINING, MODES
from game.ui import theme
from game.ui.context import Context
from game.ui.engine.view import Command, View
from game.ui.exits import Exit, Part, Screen
from game.ui.hub_scene import HubLayout, HubScene
from game.ui.panels.choice import choice_card
from game.ui.widgets.button import main_button
from game.ui.widgets.page import action_row

_MOST_ROWS_WIDE, _MOST_ROWS_TALL = 5, 10


class TrainScene(HubScene):
    screen = Screen.TRAIN
    part = Part.TRAIN

    def __init__(self, context: Context, featured: str = MAIN_TRAINING) -> None:
        """The main button starts the `featured` mode."""
        super().__init__(context)
        self._featured = featured

    def enter(self) -> None:
        super().enter()
        self._day = self.club.leaderboards.today
        self._offers = {name: self.session.offer(name) for name, row in MODES.items() if row.has_card}

    def update(self) -> None:
        if self.club.leaderboards.today != self._day:
            self.after_saving(self.enter)

    def heading(self) -> tuple[str, str]:
        return self.tr("train.title"), ""

    def build_part(self, view: View, layout: HubLayout) -> None:
        tr, frame = self.tr, view.frame
        main, _, body = action_row(frame, layout.body, alone=True)
        cards: list[tuple[str, str, Message, Message, Command | None]] = [
            (name, MODES[name].icon, MODES[name].title, offer.text, self._command(name))
            for name, offer in self._offers.items()
        ]
        squares = partial(self.go, Exit.SQUARES)
        cards.append(("squares", "grid", Message("squares.title"), Message("about.squares"), squares))
        progress = partial(self.go, Exit.PROGRESS)
        cards.append(("progress", "chart", Message("progress.title"), Message("train.progress"), progress))
        columns = math.ceil(len(cards) / (_MOST_ROWS_WIDE if frame.wide else _MOST_ROWS_TALL))
        cells = body.grid(columns, math.ceil(len(cards) / columns), frame.gap)
        # The last card takes the rest of its row.
        last = cells[len(cards) - 1]
        cells[len(cards) - 1] = last._replace(w=body.right - last.x)
        marked = self._featured if self._featured != MAIN_TRAINING else ""
        for (key, icon, title, text, command), cell, colour in zip(cards, cells, cycle(theme.BRIGHTS)):
            choice_card(view, key, cell, icon, tr(title), tr(text), command, key == marked, colour)
        main_button(view, main, tr("menu.start" if marked else "train.start"), self._command(self._featured))

    def _command(self, mode: str) -> Command | None:
        if self._offers[mode].opens is Opens.NOTHING:
            return None
        return partial(self.after_saving, partial(self._open, mode))

    def _open(self, mode: str) -> None:
        shown, offer = self._offers[mode], self.session.offer(mode)
        # Another copy of the game may have used up what this screen offers.
        if offer.opens is not shown.opens:
            self.enter()
        elif offer.played:
            self.session.revisit(offer.played, mode)
            self.go(Exit.STOPPED)
        elif offer.opens is Opens.FOLLOW_SET_UP:
            self.go(Exit.FOLLOW_SET_UP)
        elif offer.opens is Opens.DECKS:
            self.go(Exit.DECKS)
        else:
            self.play(mode)
