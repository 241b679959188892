"""Questions about one player's history. Each reads a bounded number of rounds, however many are stored."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from game.logic.players.rating import MAX_RATING, Rating
from game.logic.players.streaks import PlayDay
from game.logic.round.challenge import SECOND_TRY
from game.logic.round.scoring import percent
from game.logic.train.goals import Played
from game.logic.train.progress import WINDOW, Attempt, BoardKind
from game.storage import checks
from game.storage.history import sound_rounds
from game.storage.history.database import Database
from game.storage.history.players import rating_from

_NEWEST = "ORDER BY turn_ms DESC, rowid DESC LIMIT ?"
_REBUILT = """NOT abandoned AND NOT instr(rules, '"solution"') AND NOT instr(rules, '"question"')"""
_UNAIDED = """NOT instr(rules, '"helped"') AND NOT instr(rules, '"stolen"')"""
_NO_TEST = "mode NOT IN ('test', 'experiment')"
"""A memory test's boards are too large for anybody, and only its own report takes the guessing off."""
_TRIES = 3
"""The rounds read where one is wanted, since it may be damaged."""


class Bests(NamedTuple):
    """A player's highest rating and largest position that was dealt to them and rebuilt perfectly."""

    rating: float | None
    perfect_pieces: int | None


def round_count(database: Database, player: str) -> int:
    return int(database.value("SELECT total(rounds) FROM days WHERE player = ?", player) or 0)


def rounds_on(database: Database, player: str, day: date) -> int:
    query = "SELECT total(rounds) FROM days WHERE player = ? AND day = ?"
    return int(database.value(query, player, day.isoformat()) or 0)


def _board_kind(deck: object, mode: object, source: object) -> BoardKind:
    # A round of 1.0 may not name its deck.
    if deck or mode == "deck":
        return BoardKind.OWN
    return BoardKind.PLAY if source else BoardKind.RANDOM


def first_attempts(database: Database, player: str) -> list[Attempt]:
    """The latest attempts that were studied on a board and were new to the player."""

    def attempt(row: Sequence[Any]) -> Attempt:
        return Attempt(
            checks.position(row[0]),
            checks.fen(row[1], "an attempt"),
            checks.whole(row[2], "accuracy", 0, 100),
            _board_kind(*row[3:]),
        )

    selection = f"WHERE player = ? AND NOT abandoned AND analysed AND {_NO_TEST} {_NEWEST}"
    columns = ("position", "attempt", "accuracy", "deck", "mode", "source")
    return sound_rounds.read(database, columns, attempt, selection, player, WINDOW)


def latest_ratings(database: Database, player: str) -> list[Rating]:
    columns, selection = ("rating_after", "deviation"), f"WHERE player = ? AND rated {_NEWEST}"
    return sound_rounds.read(database, columns, lambda row: rating_from(*row), selection, player, WINDOW)[
        ::-1
    ]


def ratings_by_day(database: Database, player: str) -> list[tuple[date, Rating]]:
    query = "SELECT day, rating, deviation FROM days WHERE player = ? AND rating NOT NULL ORDER BY day"
    return database.checked(lambda row: (checks.day(row[0]), rating_from(*row[1:])), query, player)


@lru_cache(maxsize=8192, typed=True)
def _play_day(day: object, utc_offset: object, excused: object) -> PlayDay:
    return PlayDay(checks.day(day), checks.utc_offset(utc_offset), checks.whole(excused, "a count"))


def play_days(database: Database, player: str) -> list[PlayDay]:
    query = "SELECT day, utc_offset, excused FROM days WHERE player = ? ORDER BY day"
    return database.checked(lambda row: _play_day(*row), query, player)


def days_stamp(database: Database, player: str) -> object:
    """A value that changes when the player's `play_days` do."""
    query = "SELECT count(*), max(day), total(excused) FROM days WHERE player = ?"
    return tuple(database.read(query, player))


def latest_days(database: Database, player: str, count: int) -> list[date]:
    query = "SELECT day FROM days WHERE player = ? ORDER BY day DESC LIMIT ?"
    return database.checked(lambda row: checks.day(row[0]), query, player, count)


@lru_cache(maxsize=1024, typed=True)
def _played(day: object, mode: object, pieces: object, accuracy: object, rules: object) -> Played:
    share = checks.whole(accuracy, "accuracy", 0, 100) / 100
    one_answer = any(f'"{word}"' in str(rules) for word in ("question", "solution"))
    asked = 1 if one_answer else checks.whole(pieces, "pieces", 0, 64)
    return Played(checks.day(day), checks.text(mode, "a mode"), round(asked * share), share == 1)


def _played_where(database: Database, player: str, condition: str, *values: object) -> list[Played]:
    """Finished rounds, newest first. Their checksums are not read: damage could only bend a goal."""
    query = f"""SELECT day, mode, pieces, accuracy, rules FROM rounds
        WHERE player = ? AND NOT abandoned {condition} {_NEWEST}"""
    return database.checked(lambda row: _played(*row), query, player, *values)


def latest_played(database: Database, player: str, count: int, but_for: date | None) -> list[Played]:
    return _played_where(database, player, "AND day != ?", but_for.isoformat() if but_for else "", count)


def played_on(database: Database, player: str, day: date) -> list[Played]:
    # With the day's count as the limit, the search ends at its first round.
    count = rounds_on(database, player, day)
    return _played_where(database, player, "AND day = ?", day.isoformat(), count)


def _first(database: Database, column: str, high: float, selection: str, *values: object) -> float | None:
    """The number in the first sound round of those selected."""

    def number(row: Sequence[Any]) -> float:
        return checks.number(row[0], column, 0, high)

    found = sound_rounds.read(database, (column,), number, f"{selection} LIMIT {_TRIES}", *values)
    return next(iter(found), None)


def bests(database: Database, player: str) -> Bests:
    rated = "WHERE player = ? AND rated"
    rating = _first(database, "rating_after", MAX_RATING, f"{rated} ORDER BY rating_after DESC", player)
    perfect = "WHERE player = ? AND analysed AND accuracy = 100 AND deck = '' AND mode != 'deck'"
    pieces = _first(database, "pieces", 64, f"{perfect} ORDER BY pieces DESC", player)
    return Bests(rating, None if pieces is None else int(pieces))


def mean_accuracy(database: Database, player: str) -> int | None:
    """The mean accuracy of the latest finished rounds in which a whole board was rebuilt without help."""

    def accuracy(row: Sequence[Any]) -> int:
        return checks.whole(row[0], "accuracy", 0, 100)

    selection = f"WHERE player = ? AND {_REBUILT} AND {_UNAIDED} {_NEWEST}"
    found = sound_rounds.read(database, ("accuracy",), accuracy, selection, player, WINDOW)
    return percent(sum(found), 100 * len(found)) if found else None


def new_boards(database: Database, player: str, count: int) -> list[tuple[int, int]]:
    """The accuracy and size of the latest boards that the player rebuilt for the first time, unaided."""

    def board(row: Sequence[Any]) -> tuple[int, int]:
        return checks.whole(row[0], "accuracy", 0, 100), checks.whole(row[1], "pieces", 0, 64)

    # A rated board is always new, and comes again only as a review or a second try.
    met_before = """EXISTS (SELECT 1 FROM rounds AS earlier INDEXED BY rounds_by_position
        WHERE player = rounds.player AND position = rounds.position AND NOT rated
        AND turn_ms < rounds.turn_ms)"""
    is_new = f"(rated OR NOT (is_review OR mode = '{SECOND_TRY}' OR {met_before}))"
    selection = f"WHERE player = ? AND {_REBUILT} AND {_UNAIDED} AND {_NO_TEST} AND {is_new} {_NEWEST}"
    return sound_rounds.read(database, ("accuracy", "pieces"), board, selection, player, count)


def rating_before(database: Database, player: str, since_ms: int) -> float | None:
    """The rating with which the player began their first rated round since then."""
    selection = "WHERE player = ? AND turn_ms >= ? AND played_ms >= ? AND rated ORDER BY turn_ms"
    return _first(database, "rating_before", MAX_RATING, selection, player, since_ms, since_ms)


def last_played(database: Database, player: str, today: date) -> date | None:
    """The latest day with a round, a line or a drill. A day in the future counts only if all are."""
    query = "SELECT day FROM days WHERE player = ? ORDER BY day > ?, day DESC LIMIT 1"
    return next(
        iter(database.checked(lambda row: checks.day(row[0]), query, player, today.isoformat())), None
    )
