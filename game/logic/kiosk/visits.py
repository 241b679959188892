"""Visits to a kiosk, and what they add up to."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta, timezone
from statistics import median_low
from typing import NamedTuple

SPANS = (0, 1, 2, 3, 5, 10)
"""The minutes at which the classes of time spent begin."""


class Visit(NamedTuple):
    """A fact that never changes and names nobody, so the visits of several machines merge by their ids."""

    id: str
    started_ms: int
    """Since the Unix epoch."""
    utc_offset: int
    """In minutes, so that day and hour stay those of the place."""
    seconds: int
    """From the first touch to the last."""
    language: str
    mode: str
    """The first game, as the config names it. Empty if none was begun."""
    completed: bool
    """A game was played to its end."""

    @property
    def started(self) -> datetime:
        zone = timezone(timedelta(minutes=self.utc_offset))
        return datetime.fromtimestamp(self.started_ms // 1000, UTC).astimezone(zone)


class Tally(NamedTuple):
    visits: int
    completed: int
    median_seconds: int
    by_day: Counter[date]
    by_hour: Counter[int]
    by_span: Counter[int]
    """By the values of `SPANS`."""
    by_language: Counter[str]
    by_mode: Counter[str]


def tally(visits: Sequence[Visit]) -> Tally:
    starts = [visit.started for visit in visits]
    return Tally(
        len(visits),
        sum(visit.completed for visit in visits),
        median_low([visit.seconds for visit in visits] or [0]),
        Counter(start.date() for start in starts),
        Counter(start.hour for start in starts),
        Counter(SPANS[bisect_right(SPANS, visit.seconds // 60) - 1] for visit in visits),
        Counter(visit.language for visit in visits),
        Counter(visit.mode for visit in visits),
    )
