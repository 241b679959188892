"""What a group plays: generated or built-in positions of a size, or a deck, and for how long."""

from collections.abc import Sequence
from functools import partial

from game.club import Deck
from game.i18n import Translator
from game.logic.coach.show import BuiltIn
from game.logic.players.player import Settings
from game.logic.round.challenge import MAX_PIECES, MIN_PIECES
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.widgets.badges import with_emblem
from game.ui.widgets.button import button
from game.ui.widgets.slider import seconds_slider, slider

_LOOKS = {
    None: ("grid", theme.CORAL, "together.random"),
    BuiltIn.PLAY: ("flag", theme.GREEN, "style.play"),
    BuiltIn.TACTICS: ("target", theme.BLUE, "mode.tactics"),
}


class BoardChoice:
    """The choice of boards for a group.

    It starts from the player's settings, a deck's filter among them, and leaves them as they are.
    """

    def __init__(self, settings: Settings, decks: Sequence[Deck], packs: Sequence[BuiltIn] = ()) -> None:
        self._pieces, self.seconds, self._packs = settings.pieces, settings.seconds, packs
        self.offer(settings, decks)

    def offer(self, settings: Settings, decks: Sequence[Deck]) -> None:
        # A deck of lines may have no positions.
        own = (deck.filtered(settings) for deck in decks if deck.counts)
        self._sources: list[Deck | BuiltIn | None] = [None, *own, *self._packs]
        self._at = 0

    @property
    def source(self) -> Deck | BuiltIn | None:
        return self._sources[self._at]

    @property
    def deck(self) -> Deck | None:
        return self.source if isinstance(self.source, Deck) else None

    @property
    def pieces(self) -> int:
        """The chosen size, or the nearest that the pack has."""
        return max(self._sizes[0], min(self._pieces, self._sizes[-1]))

    @pieces.setter
    def pieces(self, pieces: int) -> None:
        self._pieces = pieces

    @property
    def _sizes(self) -> range:
        return self.source.value if isinstance(self.source, BuiltIn) else range(MIN_PIECES, MAX_PIECES + 1)

    def build_source(self, view: View, box: Box, tr: Translator) -> None:
        if len(self._sources) > 1:
            before, box = box.cut_left(theme.TOUCH, 10)
            after, box = box.cut_right(theme.TOUCH, 10)
            for place, icon, step, key in ((before, "left", -1, "previous"), (after, "right", 1, "next")):
                turn = partial(self.turn, step)
                button(view, f"source.{key}", place, "", turn, icon=icon, tip=f"decks.{key}")
        if isinstance(source := self.source, Deck):
            icon, colour, name = "deck", theme.VIOLET, source.name
        else:
            icon, colour, text = _LOOKS[source]
            name = tr(text)
        words = with_emblem(view, box, icon, colour, 44)
        view.text(words, name, theme.LARGE, bold=True, wrap=True, foreign=bool(self.deck))

    def build_size(self, view: View, box: Box, tr: Translator) -> None:
        if deck := self.deck:
            low, high = min(deck.counts), max(deck.counts)
            sizes = tr("unit.pieces", n=low) if low == high else tr("together.sizes", low=low, n=high)
            view.figure(box, sizes, tr("unit.positions", n=deck.size()))
        else:
            change = partial(setattr, self, "pieces")
            slider(view, "pieces", box, tr("menu.pieces"), self.pieces, self._sizes, change)

    def build_seconds(self, view: View, box: Box, tr: Translator) -> None:
        seconds_slider(view, box, tr, self.seconds, partial(setattr, self, "seconds"))

    def choose(self, name: str) -> None:
        """Turn to the deck of this name, if there is one."""
        found = (at for at, one in enumerate(self._sources) if isinstance(one, Deck) and one.name == name)
        self._at = next(found, self._at)

    def turn(self, step: int) -> None:
        self._at = (self._at + step) % len(self._sources)
