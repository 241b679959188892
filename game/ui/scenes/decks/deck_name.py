"""Rename a deck."""

from game.club import MAX_DECK_NAME_LENGTH, Deck, DeckError, DeckGoneError
from game.ui import theme
from game.ui.engine.view import View
from game.ui.shell.context import Context
from game.ui.shell.spelling_scene import SpellingScene
from game.ui.widgets.page import page


class DeckNameScene(SpellingScene):
    screen = "deck_name"
    needs_deck = True

    def __init__(self, context: Context, deck: Deck) -> None:
        super().__init__(context, deck.name, MAX_DECK_NAME_LENGTH)
        self._deck = deck

    def build(self, view: View) -> None:
        tr = self.tr
        body = page(view, tr("decks.name_title"), self.close, self.problem, theme.BAD)
        self.build_form(view, body, tr("decks.name_hint"), tr("common.cancel"))

    def save(self) -> None:
        text, positions = self.entry.get_text(), self.club.positions

        def rename() -> Deck | None:
            try:
                positions.rename(self._deck, text)
                return positions.find(text)
            except DeckGoneError:
                raise
            except DeckError as error:
                self.refuse(text, self.tr(error.cause))
                return None

        def finish(renamed: Deck | None) -> None:
            if renamed:
                self.profile.change_settings(deck=renamed.name)
                self.close()

        self.off_frame(rename, finish)
