"""The rules of a party: whose turn it is, what is dealt, and who leads."""

from collections import Counter
from collections.abc import Mapping
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from game.logic.chance import dealt, shuffled, take
from game.logic.position.fen import board_field
from game.logic.position.generate import generate_position
from game.logic.round.record import RoundRecord
from game.logic.round.views import PlayView

LEAST_PLAYERS, MOST_PLAYERS = 2, 32
MOST_LAPS, USUAL_LAPS = 10, 3


class PartyStage(Enum):
    """What a party shows between its rounds."""

    TURN = auto()
    STANDINGS = auto()
    PODIUM = auto()


class Place(NamedTuple):
    """A row of the standings."""

    rank: int
    seat: int
    points: int
    """The sum of the accuracies."""
    gained: int | None
    """In the latest lap; None for one who was skipped in it."""


class PartyView(NamedTuple):
    """What all see on the party's one board."""

    stage: PartyStage
    lap: int
    laps: int
    seat: int
    """Whose turn it is."""
    seats: int
    standings: tuple[Place, ...]
    turn: PlayView | None
    """From the start of a turn's round until the board is passed on."""


class Turns:
    """Whose turn it is, and the records so far. Each seat has one turn a lap, in the same order."""

    def __init__(self, seats: int, laps: int) -> None:
        self.seats, self.laps = seats, laps
        self.stage = PartyStage.TURN
        self.lap = self.seat = 0
        self._records: list[dict[int, RoundRecord]] = [{}]

    def pass_on(self, record: RoundRecord | None) -> None:
        """End the turn. Without a record it was skipped, and the seat is asked again in the next lap."""
        if record:
            self._records[-1][self.seat] = record
        if self.seat + 1 < self.seats:
            self.seat += 1
        else:
            self.stage = PartyStage.STANDINGS if self.lap + 1 < self.laps else PartyStage.PODIUM

    def next_lap(self) -> None:
        self.stage, self.lap, self.seat = PartyStage.TURN, self.lap + 1, 0
        self._records.append({})

    def stop(self) -> None:
        """End the party. A broken lap would favour the first seats, so it counts only if it is alone."""
        if self.stage is PartyStage.TURN and any(self._records[:-1]):
            self._records.pop()
        self.stage = PartyStage.PODIUM

    def standings(self) -> list[Place]:
        """The places of all who have played: by most points, and then least time. Equals share a rank."""
        points, times = Counter[int](), Counter[int]()
        for lap in self._records:
            for seat, record in lap.items():
                points[seat] += record.score.accuracy
                times[seat] += record.study_ms + record.solve_ms
        # Nobody wins a tie at nothing by giving up sooner.
        keys = {seat: (-won, times[seat] if won else 0) for seat, won in points.items()}
        order, latest = sorted(keys.values()), self._records[-1]
        gains = {seat: record.score.accuracy for seat, record in latest.items()}
        return sorted(
            Place(order.index(key) + 1, seat, points[seat], gains.get(seat)) for seat, key in keys.items()
        )


def unseen_position(pieces: int, seen: set[str], rng: Random) -> str:
    """A position that is not among those `seen`, to which it is added.

    The pieces are drawn anew too, or the later seats would know them from watching.
    """
    while board_field(fen := generate_position(pieces, rng)) in seen:
        pass
    seen.add(board_field(fen))
    return fen


def laps_in(positions: int, seats: int) -> int:
    """How many laps a deck lasts when no position comes twice."""
    return positions // max(1, seats)


def deal_deck(counts: Mapping[int, int], seats: int, laps: int, rng: Random) -> list[list[tuple[int, int]]]:
    """For each lap and seat, a size and an index among the deck's positions of that size.

    No position comes twice, and the sizes within a lap are as near each other as the deck allows.
    """
    left, key, plan = dict(sorted(counts.items())), int(rng.random() * 2**32), []
    for _ in range(laps):
        sizes = [size for size, count in left.items() for _ in range(min(count, seats))]
        runs = [sizes[start : start + seats] for start in range(len(sizes) - seats + 1)]
        spread, lap = min(run[-1] - run[0] for run in runs), []
        for size in shuffled(take([run for run in runs if run[-1] - run[0] == spread], rng), rng):
            left[size] -= 1
            lap.append((size, dealt(left[size], counts[size], key)))
        plan.append(lap)
    return plan
