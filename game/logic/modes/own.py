"""Positions from a deck, one at a time and without an end, as a kiosk offers its operator's."""

from game.logic.modes.base import EndlessMode, ModeData
from game.logic.players.player import Player
from game.logic.round.challenge import Challenge, Rules


class OwnPositions(EndlessMode):
    name = "own"

    def __init__(self, data: ModeData) -> None:
        super().__init__(data)
        self._pile = data.deck()

    def next_challenge(self, player: Player) -> Challenge:
        fen, source = self._pile.deal()
        seconds = player.settings.deck_seconds
        return Challenge(fen, seconds, self.name, Rules(reviewed=False), source, deck=self._pile.name)
