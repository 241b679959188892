"""What a group plays: generated positions of a size or a deck, and for how long."""

from collections.abc import Sequence
from functools import partial

from game.club import Deck
from game.i18n import Translator
from game.logic.players.player import Settings
from game.logic.round.challenge import MAX_PIECES, MIN_PIECES
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.widgets.badges import with_emblem
from game.ui.widgets.button import button
from game.ui.widgets.slider import seconds_slider, slider


class BoardChoice:
    """The choice of boards for a group.

    It starts from the player's settings, a deck's filter among them, and leaves them as they are.
    """

    def __init__(self, settings: Settings, decks: Sequence[Deck]) -> None:
        self.pieces, self.seconds = settings.pieces, settings.seconds
        self.offer(settings, decks)

    def offer(self, settings: Settings, decks: Sequence[Deck]) -> None:
        # A deck of lines may have no positions.
        self._sources = [None, *(deck.filtered(settings) for deck in decks if deck.counts)]
        self._at = 0

    @property
    def deck(self) -> Deck | None:
        return self._sources[self._at]

    def build_source(self, view: View, box: Box, tr: Translator) -> None:
        if len(self._sources) > 1:
            before, box = box.cut_left(theme.TOUCH, 10)
            after, box = box.cut_right(theme.TOUCH, 10)
            for place, icon, step, key in ((before, "left", -1, "previous"), (after, "right", 1, "next")):
                turn = partial(self.turn, step)
                button(view, f"source.{key}", place, "", turn, icon=icon, tip=f"decks.{key}")
        icon, name = ("deck", self.deck.name) if self.deck else ("grid", tr("together.random"))
        words = with_emblem(view, box, icon, theme.VIOLET if self.deck else theme.CORAL, 44)
        view.text(words, name, theme.LARGE, bold=True, wrap=True, foreign=bool(self.deck))

    def build_size(self, view: View, box: Box, tr: Translator) -> None:
        if deck := self.deck:
            low, high = min(deck.counts), max(deck.counts)
            sizes = tr("unit.pieces", n=low) if low == high else tr("together.sizes", low=low, n=high)
            view.figure(box, sizes, tr("unit.positions", n=deck.size()))
        else:
            values, change = range(MIN_PIECES, MAX_PIECES + 1), partial(setattr, self, "pieces")
            slider(view, "pieces", box, tr("menu.pieces"), self.pieces, values, change)

    def build_seconds(self, view: View, box: Box, tr: Translator) -> None:
        seconds_slider(view, box, tr, self.seconds, partial(setattr, self, "seconds"))

    def choose(self, name: str) -> None:
        """Turn to the deck of this name, if there is one."""
        self._at = next((at for at, deck in enumerate(self._sources) if deck and deck.name == name), self._at)

    def turn(self, step: int) -> None:
        self._at = (self._at + step) % len(self._sources)
