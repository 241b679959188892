"""One rating scale for positions and players. docs/scoring.md gives the formulas."""

import math
from typing import NamedTuple

from game.logic.round.challenge import MAX_PIECES, MAX_SECONDS, MIN_PIECES, MIN_SECONDS

REFERENCE_SECONDS = 10
TARGET_SHARE = 0.75
MAX_RATING = 3600
MAX_DEVIATION = 500.0
_SETTLED_DEVIATION = 150
_DRIFT = 15
_MAX_FALL, _MAX_RISE = -150, 300


class Rating(NamedTuple):
    """A player's estimated strength, and how uncertain the estimate is."""

    value: float = 1000.0
    deviation: float = MAX_DEVIATION

    @property
    def provisional(self) -> bool:
        return self.deviation > _SETTLED_DEVIATION


class Forecast(NamedTuple):
    """The menu's rating card."""

    board: int
    player: int
    expected_percent: int
    best_move: int
    worst_move: int
    suggested_pieces: int


def board_rating(pieces: int, seconds: float) -> float:
    seconds = min(MAX_SECONDS, max(MIN_SECONDS, seconds))
    return 1000 + 480 * math.log2(pieces / 4.5) - 160 * math.log2(seconds / REFERENCE_SECONDS)


def expected_share(player: float, board: float) -> float:
    return 1 / math.sqrt(1 + math.exp2((board - player) / 240))


def memory_span(rating: float) -> float:
    """The ceiling of the curve: the pieces expected right after ten seconds, on an ever larger board."""
    return 4.5 * math.exp2((rating - 1000) / 480)


def suggested_pieces(rating: float) -> int:
    def distance(pieces: int) -> float:
        return abs(expected_share(rating, board_rating(pieces, REFERENCE_SECONDS)) - TARGET_SHARE)

    return min(range(MIN_PIECES, MAX_PIECES + 1), key=distance)


def rate(rating: Rating, pieces: int, seconds: float, accuracy: int) -> Rating:
    """The rating after a round: a Bayesian update on a grid of 41 points."""
    deviation = min(MAX_DEVIATION, math.hypot(rating.deviation, _DRIFT))
    board = board_rating(pieces, seconds)
    share, trials = accuracy / 100, pieces / 1.5
    grid = []
    for step in range(-20, 21):
        offset = deviation * step / 5
        expected = expected_share(rating.value + offset, board)
        likelihood = expected ** (trials * share) * (1 - expected) ** (trials * (1 - share))
        grid.append((offset, math.exp(-((step / 5) ** 2) / 2) * likelihood))
    total = sum(weight for _, weight in grid)
    mean = sum(offset * weight for offset, weight in grid) / total
    move = min(_MAX_RISE, max(_MAX_FALL, mean))
    if move == mean:
        deviation = math.sqrt(sum((offset - mean) ** 2 * weight for offset, weight in grid) / total)
    return Rating(float(min(MAX_RATING, max(0, rating.value + move))), deviation)


def shown_move(before: float, after: float) -> int:
    """The change between two ratings as they are shown, so that the figures on screen add up."""
    return round(after) - round(before)


def forecast(rating: Rating, pieces: int, seconds: int) -> Forecast:
    board = board_rating(pieces, seconds)
    return Forecast(
        board=round(board),
        player=round(rating.value),
        expected_percent=round(100 * expected_share(rating.value, board)),
        best_move=shown_move(rating.value, rate(rating, pieces, seconds, 100).value),
        worst_move=shown_move(rating.value, rate(rating, pieces, seconds, 0).value),
        suggested_pieces=suggested_pieces(rating.value),
    )
