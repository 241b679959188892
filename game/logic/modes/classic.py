"""Single rounds, as set in the menu."""

from game.logic.modes.base import EndlessMode
from game.logic.players.player import Player
from game.logic.position.generate import generate_position
from game.logic.round.challenge import Challenge, Rules, leaderboard_for


class Classic(EndlessMode):
    name = "classic"

    def next_challenge(self, player: Player) -> Challenge:
        pieces, seconds = player.settings.pieces, player.settings.seconds
        rules = Rules(rated=True, leaderboard=leaderboard_for(pieces), adjustable=True)
        return Challenge(generate_position(pieces, self.data.rng), seconds, self.name, rules)
