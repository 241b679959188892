"""Blindfold: the position is read as a list, and rebuilt on the board."""

from game.logic.modes.base import EndlessMode
from game.logic.players.player import Player
from game.logic.position.generate import generate_position
from game.logic.round.challenge import MAX_SECONDS, Challenge, Presentation, Rules

_SECONDS_A_PIECE = 5


class Blindfold(EndlessMode):
    name = "blindfold"
    size_setting = "blindfold_pieces"

    def next_challenge(self, player: Player) -> Challenge:
        pieces = player.settings.blindfold_pieces
        rules = Rules(leaderboard=self.name, adjustable=True, presentation=Presentation.LIST, analysed=False)
        seconds = min(MAX_SECONDS, pieces * _SECONDS_A_PIECE)
        return Challenge(generate_position(pieces, self.data.rng), seconds, self.name, rules)
