"""The wall clock, in local time."""

import os
import time
from bisect import bisect_left
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta

from game.logic.round.settlement import Moment

Clock = Callable[[], int]
"""Gives milliseconds since the Unix epoch."""
_DAY_MS = 86_400_000


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


def local_time(epoch_ms: int) -> datetime:
    moment = datetime.fromtimestamp(epoch_ms / 1000, UTC)
    try:
        return moment.astimezone()
    except OSError:  # Windows has no local time near the epoch, where a clock with a flat battery starts.
        return moment


def local_date(epoch_ms: int) -> date:
    return local_time(epoch_ms).date()


def utc_offset(epoch_ms: int) -> int:
    """The local offset from UTC, in minutes."""
    return (local_time(epoch_ms).utcoffset() or timedelta()) // timedelta(minutes=1)


def local_day(epoch_ms: int) -> str:
    return local_date(epoch_ms).isoformat()


def local_week(epoch_ms: int) -> range:
    """The milliseconds from this Monday's first to Sunday's last."""
    return _local_days(epoch_ms, -local_date(epoch_ms).weekday(), 7)


def local_day_span(epoch_ms: int) -> range:
    return _local_days(epoch_ms, 0, 1)


def _local_days(epoch_ms: int, first: int, count: int) -> range:
    start = local_date(epoch_ms) + timedelta(days=first)
    return range(_first_ms(start), _first_ms(start + timedelta(days=count)))


def _first_ms(day: date) -> int:
    """When a local date begins. It is searched for, since the clocks may skip or repeat its midnight."""
    midnight_in_utc = (day - date(1970, 1, 1)).days * _DAY_MS
    seconds = range(midnight_in_utc - _DAY_MS, midnight_in_utc + _DAY_MS, 1000)
    return seconds.start + 1000 * bisect_left(seconds, day, key=lambda ms: local_date(max(0, ms)))


def timestamp(epoch_ms: int) -> str:
    return local_time(epoch_ms).isoformat(timespec="seconds")


def new_id(epoch_ms: int) -> str:
    """A new id. Ids are unique across machines, so that backups merge, and rise with time."""
    return f"{epoch_ms:011x}{os.urandom(6).hex()}"


def moment_at(epoch_ms: int) -> Moment:
    return Moment(new_id(epoch_ms), epoch_ms, local_date(epoch_ms), utc_offset(epoch_ms))
