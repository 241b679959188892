"""A live game's points, places and teams, and which of them the big screen may show."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import NamedTuple

from game.logic.round.scoring import percent

TOP, PODIUM = 5, 3
MOST_TEAMS = 4
_SEATS_A_TEAM = 4


class LivePlace(NamedTuple):
    """Where a seat or a team stands. Equal points share a place."""

    who: int
    place: int
    points: int
    gained: int
    """Places since the board before. A loss is not told."""


class Top(NamedTuple):
    """The best few, and never the last or any who are level with them."""

    rows: tuple[LivePlace, ...] = ()
    more: int = 0
    """How many others share the last row's place."""
    level: bool = False
    """Two or more have played, and all have the same points."""


class Standings:
    """The points of seats or of teams, summed over the boards."""

    def __init__(self) -> None:
        self.places: dict[int, LivePlace] = {}
        """Best first, as of the latest board, and of those who were there for it."""
        self._points = Counter[int]()
        self._latest: Mapping[int, int] = {}

    def add(self, points: Mapping[int, int], present: Collection[int]) -> None:
        """Count a board, with the points of each who played it."""
        self._points.update(points)
        self._latest = points or self._latest
        before, self.places = self.places, {}
        above: LivePlace | None = None
        ranked = (who for who in self._points if who in present)
        for index, who in enumerate(sorted(ranked, key=self._order), 1):
            total = self._points[who]
            place = above.place if above and above.points == total else index
            gained = max(0, before[who].place - place) if who in before else 0
            above = self.places[who] = LivePlace(who, place, total, gained)

    def _order(self, who: int) -> tuple[int, int, int]:
        return -self._points[who], -self._latest.get(who, 0), who

    def top(self, present: Collection[int], most: int = TOP) -> Top:
        """Two stay unnamed where that can be, or all could tell who the missing one is."""
        ranked = [place for place in self.places.values() if place.who in present]
        # One who no longer plays is no cover for the last of those who do.
        playing = [place for place in ranked if place.who in self._latest] or ranked
        if not playing:
            return Top()
        ahead = [place for place in ranked if place.points > playing[-1].points]
        if not ahead:
            return Top(level=len(playing) > 1)
        least = ahead[: max(1, min(most, len(playing) - 2))][-1].points
        named = [place for place in ahead if place.points >= least]
        return Top(tuple(named[:TOP]), len(named[TOP:]))


def draft(ratings: Mapping[int, float]) -> dict[int, int]:
    """Each seat's team. They pick in turn, there and back, so that they are about as strong."""
    count = max(2, min(MOST_TEAMS, len(ratings) // _SEATS_A_TEAM))
    turns = [*range(count), *reversed(range(count))]
    best_first = sorted(ratings, key=lambda seat: -ratings[seat])
    return {seat: turns[index % len(turns)] for index, seat in enumerate(best_first)}


def team_points(points: Mapping[int, int], team_of: Mapping[int, int]) -> dict[int, int]:
    """The mean of the members who played the board, so that neither size nor absence counts."""
    sums, sizes = Counter[int](), Counter[int]()
    for seat, scored in points.items():
        sums[team_of[seat]] += scored
        sizes[team_of[seat]] += 1
    return {team: percent(sums[team], 100 * size) for team, size in sizes.items()}
