"""Played rounds in the database."""

import re
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import Any

import chess

from game.logic.challenge import MAX_SECONDS, MAX_SOURCE_LENGTH, Challenge
from game.logic.history import PlayedRound
from game.logic.rating import MAX_RATING
from game.logic.round import BoardEdit, RoundRecord
from game.storage import checks, rules_format
from game.storage.checks import BadDataError
from game.storage.database import Database
from game.storage.players import rating_from

COLUMNS = (
    *("id", "player", "played_ms", "day", "mode", "position", "attempt"),
    *("seconds", "rules", "source", "abandoned"),
    *("pieces", "accuracy", "study_ms", "solve_ms"),
    *("rating_before", "rating_after", "deviation", "actions", "utc_offset"),
)
_SELECT = f"SELECT {', '.join(COLUMNS)} FROM rounds"
_QUERIED_RULES = ("rated", "analysed", "is_review")
"""Each is repeated in a column of its own."""
_INSERT = "INSERT OR IGNORE INTO rounds ({}) VALUES ({})".format(
    ", ".join(COLUMNS + _QUERIED_RULES), ", ".join("?" * len(COLUMNS + _QUERIED_RULES))
)
_EDIT = re.compile(r"([0-9]{1,14}):((?:[KQRBNPkqrbnp-][a-h][1-8]){0,64})")
_SQUARES = dict(zip(chess.SQUARE_NAMES, chess.SQUARES, strict=True))


def _encode_edits(edits: Iterable[BoardEdit]) -> str:
    """As in `900:Ke1 2100:-e1Kd1`: the time, then each square with its new piece, or `-` for none."""
    return " ".join(
        f"{at_ms}:" + "".join((letter or "-") + chess.square_name(square) for square, letter in changes)
        for at_ms, changes in edits
    )


def _decode_edits(log: object) -> Iterator[BoardEdit]:
    if not isinstance(log, str):
        raise BadDataError("the actions are not a text")
    for word in log.split():
        if not (match := _EDIT.fullmatch(word)):
            raise BadDataError("an action is not in the form 900:Ke1")
        moves = match[2]
        changes = ((_SQUARES[moves[at + 1 : at + 3]], moves[at].strip("-")) for at in range(0, len(moves), 3))
        yield BoardEdit(int(match[1]), tuple(changes))


def to_row(played: PlayedRound) -> tuple[object, ...]:
    record, challenge = played.record, played.record.challenge
    return (
        *(played.id, played.player, played.played_ms, played.day.isoformat()),
        *(challenge.mode, challenge.fen, record.attempt, challenge.seconds),
        *(rules_format.encode(challenge.rules), challenge.source, int(record.abandoned)),
        *(challenge.pieces, record.score.accuracy, record.study_ms, record.solve_ms),
        *(played.rating_before, *played.rating_after, _encode_edits(record.edits), played.utc_offset),
    )


def from_row(values: Sequence[Any]) -> PlayedRound:
    row = dict(zip(COLUMNS, values, strict=True))
    challenge = Challenge(
        checks.position(row["position"]),
        checks.whole(row["seconds"], "the study time", 1, MAX_SECONDS),
        checks.text(row["mode"], "a mode"),
        rules_format.decode(checks.text(row["rules"], "a round's rules", 1000)),
        checks.text(row["source"], "a source", MAX_SOURCE_LENGTH),
    )
    record = RoundRecord(
        challenge,
        checks.fen(row["attempt"], "an attempt"),
        checks.whole(row["study_ms"], "study_ms"),
        checks.whole(row["solve_ms"], "solve_ms"),
        tuple(_decode_edits(row["actions"])),
        bool(row["abandoned"]),
    )
    return PlayedRound(
        checks.text(row["id"], "a round's id"),
        checks.text(row["player"], "a player's id"),
        record,
        checks.whole(row["played_ms"], "played_ms"),
        checks.day(row["day"]),
        checks.number(row["rating_before"], "a rating", 0, MAX_RATING),
        rating_from(row["rating_after"], row["deviation"]),
        checks.utc_offset(row["utc_offset"]),
    )


def add(connection: sqlite3.Connection, played: PlayedRound) -> bool:
    """Store a round; False if it is stored already."""
    rules = played.record.challenge.rules
    row = (*to_row(played), *(getattr(rules, rule) for rule in _QUERIED_RULES))
    if not connection.execute(_INSERT, row).rowcount:
        return False
    connection.execute(
        """INSERT INTO days VALUES (?, ?, ?, ?, ?, ?, ?, 0) ON CONFLICT (player, day) DO UPDATE SET
            rounds = rounds + excluded.rounds,
            rating = CASE WHEN excluded.last_ms >= last_ms THEN excluded.rating ELSE rating END,
            deviation = CASE WHEN excluded.last_ms >= last_ms THEN excluded.deviation ELSE deviation END,
            last_ms = max(last_ms, excluded.last_ms)""",
        (
            played.player,
            played.day.isoformat(),
            int(not played.record.abandoned),
            played.played_ms,
            *played.rating_after,
            played.utc_offset,
        ),
    )
    return True


def keep_newest(connection: sqlite3.Connection, player: str, count: int) -> None:
    connection.execute(
        """DELETE FROM rounds WHERE rowid IN (
            SELECT rowid FROM rounds WHERE player = ? ORDER BY played_ms DESC LIMIT -1 OFFSET ?)""",
        (player, count),
    )


def count_by_day(database: Database, since: str) -> dict[str, int]:
    query = "SELECT day, CAST(total(rounds) AS INTEGER) FROM days WHERE day >= ? GROUP BY day"
    return dict(database.read(query, since))


def count_at_least(connection: sqlite3.Connection, player: str, day: date, count: int, excused: int) -> None:
    """Raise a day's counts to at least these values.

    They cannot be counted from the rounds: a kiosk drops old ones, and a wrong clock misdates them.
    """
    connection.execute(
        """INSERT INTO days (player, day, rounds, last_ms, excused) VALUES (?, ?, ?, 0, ?)
            ON CONFLICT (player, day) DO UPDATE SET
            rounds = max(rounds, excluded.rounds), excused = max(excused, excluded.excused)""",
        (player, day.isoformat(), count, excused),
    )


def excuse_if_misdated(connection: sqlite3.Connection, player: str, day: date) -> None:
    """A first round on a date before the player's latest means that the clock was set back.

    It was really played after that latest day, so one missing day there is excused.
    """
    connection.execute(
        """UPDATE days SET excused = excused + 1 WHERE player = :player AND day > :day
            AND day = (SELECT max(day) FROM days WHERE player = :player)
            AND NOT EXISTS (SELECT 1 FROM days WHERE player = :player AND day = :day)""",
        {"player": player, "day": day.isoformat()},
    )


def find(database: Database, identity: str) -> PlayedRound | None:
    return next(iter(database.checked(from_row, f"{_SELECT} WHERE id = ?", identity)), None)


def newest_first(database: Database, player: str, skip: int, count: int) -> list[PlayedRound]:
    query = (
        f"{_SELECT} WHERE player = ? AND NOT abandoned ORDER BY played_ms DESC, rowid DESC LIMIT ? OFFSET ?"
    )
    return database.checked(from_row, query, player, count, skip)


def oldest_first(database: Database) -> Iterator[PlayedRound]:
    return database.sound_rows(from_row, database.stream(f"{_SELECT} ORDER BY played_ms, rowid"))
