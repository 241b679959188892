"""One player's turn in a party."""

from game.logic.message import Message, message
from game.logic.modes.base import ModeData, Series
from game.logic.party import unseen_position
from game.logic.players.player import Player
from game.logic.position.sourced import Sourced
from game.logic.round.challenge import IN_COMPANY, Challenge


def lap_caption(lap: int, laps: int) -> Message:
    return message("party.lap", part=lap + 1, whole=laps)


class PartyTurn(Series):
    """One round at the player's size and study time, which a party sets alike for all."""

    name = "party"
    length = 1
    last_action = "party.pass"

    def __init__(
        self,
        data: ModeData,
        lap: tuple[int, int] = (0, 1),
        seen: set[str] | None = None,
        from_deck: tuple[str, Sourced] | None = None,
    ) -> None:
        """Without a deck's name and position, it plays one that the party has not `seen`."""
        super().__init__(data)
        self._lap, self._from_deck = lap, from_deck
        self._seen = set() if seen is None else seen

    def next_challenge(self, player: Player) -> Challenge:
        settings = player.settings
        if self._from_deck:
            deck, (fen, source) = self._from_deck
            return Challenge(fen, settings.seconds, self.name, IN_COMPANY, source, deck=deck)
        fen = unseen_position(settings.pieces, self._seen, self.data.rng)
        return Challenge(fen, settings.seconds, self.name, IN_COMPANY)

    def caption(self, challenge: Challenge) -> Message:
        return lap_caption(*self._lap)
