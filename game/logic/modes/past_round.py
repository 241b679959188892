"""Stands in for a mode when there is nothing to play, as when a past round is open as a result."""

from game.logic.modes.base import Mode
from game.logic.players.player import Player
from game.logic.round.challenge import Challenge


class PastRound(Mode):
    name = "past"
    is_run = False

    @property
    def finished(self) -> bool:
        return True

    def next_challenge(self, player: Player) -> Challenge:
        raise LookupError("a past round has no next one")
