"""The modes that deal the positions of a deck."""

from game.logic.message import Message, message, number
from game.logic.modes.base import EndlessMode, ModeData, Practice
from game.logic.players.player import Player
from game.logic.round.challenge import Challenge, Rules
from game.logic.round.summary import MOST_BARS, Summary


class FromDeck(Practice):
    """Positions from a deck of the player's own, from where they left off to its end."""

    name = "deck"

    def __init__(self, data: ModeData) -> None:
        super().__init__(data)
        self._pile = data.deck()
        self.length = self._pile.size - self._pile.dealt

    @property
    def _played(self) -> int:
        return self._pile.dealt + len(self.records)

    def next_challenge(self, player: Player) -> Challenge:
        fen, source = self._pile.deal()
        seconds = player.settings.deck_seconds
        return Challenge(fen, seconds, self.name, Rules(own=True), source, deck=self._pile.name)

    def caption(self, challenge: Challenge) -> Message:
        return message(
            "decks.round_of", deck=Message("mode.deck"), part=self._played + 1, whole=self._pile.size
        )

    def summary(self, player: Player) -> Summary:
        reached = message("unit.of", part=self._played, whole=self._pile.size)
        report = self.report((Message("decks.reached"), reached))
        bars = [bar._replace(label=number(n)) for n, bar in enumerate(report.bars, self._pile.dealt + 1)]
        return Summary(report._replace(bars=tuple(bars[-MOST_BARS:])))


class OwnPositions(EndlessMode):
    """Positions from a deck, one at a time and without an end, as a kiosk offers its operator's."""

    name = "own"

    def __init__(self, data: ModeData) -> None:
        super().__init__(data)
        self._pile = data.deck()

    def next_challenge(self, player: Player) -> Challenge:
        fen, source = self._pile.deal()
        seconds = player.settings.deck_seconds
        return Challenge(fen, seconds, self.name, Rules(reviewed=False), source, deck=self._pile.name)
