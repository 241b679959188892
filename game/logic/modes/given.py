"""A position that the player brought on the command line."""

from game.logic.challenge import Challenge, Rules
from game.logic.modes.base import EndlessMode, Supplies
from game.logic.player import Player


class Given(EndlessMode):
    name = "given"

    def __init__(self, supplies: Supplies) -> None:
        super().__init__(supplies)
        self._fen = supplies.player.settings.fen

    def next_challenge(self, player: Player) -> Challenge:
        return Challenge(self._fen, player.settings.seconds, self.name, Rules(analysed=False, own=True))
