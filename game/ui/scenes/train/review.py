"""What is due, deck by deck."""

from functools import partial

from game.club.train.today import Today
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.scenes.train.plans import carry_out, due_words
from game.ui.shell.scene import Scene
from game.ui.widgets.badges import with_emblem
from game.ui.widgets.button import main_button
from game.ui.widgets.scroller import ListState, list_card, pick_list


class ReviewScene(Scene):
    screen = "review"
    shows_today = True

    def enter(self) -> None:
        self._today, self._list = Today(self.profile), ListState()
        self._decks = self._today.by_deck()

    def update(self) -> None:
        if not (self._decks or self.dialog):
            self.close()

    def build(self, view: View) -> None:
        tr = self.tr
        main, _, body = self.page(view, tr("mode.review"), tr("review.choose"))
        for index, row in pick_list(view, body, self._list, len(self._decks), 84, self._pick):
            self._build_row(view, row, index)
        main_button(
            view, main, tr("review.all"), partial(self._start, None) if self._today.review() else None
        )

    def _build_row(self, view: View, box: Box, index: int) -> None:
        due = self._decks[index]
        list_card(view, box, False)
        arrow, box = box.inset(16, 6).cut_right(24, 8)
        picture = ("deck", theme.VIOLET) if due.deck else ("review", theme.GREEN)
        name, count = with_emblem(view, box, *picture, 56).centred(h=54).cut_top(30)
        view.text(name, due.deck or self.tr("review.others"), theme.LARGE, bold=True, foreign=bool(due.deck))
        view.text(count, due_words(self.tr, due), theme.BODY, theme.MUTED)
        view.icon(arrow, "right", theme.MUTED)

    def _pick(self, index: int) -> None:
        self._start(self._decks[index].deck)

    def _start(self, deck: str | None) -> None:
        def start() -> None:
            # Another copy of the game may have reviewed it meanwhile.
            self.enter()
            if plan := self._today.review(deck):
                carry_out(self, plan)

        self.after_saving(start)
