"""The review of the positions that are due."""

from collections.abc import Sequence

from game.logic.message import Message, message, number
from game.logic.modes.base import ModeData, Offer, Practice
from game.logic.players.player import Player
from game.logic.round.challenge import Challenge, Rules, tactic_rules
from game.logic.round.summary import Summary
from game.logic.train.review import Card


def review_of(card: Card) -> Challenge:
    rules = Rules(is_review=True, analysed=False, own=card.own)
    if card.tactic:
        rules = tactic_rules(card.step, card.tactic)._replace(is_review=True)
    return Challenge(
        card.fen, card.seconds, Review.name, rules, card.source, deck=card.deck, tactic=card.tactic
    )


class Review(Practice):
    name = "review"
    repeatable = False

    def __init__(self, data: ModeData, cards: Sequence[Card] | None = None) -> None:
        """Without `cards` it takes all that are left for today."""
        super().__init__(data)
        self._due = data.due() if cards is None else cards
        self.length = len(self._due)

    @classmethod
    def offer(cls, data: ModeData) -> Offer:
        return Offer(message("train.review", n=len(data.due())))

    def next_challenge(self, player: Player) -> Challenge:
        return review_of(self._due[len(self.records)])

    def summary(self, player: Player) -> Summary:
        return Summary(self.report((Message("review.left"), number(self.length - len(self.records)))))
