"""How far a player has come on the Journey, read from their achievements."""

from game.logic.journey.levels import LEVELS, WORLDS, Level, Reward, World
from game.logic.players.achievements import Achievements, level_key
from game.logic.round.challenge import MAX_SECONDS
from game.logic.round.scoring import MOST_STARS

FAILURES_BEFORE_A_LONGER_LOOK = 2


def stars(achievements: Achievements, level: Level) -> int:
    return min(achievements.get(level_key(level.number), 0), MOST_STARS)


def current_level(achievements: Achievements) -> Level:
    """The level after the furthest one with a star; at the end, the last."""
    furthest = max((level.number for level in LEVELS if stars(achievements, level)), default=0)
    return LEVELS[min(furthest, len(LEVELS) - 1)]


def is_open(achievements: Achievements, level: Level) -> bool:
    """All up to the current level are open, and so is each world's last, for a jump."""
    return level.ends_world or level.number <= current_level(achievements).number


def worlds_finished(achievements: Achievements) -> tuple[World, ...]:
    """The worlds whose last level has a star."""
    return tuple(world for world in WORLDS if stars(achievements, world.levels[-1]))


def rewards_earned(achievements: Achievements) -> tuple[Reward, ...]:
    return tuple(world.reward for world in worlds_finished(achievements))


def offers_longer_look(achievements: Achievements, level: Level) -> bool:
    """Whether the level has been failed twice and never passed."""
    failures = achievements.get(_failures_key(level), 0)
    return failures >= FAILURES_BEFORE_A_LONGER_LOOK and not stars(achievements, level)


def longer_seconds(level: Level) -> int:
    return min(2 * level.seconds, MAX_SECONDS)


def reached(achievements: Achievements, level: Level, won: int) -> tuple[tuple[str, int], ...]:
    """What to store for a level that was played to its end and won this many stars."""
    if won:
        return ((level_key(level.number), won),)
    return ((_failures_key(level), achievements.get(_failures_key(level), 0) + 1),)


def _failures_key(level: Level) -> str:
    return f"failures {level.number}"
