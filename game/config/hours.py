"""The config's opening hours."""

import re

from game.config.values import ConfigError
from game.logic.kiosk.hours import DAY_MINUTES, Hours, Span

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_OTHER_DAYS = "daily"
_TIME = r"([0-9]{1,2})[:.]([0-5][0-9])"
_SPAN = re.compile(rf"{_TIME}\s*[-–—−]\s*{_TIME}")


def read_hours(value: object) -> Hours:
    """The week's hours, from a table by weekday or from one value for all. No day is left to a guess."""
    table = value if isinstance(value, dict) else {_OTHER_DAYS: value}
    named: dict[int, tuple[Span, ...]] = {}
    others = None
    for key, times in table.items():
        days = [] if key.lower() == _OTHER_DAYS else _days(key)
        try:
            spans = _spans(times)
        except ConfigError as error:
            raise ConfigError(f"{key[:40]}: {error}") from None
        if twice := named.keys() & days:
            raise ConfigError(f"{WEEKDAYS[min(twice)]} is given twice")
        named |= dict.fromkeys(days, spans)
        others = others if days else spans
    if not table:
        return ()
    if others is None and (missing := [name for day, name in enumerate(WEEKDAYS) if day not in named]):
        raise ConfigError(f'{", ".join(missing)}: no hours are given; write them, or "closed"')
    return tuple(named.get(day, others or ()) for day in range(len(WEEKDAYS)))


def _days(key: str) -> list[int]:
    """A day, or a range of days, which may run over the weekend."""
    words = [word.strip() for word in key.lower().split("-", 1)]
    ends = [day for word in words for day, name in enumerate(WEEKDAYS) if word[2:] and name.startswith(word)]
    if len(ends) != len(words):
        raise ConfigError(
            f"{key[:40]} is not a day such as mon, tue-fri or daily; other keys belong above the [hours] line"
        )
    return [(ends[0] + step) % 7 for step in range((ends[-1] - ends[0]) % 7 + 1)]


def _spans(value: object) -> tuple[Span, ...]:
    texts = value if isinstance(value, list) else [value]
    if not all(isinstance(text, str) for text in texts):
        raise ConfigError('expected "10:00-17:00" or "closed", in quotes')
    parts = [part.strip().lower() for text in texts for part in str(text).split(",")]
    return () if parts == ["closed"] else tuple(map(_span, parts))


def _span(text: str) -> Span:
    if not (match := _SPAN.fullmatch(text)):
        raise ConfigError(f'expected "10:00-17:00" on a 24-hour clock, or "closed", not "{text[:40]}"')
    opens, closes = (int(match[group]) * 60 + int(match[group + 1]) for group in (1, 3))
    if opens >= DAY_MINUTES or closes > DAY_MINUTES:
        raise ConfigError(f'"{text}" has an hour that no day has; past midnight, write "20:00-02:00"')
    if opens == closes:
        raise ConfigError(f'"{text}" has no length; write "00:00-24:00" or "closed"')
    if 0 < closes < opens <= 12 * 60 and len(match[3]) == 1:
        hour = int(match[3])
        raise ConfigError(
            f'"{text}": write the hour as {hour + 12} for the afternoon, or 0{hour} for the night'
        )
    return opens, closes + DAY_MINUTES * (closes < opens)
