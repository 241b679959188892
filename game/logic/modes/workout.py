"""The workout."""

from game.logic.challenge import Challenge, Rules
from game.logic.generate import generate_position
from game.logic.message import Message, number, signed
from game.logic.modes.base import Practice, Supplies
from game.logic.modes.review import review_of
from game.logic.player import Player
from game.logic.rating import REFERENCE_SECONDS, memory_span, shown_move, suggested_pieces
from game.logic.summary import Summary

ROUNDS = 10
_REVIEW_ROUNDS = (2, 5, 8)


class Workout(Practice):
    """Ten rounds that follow the rating, of which up to three are reviews."""

    name = "workout"
    length = ROUNDS

    def __init__(self, supplies: Supplies) -> None:
        super().__init__(supplies)
        self._rating_before = supplies.player.rating.value
        self._reviews = dict(zip(_REVIEW_ROUNDS, supplies.due(), strict=False))

    def next_challenge(self, player: Player) -> Challenge:
        if card := self._reviews.get(len(self.records)):
            return review_of(card)
        fen = generate_position(suggested_pieces(player.rating.value), self.supplies.rng)
        return Challenge(fen, REFERENCE_SECONDS, self.name, Rules(rated=True))

    def summary(self, player: Player) -> Summary:
        rating = player.rating.value
        return self.summary_with(
            (
                Message("result.rating"),
                number(f"{round(rating)} ({signed(shown_move(self._rating_before, rating))})"),
            ),
            (Message("progress.span"), number(memory_span(rating))),
        )
