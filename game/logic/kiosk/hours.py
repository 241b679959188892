"""Opening hours."""

from datetime import datetime

DAY_MINUTES = 24 * 60
Span = tuple[int, int]
"""Minutes from the day's midnight to opening and to closing. The second may lie in the next day."""
Hours = tuple[tuple[Span, ...], ...]
"""The spans of each weekday from Monday; a closed day has none. Without any days it is always open."""


def is_open(hours: Hours, moment: datetime) -> bool:
    if not hours:
        return True
    day, minute = moment.weekday(), moment.hour * 60 + moment.minute
    return any(
        opens <= minute + back * DAY_MINUTES < closes
        for back in (0, 1)
        for opens, closes in hours[day - back]
    )


def span_text(span: Span) -> str:
    opens, closes = span
    closes -= DAY_MINUTES * (closes > DAY_MINUTES)
    return "–".join(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in (opens, closes))
