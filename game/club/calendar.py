"""The wall clock, in local time."""

import os
import time
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta

from game.logic.settlement import Moment

Clock = Callable[[], int]
"""Gives milliseconds since the Unix epoch."""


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
    start = local_time(epoch_ms).replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days=first)
    edges = (int((start + timedelta(days=days)).timestamp() * 1000) for days in (0, count))
    # The clocks may change in between.
    return range(*(edge + 60_000 * (utc_offset(epoch_ms) - utc_offset(max(0, edge))) for edge in edges))


def new_id(epoch_ms: int) -> str:
    """A new id. Ids are unique across machines, so that backups merge, and rise with time."""
    return f"{epoch_ms:011x}{os.urandom(6).hex()}"


def moment_at(epoch_ms: int) -> Moment:
    return Moment(new_id(epoch_ms), epoch_ms, local_date(epoch_ms), utc_offset(epoch_ms))
