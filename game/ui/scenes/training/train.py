"""The ways to train."""

from functools import partial

from game.logic.modes.daily import PIECES_BY_WEEKDAY
from game.ui.engine.view import Command, View
from game.ui.panels.choice import choice_card
from game.ui.scene import Scene
from game.ui.widgets.button import main_button
from game.ui.widgets.page import action_row, page


class TrainScene(Scene):
    takes_files = True

    def enter(self) -> None:
        self._day = self.club.hall.today
        self._daily = self.club.training.daily()
        self._due = len(self.club.training.due())

    def update(self) -> None:
        if self.club.hall.today != self._day:
            self.enter()

    def pulse(self) -> str:
        return self._day

    def build(self, view: View) -> None:
        tr, frame = self.tr, view.frame
        main, _, body = action_row(frame, page(view, tr("train.title"), self.close), alone=True)
        review = tr("train.review", n=self._due) if self._due else tr("train.no_review")
        cards: list[tuple[str, str, str, str, Command | None]] = [
            ("workout", "workout", "mode.workout", tr("train.workout"), partial(self._play, "workout")),
            ("daily", "calendar", "mode.daily", *self._daily_offer()),
            ("review", "review", "mode.review", review, partial(self._play, "review") if self._due else None),
            ("climb", "climb", "mode.climb", tr("about.climb"), partial(self._play, "climb")),
            (
                "blindfold",
                "blindfold",
                "mode.blindfold",
                tr("train.blindfold"),
                partial(self._play, "blindfold"),
            ),
            ("decks", "deck", "decks.title", tr("train.decks"), partial(self.context.go, "decks")),
            ("test", "flask", "mode.test", tr("train.test"), partial(self._play, "test")),
            (
                "progress",
                "chart",
                "progress.title",
                tr("train.progress"),
                partial(self.context.go, "progress"),
            ),
        ]
        cells = body.grid(2, len(cards) // 2, frame.gap) if frame.wide else body.rows(len(cards), frame.gap)
        for (key, icon, title, text, command), cell in zip(cards, cells, strict=True):
            choice_card(view, key, cell, icon, tr(title), text, command)
        main_button(view, main, tr("train.start"), partial(self._play, "workout"))

    def _daily_offer(self) -> tuple[str, Command | None]:
        mode, used, played = self._daily
        if played:
            return self.tr("train.daily_done", n=played.record.score.accuracy), self._show_daily
        if used:
            return self.tr("train.daily_used"), None
        return self.tr("train.daily", n=PIECES_BY_WEEKDAY[mode.day.weekday()]), partial(self._play, "daily")

    def _play(self, name: str) -> None:
        # Another copy of the game may have used up what this screen offers.
        if not (mode := self.club.modes.named(name)).finished and not (
            name == "daily" and self.club.training.daily().used
        ):
            self.context.play(mode)
        else:
            self.enter()

    def _show_daily(self) -> None:
        if self._daily.played:
            self.club.revisit(self._daily.played, self._daily.mode)
            self.context.go("summary")
