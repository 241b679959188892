"""How far a player has come on the Journey, read from their achievements."""

from game.logic.journey.help import Help
from game.logic.journey.levels import LEVELS, WORLDS, Level, Reward, World
from game.logic.players.achievements import Achievements, level_key
from game.logic.round.scoring import MOST_STARS

MOST_FAILURES = 3
"""The try after so many running wins a star, however it goes."""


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


def is_jump(achievements: Achievements, level: Level) -> bool:
    """Whether winning the level would pass others by. That takes three stars, and gets no help."""
    return level.ends_world and level.number > current_level(achievements).number


def failures(achievements: Achievements, level: Level) -> int:
    """How many tries running have won no star."""
    failed = achievements.get(_failures_key(achievements, level), 0)
    return max(0, failed - achievements.get(_made_up_key(level), 0))


def help_for(achievements: Achievements, level: Level) -> Help:
    """One step for each failure running, on top of what a new level takes over from the one before."""
    if is_jump(achievements, level):
        return Help.NONE
    taken_over = 0 if stars(achievements, level) else achievements.get(_help_key(level.number), 0)
    return Help(min(max(taken_over, 0) + failures(achievements, level), max(Help)))


def reached(achievements: Achievements, level: Level, won: int) -> tuple[tuple[str, int], ...]:
    """What to store for a level that was played to its end and won this many stars."""
    key = _failures_key(achievements, level)
    failed = achievements.get(key, 0)
    if not won:
        return () if is_jump(achievements, level) else ((key, failed + 1),)
    if stars(achievements, level):
        also = (_made_up_key(level), failed)
    else:
        # Help need not be failed for anew at each level, and a second star fades it by one step.
        also = (_help_key(level.number + 1), help_for(achievements, level) - (won > 1))
    return tuple((name, value) for name, value in ((level_key(level.number), won), also) if value > 0)


def _failures_key(achievements: Achievements, level: Level) -> str:
    """An achievement only rises, so failures after the first star have a count of their own."""
    return f"{'later failures' if stars(achievements, level) else 'failures'} {level.number}"


def _made_up_key(level: Level) -> str:
    """How many of the later failures came before the latest win."""
    return f"made up {level.number}"


def _help_key(number: int) -> str:
    return f"help {number}"
