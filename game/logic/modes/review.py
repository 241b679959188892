"""The review of the positions that are due."""

from game.logic.challenge import Challenge, Rules
from game.logic.message import Message, message, number
from game.logic.modes.base import Offer, Opens, Practice, Supplies
from game.logic.player import Player
from game.logic.review import Card
from game.logic.summary import Summary


def review_of(card: Card) -> Challenge:
    rules = Rules(is_review=True, analysed=False, own=card.own)
    return Challenge(card.fen, card.seconds, Review.name, rules, card.source, deck=card.deck)


class Review(Practice):
    name = "review"
    repeatable = False

    def __init__(self, supplies: Supplies) -> None:
        super().__init__(supplies)
        self._due = supplies.due()
        self.length = len(self._due)

    @classmethod
    def offer(cls, supplies: Supplies) -> Offer:
        if due := supplies.due():
            return Offer(message("train.review", n=len(due)))
        return Offer(Message("train.no_review"), Opens.NOTHING)

    def next_challenge(self, player: Player) -> Challenge:
        return review_of(self._due[len(self.records)])

    def summary(self, player: Player) -> Summary:
        return self.summary_with((Message("review.left"), number(self.length - len(self.records))))
