"""Days in a row on which a player has played."""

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


def _follows(earlier: PlayDay, later: PlayDay) -> bool:
    """Whether two days of play are consecutive. A date skipped by flying east is no gap."""
    known = earlier.utc_offset is not None and later.utc_offset is not None
    flew = known and (later.utc_offset or 0) - (earlier.utc_offset or 0) >= _JOURNEY_MINUTES
    return (later.day - earlier.day).days <= 1 + flew + earlier.excused


def believable(days: Sequence[PlayDay], today: date) -> Sequence[PlayDay]:
    """Without the days in the future, unless they are the majority: then it is today's date that is wrong."""
    past = [day for day in days if (day.day - today).days <= 1]
    return past if 2 * len(past) >= len(days) else days


def day_streaks(days: Sequence[PlayDay], today: PlayDay) -> Streaks:
    """The streaks in `days`, which are local dates in rising order."""
    days = believable(days, today.day)
    runs = [[day] for day in days[:1]]
    for earlier, later in pairwise(days):
        if _follows(earlier, later):
            runs[-1].append(later)
        else:
            runs.append([later])
    # A run that ends after today is alive too: the clock has been set back.
    alive = [len(run) for run in runs if _follows(run[-1], today)]
    return Streaks(max(alive, default=0), max(map(len, runs), default=0))


def week_marks(days: Sequence[PlayDay], today: PlayDay) -> list[DayMark]:
    """This week, from Monday. `days` are in rising order."""
    past = [day for day in days if day.day <= today.day]
    bridged = [(one.day, later.day) for one, later in pairwise([*past[-8:], today]) if _follows(one, later)]
    played, monday = {day.day for day in past[-7:]}, today.day - timedelta(days=today.day.weekday())

    def mark(day: date) -> DayMark:
        if day in played:
            return DayMark.PLAYED
        return DayMark.FORGIVEN if any(start < day < end for start, end in bridged) else DayMark.EMPTY

    return [mark(monday + timedelta(days=number)) for number in range(7)]
