"""Days in a row on which a player has played. One missed day a week is forgiven."""

from collections.abc import Sequence
from datetime import date, timedelta
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

_JOURNEY_MINUTES = 120
"""A smaller change of offset is daylight saving."""


class PlayDay(NamedTuple):
    """A local date on which a player played."""

    day: date
    utc_offset: int | None = None
    """In minutes."""
    excused: int = 0
    """Days after this one that were played while the clock was set back."""


class Streaks(NamedTuple):
    current: int
    best: int


class DayMark(Enum):
    """What became of a date."""

    EMPTY = auto()
    PLAYED = auto()
    FORGIVEN = auto()
    """It was not played, and did not break the streak."""


def _links(days: Sequence[PlayDay]) -> list[bool]:
    """Whether each day but the first goes on from the one before.

    A date skipped by flying east is no gap. One missed date in each week, from Monday, is forgiven.
    """
    links, used = [], set[int]()
    for earlier, later in pairwise(days):
        if (later.day - earlier.day).days <= 1:
            links.append(True)
            continue
        known = earlier.utc_offset is not None and later.utc_offset is not None
        flew = known and (later.utc_offset or 0) - (earlier.utc_offset or 0) >= _JOURNEY_MINUTES
        missed = range(earlier.day.toordinal() + 1 + flew + earlier.excused, later.day.toordinal())
        # Day 1 is a Monday, and of three days two share a week.
        weeks = {(day - 1) // 7 for day in missed[:3]}
        links.append(len(weeks) == len(missed) and not weeks & used)
        if links[-1]:
            used |= weeks
    return links


def believable(days: Sequence[PlayDay], today: date) -> Sequence[PlayDay]:
    """Without the days in the future, unless they are the majority: then it is today's date that is wrong."""
    past = [day for day in days if (day.day - today).days <= 1]
    return past if 2 * len(past) >= len(days) else days


def day_streaks(days: Sequence[PlayDay], today: PlayDay) -> Streaks:
    """The streaks in `days`, which are local dates in rising order."""
    days = believable(days, today.day)
    past = [day for day in days if day.day <= today.day]
    runs = [1] * bool(days)
    for linked in _links(days):
        runs.append(runs[-1] + 1 if linked else 1)
    # A run that ends after today is alive too: the clock has been set back.
    alive = runs[len(past) - bool(past and _links([*past, today])[-1]) :]
    return Streaks(max(alive, default=0), max(runs, default=0))


def week_marks(days: Sequence[PlayDay], today: PlayDay) -> list[DayMark]:
    """This week, from Monday. `days` are in rising order."""
    past = [day for day in days if day.day <= today.day]
    steps = zip(pairwise([*past, today]), _links([*past, today]), strict=True)
    bridged = [(one.day, later.day) for (one, later), linked in list(steps)[-8:] if linked]
    played, monday = {day.day for day in past[-7:]}, today.day - timedelta(days=today.day.weekday())

    def mark(day: date) -> DayMark:
        if day in played:
            return DayMark.PLAYED
        return DayMark.FORGIVEN if any(start < day < end for start, end in bridged) else DayMark.EMPTY

    return [mark(monday + timedelta(days=number)) for number in range(7)]
