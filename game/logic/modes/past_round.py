"""Stands in for a mode when there is nothing to play, as when a past round is open as a result."""

from game.logic.challenge import Challenge
from game.logic.modes.base import Mode
from game.logic.player import Player


class PastRound(Mode):
    name = "past"
    is_run = False

    @property
    def finished(self) -> bool:
        return True

    def next_challenge(self, player: Player) -> Challenge:
        raise LookupError("a past round has no next one")
