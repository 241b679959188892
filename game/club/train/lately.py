"""What a player has played lately: rounds, and days of Rush, lines and Squares, which leave none."""

from datetime import date

from game.logic.arcade.rush import RUSH
from game.logic.lines.line import LINES
from game.logic.train.goals import DRILL, Played
from game.storage.history import achievements, statistics
from game.storage.history.database import Database

_ROUNDS, _DAYS = 60, 7


def played_lately(database: Database, player: str, but_for: date | None = None) -> list[Played]:
    """The last days of play, newest first. It reads a bounded number of rows."""
    rounds = statistics.latest_played(database, player, _ROUNDS, but_for)
    days = [day for day in statistics.latest_days(database, player, _DAYS + 1) if day != but_for][:_DAYS]
    by_day = {played.day: [one for one in rounds if one.day == played.day] for played in rounds}
    lately: list[Played] = []
    for day in days:
        lately += [*by_day.get(day, ()), *_without_rounds(database, player, day)] or [Played(day, DRILL)]
        if len(rounds) == _ROUNDS and day == rounds[-1].day:
            break
    return lately


def played_on(database: Database, player: str, day: date) -> list[Played]:
    return [*statistics.played_on(database, player, day), *_without_rounds(database, player, day)]


def _without_rounds(database: Database, player: str, day: date) -> list[Played]:
    bests = {mode: achievements.of_day(database, player, mode, day) for mode in (RUSH, LINES)}
    return [Played(day, mode, best) for mode, best in bests.items() if best]
