"""Positions from a deck of the player's own."""

from game.logic.challenge import Challenge
from game.logic.modes.base import EndlessMode, Offer, Opens, Supplies
from game.logic.player import Player


class FromDeck(EndlessMode):
    name = "deck"

    def __init__(self, supplies: Supplies) -> None:
        super().__init__(supplies)
        self._deal = supplies.deck()

    @classmethod
    def offer(cls, supplies: Supplies) -> Offer:
        return super().offer(supplies)._replace(opens=Opens.DECKS)

    def next_challenge(self, player: Player) -> Challenge:
        fen, source = self._deal()
        return Challenge(fen, player.settings.seconds, self.name, source=source)
