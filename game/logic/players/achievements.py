"""A player's best figures by name, such as the stars of a Journey level. They only ever rise."""

from collections.abc import Mapping
from datetime import date

Achievements = Mapping[str, int]
_LEVEL = "level "


def level_key(level: int) -> str:
    return f"{_LEVEL}{level}"


def day_key(name: str, day: date) -> str:
    """The name of a best that holds for one day."""
    return f"{name} {day.isoformat()}"


def star_total(achievements: Achievements) -> int:
    return sum(value for name, value in achievements.items() if name.startswith(_LEVEL))
