"""One player's turn in a party."""

from game.logic.challenge import Challenge, Retry, Rules
from game.logic.message import Message
from game.logic.modes.base import Series, Supplies
from game.logic.player import Player

# Unrated, since the others watch and may call out.
RULES = Rules(retry=Retry.NEVER, moves_streak=False, reviewed=False)


class PartyTurn(Series):
    name = "party"
    length = 1
    last_action = "party.pass"

    def __init__(self, challenge: Challenge, caption: Message, supplies: Supplies) -> None:
        super().__init__(supplies)
        self._challenge, self._caption = challenge, caption

    def next_challenge(self, player: Player) -> Challenge:
        return self._challenge

    def caption(self, challenge: Challenge) -> Message:
        return self._caption
