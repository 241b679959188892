"""A player's best figures by name, such as the stars of a Journey level. They only ever rise."""

from collections.abc import Mapping

Achievements = Mapping[str, int]
_LEVEL = "level "


def level_key(level: int) -> str:
    return f"{_LEVEL}{level}"


def star_total(achievements: Achievements) -> int:
    return sum(value for name, value in achievements.items() if name.startswith(_LEVEL))
