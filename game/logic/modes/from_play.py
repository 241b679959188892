"""Positions from the built-in engine games."""

from game.logic.modes.base import EndlessMode
from game.logic.players.player import LEAST_PIECES_FROM_PLAY, Player
from game.logic.round.challenge import Challenge, Rules


class FromPlay(EndlessMode):
    name = "play"
    least_pieces = LEAST_PIECES_FROM_PLAY

    def next_challenge(self, player: Player) -> Challenge:
        fen, game = self.data.from_play(max(self.least_pieces, player.settings.pieces))
        rules = Rules(play_rated=True, adjustable=True, engine_game=True)
        return Challenge(fen, player.settings.seconds, self.name, rules, game)
