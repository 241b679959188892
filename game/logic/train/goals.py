"""The day's three goals. They follow from the play before today, so today's play cannot change them."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from statistics import median_low
from typing import NamedTuple

from game.logic.arcade.rush import RUSH
from game.logic.lines.line import LINES
from game.logic.modes.daily import PIECES_BY_WEEKDAY, Daily
from game.logic.modes.journey import Journey
from game.logic.modes.workout import Workout

GOALS_A_DAY = 3
MOST_REVIEWS = 10
BOARDS, PERFECT, PIECES = "boards", "perfect", "pieces"
"""The goals that a round of any mode counts for. Every other goal has the name of its mode."""
DRILL = "drill"
"""In place of a mode: a day of only Squares."""
_TARGETS = {
    LINES: 1,
    Journey.name: 6,
    "climb": 4,
    "tactics": 3,
    "follow": 3,
    "blindfold": 2,
    Workout.name: 1,
    Daily.name: 1,
    BOARDS: 5,
    PERFECT: 2,
}
_LEAST_SHARE = 0.1
"""Of the days played. A mode that was only tried out sets no goal."""
_RUSH_SHARE = 0.7
"""Of the player's usual best in a day."""
_DAILY_STRETCH = 2
"""The daily board may have this many times the pieces that the player usually recalls."""


class Played(NamedTuple):
    """What the goals need of a finished round."""

    day: date
    mode: str
    recalled: int = 0
    """The pieces that were right. A question or a tactic is worth one, and Rush its score."""
    perfect: bool = False


class Goal(NamedTuple):
    """Something small to do today."""

    name: str
    target: int
    done: int = 0

    @property
    def is_met(self) -> bool:
        return self.done >= self.target


def habits(rounds: Sequence[Played]) -> list[str]:
    """The modes that the player comes back to: by the days with each, and then by its rounds."""
    days = Counter(mode for mode, _ in dict.fromkeys((played.mode, played.day) for played in rounds))
    count = Counter(played.mode for played in rounds)
    least = _LEAST_SHARE * len({played.day for played in rounds})
    return sorted((mode for mode in days if days[mode] > least), key=lambda mode: (-days[mode], -count[mode]))


def is_traveller(rounds: Sequence[Played]) -> bool:
    """Whether the player mostly plays the Journey, and so may be a child who cannot read."""
    most = 2 * sum(played.mode == Journey.name for played in rounds) > len(rounds)
    return most and habits(rounds)[0] == Journey.name


def chosen(earlier: Sequence[Played], day: date) -> list[Goal]:
    """The goals of a day after these rounds. Each is met by playing on, and none needs a new best."""
    boards, own = _boards(earlier), [mode for mode in habits(earlier) if mode in (*_TARGETS, RUSH)]
    usual = sum(played.recalled for played in boards) / len(boards) if boards else 2
    often_perfect = bool(boards) and 4 * sum(played.perfect for played in boards) >= len(boards)
    general = _in_turn([PERFECT] * often_perfect + [PIECES], day)
    if not earlier:
        names = [BOARDS, PIECES, Journey.name]
    elif is_traveller(earlier):
        others = [mode for mode in own if mode not in (Journey.name, Workout.name)]
        names = [Journey.name, general[0], *_in_turn(others, day), *general, BOARDS]
    else:
        favourite = own[0] if own and own[0] == habits(earlier)[0] else BOARDS
        daily = [Daily.name] * (PIECES_BY_WEEKDAY[day.weekday()] <= _DAILY_STRETCH * usual)
        others = [mode for mode in own if mode != favourite]
        names = [favourite, *_in_turn(others, day), *daily, *general, BOARDS, Daily.name]
    rush = median_low([played.recalled for played in earlier if played.mode == RUSH] or [0])
    targets = _TARGETS | {PIECES: 5 * max(2, round(usual)), RUSH: max(1, int(_RUSH_SHARE * rush))}
    return [Goal(name, targets[name]) for name in dict.fromkeys(names)][:GOALS_A_DAY]


def counted(goal: Goal, today: Sequence[Played]) -> Goal:
    """The goal with what today's rounds have done for it."""
    boards = _boards(today)
    general = {
        BOARDS: len(boards),
        PERFECT: sum(played.perfect for played in boards),
        PIECES: sum(played.recalled for played in boards),
        RUSH: sum(played.recalled for played in today if played.mode == RUSH),
    }
    done = general.get(goal.name, sum(played.mode == goal.name for played in today))
    return goal._replace(done=min(done, goal.target))


def _boards(rounds: Sequence[Played]) -> list[Played]:
    return [played for played in rounds if played.mode not in (RUSH, LINES, DRILL)]


def _in_turn(names: list[str], day: date) -> list[str]:
    """The same names, with another in front each day."""
    first = day.toordinal() % max(1, len(names))
    return names[first:] + names[:first]
