"""Played rounds and memory test results, as they are stored."""

from datetime import date
from typing import NamedTuple

from game.logic.players.rating import Rating
from game.logic.round.record import RoundRecord

VISITOR = "visitor"
"""The player of every round in a kiosk."""


class RatingChange(NamedTuple):
    before: float
    after: float


class PlayedRound(NamedTuple):
    """A round's record, with who played it, when, and the rating before and after."""

    id: str
    player: str
    record: RoundRecord
    played_ms: int
    """Since the Unix epoch."""
    day: date
    """The local date on which it was played. A later change of time zone leaves it alone."""
    rating_before: float
    rating_after: Rating
    utc_offset: int | None = None
    """Of the local time, in minutes."""
    play_rating: RatingChange | None = None
    """If the round moved the rating for positions from play. The two above are always the main rating."""

    @property
    def change(self) -> RatingChange | None:
        """Of whichever rating the round moved."""
        if self.record.challenge.rules.rated:
            return RatingChange(self.rating_before, self.rating_after.value)
        return self.play_rating


class Recalled(NamedTuple):
    """The result of a memory test, in mean pieces a board. Release 1.1 stored it with the guesses in."""

    play: float
    scattered: float
