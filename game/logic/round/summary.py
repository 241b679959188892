"""The summary of a run of rounds, and the parts that modes build it from."""

from collections.abc import Sequence
from typing import NamedTuple

from game.logic.journey.levels import Level, Reward
from game.logic.message import Message, number
from game.logic.round.history import Recalled
from game.logic.round.record import RoundRecord
from game.logic.round.scoring import percent, tone_of

MOST_BARS = 10
"""A longer run's chart shows its last rounds."""


class RunScore(NamedTuple):
    """What a round or a whole run enters on a leaderboard."""

    leaderboard: str
    pieces: int
    correct: int
    wrong: int
    study_ms: int
    solve_ms: int


class Bar(NamedTuple):
    """One round in a summary's chart."""

    label: Message
    value: Message
    height: float
    """From 0 to 1."""
    tone: str


class Medal(NamedTuple):
    """What a run is celebrated with."""

    icon: str
    stars: int


class Ascent(NamedTuple):
    """A mountain with one ledge for each number of pieces."""

    first: int
    summit: int
    reached: int
    """0 for a player who is still at the foot."""


def run_score(leaderboard: str, pieces: int, records: Sequence[RoundRecord]) -> RunScore:
    rows = [
        (record.score.correct, record.score.wrong, record.study_ms, record.solve_ms) for record in records
    ]
    return RunScore(leaderboard, pieces, *map(sum, zip(*rows, strict=True)))


def mean_accuracy(records: Sequence[RoundRecord]) -> int:
    return percent(sum(record.score.accuracy for record in records), 100 * len(records))


def bars_of(records: Sequence[RoundRecord]) -> tuple[Bar, ...]:
    """One bar for each round, whose height is its accuracy."""
    return tuple(
        Bar(number(index), number(accuracy), accuracy / 100, tone_of(accuracy))
        for index, accuracy in enumerate((record.score.accuracy for record in records), 1)
    )


class Report(NamedTuple):
    """The ending of most runs: a headline and figures, under a medal."""

    caption: Message
    headline: Message
    verdict: Message
    figures: tuple[tuple[Message, Message], ...]
    """Labels with their values."""
    bars: tuple[Bar, ...]
    axis: Message
    """What the bars show."""
    medal: Medal
    share: Message | None = None
    """A text for the clipboard."""
    celebrate: bool = False


class ClimbEnd(NamedTuple):
    """The ending of a climb: how high it got."""

    ascent: Ascent
    pieces: int
    """Of the largest board that was rebuilt without a fault; 0 if none was."""
    verdict: Message


class LevelEnd(NamedTuple):
    """The ending of a level of the Journey."""

    level: Level
    stars: int
    verdict: Message
    prize: Reward | None
    """What the level won for the first time."""
    boards: tuple[RoundRecord, ...]
    """The try that counted at each."""
    task: str = ""
    """The id of the task that it was played for."""


class TakenTest:
    """The ending of a memory test. Its report is made from the stored rounds, like an earlier one's."""


Ending = Report | ClimbEnd | LevelEnd | TakenTest | Recalled
"""What the screen at the end of a run shows. The kiosk's experiment shows just what was `Recalled`."""


class Summary(NamedTuple):
    """A run's ending, and what the run leaves behind."""

    ending: Ending
    score: RunScore | None = None
    """What it enters on a leaderboard."""
    recalled: Recalled | None = None
    """A test result to store."""
    achievements: tuple[tuple[str, int], ...] = ()
    """Names with the values reached. Each is stored if it is the player's best."""
