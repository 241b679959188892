"""A position that the player brought on the command line."""

from game.logic.modes.base import EndlessMode, ModeData
from game.logic.players.player import Player
from game.logic.round.challenge import Challenge, Rules


class Given(EndlessMode):
    name = "given"

    def __init__(self, data: ModeData) -> None:
        super().__init__(data)
        self._fen = data.player.settings.fen

    def next_challenge(self, player: Player) -> Challenge:
        return Challenge(self._fen, player.settings.seconds, self.name, Rules(analysed=False, own=True))
