"""Pick a deck, and how to play it."""

from functools import partial

from game.club import Deck
from game.logic.modes.table import DECK_MODE
from game.ui import theme
from game.ui.engine import clipboard
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import Screen
from game.ui.scene import Scene
from game.ui.widgets import slider
from game.ui.widgets.button import DANGER, button, main_button, switch
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.page import action_row, empty_state, page
from game.ui.widgets.scroller import ListState, scrolling_list


class DecksScene(Scene):
    screen = Screen.DECKS
    takes_files = True

    def enter(self) -> None:
        self._decks = self.club.positions.decks()
        chosen = next(
            (index for index, deck in enumerate(self._decks) if deck.name == self.context.settings.deck), 0
        )
        self._list = ListState(chosen)
        self._chosen = chosen

    def update(self) -> None:
        self.tell_notices()

    def build(self, view: View) -> None:
        tr, frame = self.tr, view.frame
        main, tools, body = action_row(frame, page(view, tr("decks.title"), self.close), alone=True)
        if not self._decks:
            view.card(body)
            empty_state(view, body, "deck", tr("decks.empty"))
            main_button(view, main, tr("decks.paste"), self._paste)
            return
        if frame.wide:
            options, names = body.cut_right(main.w, frame.space + 8)
        else:
            options, names = body.cut_bottom(400, frame.space)
            tools, names = names.cut_bottom(frame.main_height, frame.space)
        deck = self._decks[self._chosen]
        for index, row in scrolling_list(view, "list", names, self._list, len(self._decks), 76, self._choose):
            self._build_deck(view, row, index)
        paste, remove = tools.columns(2, frame.gap)
        button(view, "paste", paste, tr("decks.paste"), self._paste, icon="copy")
        button(
            view,
            "remove",
            remove,
            tr("operator.remove"),
            partial(self._ask_to_remove, deck),
            icon="trash",
            look=DANGER,
        )
        self._build_options(view, options, deck)
        count = deck.size(*deck.sizes_in(view.settings))
        main_button(view, main, tr("decks.play", n=count), partial(self._play, deck) if count else None)
        view.first_focus = "list"

    def _build_deck(self, view: View, box: Box, index: int) -> None:
        deck = self._decks[index]
        view.card(box, radius=theme.RADIUS)
        if index == self._chosen:
            view.card(box, theme.ACCENT, theme.RADIUS, line=3)
        name, size = box.inset(20, 0).centred(h=52).cut_top(30)
        view.text(name, deck.name, 20, bold=True, foreign=True)
        view.text(size, self.tr("unit.positions", n=deck.size()), theme.SMALL, theme.MUTED)

    def _build_options(self, view: View, box: Box, deck: Deck) -> None:
        tr, settings, change = self.tr, view.settings, self.profile.change_settings
        view.card(box)
        fewest, most, seconds, order = box.inset(view.frame.padding, 14).spread(
            *[slider.HEIGHT] * 3, theme.TOUCH
        )
        low, high = deck.sizes_in(view.settings)
        sizes = range(1, max(32, high, *deck.counts) + 1)
        slider.slider(
            view,
            "fewest",
            fewest,
            tr("decks.fewest"),
            str(low),
            low,
            sizes,
            lambda n: self._filter(n, max(n, high)),
        )
        slider.slider(
            view,
            "most",
            most,
            tr("decks.most"),
            str(high),
            high,
            sizes,
            lambda n: self._filter(min(n, low), n),
        )
        slider.seconds_slider(view, seconds, tr, settings.seconds, lambda n: change(seconds=n))
        switch(
            view,
            "shuffle",
            order,
            tr("decks.shuffle"),
            settings.deck_shuffled,
            lambda on: change(deck_shuffled=on),
        )

    def _filter(self, low: int, high: int) -> None:
        self.profile.change_settings(deck=self._decks[self._chosen].name, deck_fewest=low, deck_most=high)

    def _choose(self, index: int) -> None:
        if index != self._chosen:
            self._chosen = index
            self._filter(0, 0)

    def _paste(self) -> None:
        self.paste(clipboard.get())

    def _ask_to_remove(self, deck: Deck) -> None:
        tr = self.tr
        title = tr("operator.remove_title", name=deck.name)
        self.ask(
            Dialog(
                title,
                tr("decks.remove_text"),
                tr("common.cancel"),
                tr("operator.remove"),
                partial(self._remove, deck),
            )
        )

    def _remove(self, deck: Deck) -> None:
        self.club.positions.remove(deck)
        self.after_saving(self.enter)

    def _play(self, deck: Deck) -> None:
        if self.context.settings.deck != deck.name:
            self._filter(0, 0)
        self.play(DECK_MODE)
