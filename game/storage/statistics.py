"""Questions about one player's history. Each reads a bounded number of rounds, however many are stored."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from game.logic.progress import WINDOW, Attempt
from game.logic.rating import MAX_RATING, Rating
from game.logic.scoring import percent
from game.logic.streaks import PlayDay
from game.storage import checks
from game.storage.database import Database
from game.storage.players import rating_from

_NEWEST = "ORDER BY turn_ms DESC, rowid DESC LIMIT ?"


class Bests(NamedTuple):
    """A player's highest rating and largest perfectly rebuilt position."""

    rating: float | None
    perfect_pieces: int | None


def round_count(database: Database, player: str) -> int:
    return int(database.value("SELECT total(rounds) FROM days WHERE player = ?", player) or 0)


def rounds_on(database: Database, player: str, day: date) -> int:
    query = "SELECT total(rounds) FROM days WHERE player = ? AND day = ?"
    return int(database.value(query, player, day.isoformat()) or 0)


def first_attempts(database: Database, player: str) -> list[Attempt]:
    """Of the latest rounds, those studied on a board that was new to the player."""

    def attempt(row: Sequence[Any]) -> Attempt:
        return Attempt(
            checks.position(row[0]),
            checks.fen(row[1], "an attempt"),
            checks.whole(row[2], "accuracy", 0, 100),
        )

    query = f"""SELECT position, attempt, accuracy FROM rounds
        WHERE player = ? AND NOT abandoned AND analysed {_NEWEST}"""
    return database.checked(attempt, query, player, WINDOW)


def latest_ratings(database: Database, player: str) -> list[Rating]:
    query = f"SELECT rating_after, deviation FROM rounds WHERE player = ? AND rated {_NEWEST}"
    return database.checked(lambda row: rating_from(*row), query, player, WINDOW)[::-1]


def ratings_by_day(database: Database, player: str) -> list[tuple[date, Rating]]:
    query = "SELECT day, rating, deviation FROM days WHERE player = ? AND rating NOT NULL ORDER BY day"
    return database.checked(lambda row: (checks.day(row[0]), rating_from(*row[1:])), query, player)


def play_days(database: Database, player: str) -> list[PlayDay]:
    def play_day(row: Sequence[Any]) -> PlayDay:
        return PlayDay(checks.day(row[0]), checks.utc_offset(row[1]), checks.whole(row[2], "a count"))

    return database.checked(
        play_day, "SELECT day, utc_offset, excused FROM days WHERE player = ? ORDER BY day", player
    )


def bests(database: Database, player: str) -> Bests:
    rating = database.value("SELECT max(rating_after) FROM rounds WHERE player = ? AND rated", player)
    pieces = database.value(
        "SELECT max(pieces) FROM rounds WHERE player = ? AND rated AND accuracy = 100", player
    )
    return Bests(rating if isinstance(rating, float) else None, pieces if isinstance(pieces, int) else None)


def mean_accuracy(database: Database, player: str) -> int | None:
    """Of the latest finished rounds of every kind."""
    query = f"""SELECT total(accuracy), count(*) FROM (SELECT accuracy FROM rounds
        WHERE player = ? AND NOT abandoned AND accuracy BETWEEN 0 AND 100 {_NEWEST})"""
    total, count = next(iter(database.read(query, player, WINDOW)), (0, 0))
    return percent(int(total), 100 * count) if count else None


def rating_before(database: Database, player: str, since_ms: int) -> float | None:
    """The rating with which the player began their first rated round since then."""
    query = """SELECT rating_before FROM rounds
        WHERE player = ? AND turn_ms >= ? AND played_ms >= ? AND rated ORDER BY turn_ms LIMIT 1"""
    ratings = database.checked(
        lambda row: checks.number(row[0], "a rating", 0, MAX_RATING), query, player, since_ms, since_ms
    )
    return next(iter(ratings), None)


def last_played(database: Database, player: str) -> date | None:
    query = "SELECT day FROM days WHERE player = ? AND rounds ORDER BY last_ms DESC LIMIT 1"
    return next(iter(database.checked(lambda row: checks.day(row[0]), query, player)), None)
