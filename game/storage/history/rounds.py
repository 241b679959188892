"""Played rounds in the database."""

import re
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

import chess

from game.logic.players.rating import MAX_RATING
from game.logic.position.sourced import MAX_SOURCE_LENGTH
from game.logic.round.challenge import MAX_SECONDS, Challenge, Presentation
from game.logic.round.history import PlayedRound, RatingChange
from game.logic.round.record import BoardEdit, RoundRecord
from game.logic.tactics.solving import Solving, worked_out
from game.logic.tactics.tactic import Tactic
from game.storage import checks
from game.storage.checks import BadDataError
from game.storage.decks import decks
from game.storage.history import checksums, rules_format, sound_rounds
from game.storage.history.database import Database
from game.storage.history.players import rating_from

COLUMNS = (
    *("id", "player", "played_ms", "day", "mode", "position", "attempt"),
    *("seconds", "rules", "source", "abandoned"),
    *("pieces", "accuracy", "study_ms", "solve_ms"),
    *("rating_before", "rating_after", "deviation", "actions", "utc_offset", "deck"),
    *("play_before", "play_after"),
)
_QUERIED_RULES = ("rated", "analysed", "is_review")
"""Each is repeated in a column of its own."""
_INTO = f"INTO rounds ({', '.join(sound_rounds.STORED)}) VALUES ({', '.join('?' * len(sound_rounds.STORED))})"
_EDIT = re.compile(r"([0-9]{1,14}):((?:[KQRBNPkqrbnp-][a-h][1-8]){0,64})")
_PEEK = "peek "
"""Opens the actions of a round in which the player peeked."""
_SQUARES = dict(zip(chess.SQUARE_NAMES, chess.SQUARES, strict=True))


def _encode_edits(edits: Iterable[BoardEdit]) -> str:
    """Edits as text, such as `900:Ke1 2100:-e1Kd1`: the time, then each square's new piece or `-`."""
    return " ".join(
        f"{at_ms}:" + "".join((letter or "-") + chess.square_name(square) for square, letter in changes)
        for at_ms, changes in edits
    )


def _decode_edits(log: object) -> Iterator[BoardEdit]:
    if not isinstance(log, str):
        raise BadDataError("the actions are not a text")
    for word in log.removeprefix(_PEEK).split():
        if not (match := _EDIT.fullmatch(word)):
            raise BadDataError("an action is not in the form 900:Ke1")
        moves = match[2]
        changes = ((_SQUARES[moves[at + 1 : at + 3]], moves[at].strip("-")) for at in range(0, len(moves), 3))
        yield BoardEdit(int(match[1]), tuple(changes))


def _encode_solving(solving: Solving) -> str:
    """The player's moves, and then their answers, as in `d1h5 h5f7 | e8 -`."""
    answers = ("-" if square is None else chess.square_name(square) for square in solving.answers)
    return " ".join((*solving.moves, "|", *answers))


def _decode_solving(log: object, tactic: Tactic) -> Solving:
    moves, _, answers = checks.text(log, "the actions", 1000).partition("|")
    try:
        squares = (None if name == "-" else chess.parse_square(name) for name in answers.split())
        worked_out(tactic, solving := Solving(tuple(moves.split()), tuple(squares)))
    except ValueError:
        raise BadDataError("the actions do not fit the round's tactic") from None
    return solving


def to_row(played: PlayedRound) -> tuple[object, ...]:
    record, challenge = played.record, played.record.challenge
    actions = _PEEK * record.peeked + _encode_edits(record.edits)
    if challenge.tactic:
        actions = _encode_solving(record.solving)
    rules = rules_format.encode(
        challenge.rules, challenge.palette, challenge.line, challenge.tactic, challenge.question
    )
    return (
        *(played.id, played.player, played.played_ms, played.day.isoformat()),
        *(challenge.mode, challenge.fen, record.attempt, challenge.seconds),
        *(rules_format.with_squares(rules, challenge), challenge.source, int(record.abandoned)),
        *(challenge.pieces, record.score.accuracy, record.study_ms, record.solve_ms),
        *(played.rating_before, *played.rating_after, actions, played.utc_offset, challenge.deck),
        *(played.play_rating or (None, None)),
    )


def from_row(values: Sequence[Any]) -> PlayedRound:
    row = dict(zip(COLUMNS, values, strict=True))
    rules = rules_format.checked_text(row["rules"])
    challenge = Challenge(
        checks.position(row["position"]),
        checks.whole(row["seconds"], "the study time", 1, MAX_SECONDS),
        checks.text(row["mode"], "a mode"),
        rules_format.decode(rules),
        checks.text(row["source"], "a source", MAX_SOURCE_LENGTH),
        rules_format.palette_in(rules),
        decks.checked_name(row["deck"]),
    )
    tactic = rules_format.tactic_in(rules, challenge.fen)
    challenge = challenge._replace(line=rules_format.line_in(rules, challenge.fen), tactic=tactic)
    challenge = challenge._replace(question=rules_format.question_in(rules, challenge.fen))
    record = RoundRecord(
        rules_format.squares_into(challenge, rules),
        checks.fen(row["attempt"], "an attempt"),
        checks.whole(row["study_ms"], "study_ms"),
        checks.whole(row["solve_ms"], "solve_ms"),
        () if tactic else tuple(_decode_edits(row["actions"])),
        bool(row["abandoned"]),
        not tactic and row["actions"].startswith(_PEEK),
        _decode_solving(row["actions"], tactic) if tactic else Solving(),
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
        _change_from(row["play_before"], row["play_after"]) if challenge.rules.play_rated else None,
    )


def _change_from(*ratings: object) -> RatingChange:
    return RatingChange(*(checks.number(rating, "a rating", 0, MAX_RATING) for rating in ratings))


def _whole_row(played: PlayedRound, turn_ms: int) -> tuple[object, ...]:
    """A round as a row of `sound_rounds.STORED`."""
    fields = dict(zip(COLUMNS, to_row(played), strict=True), turn_ms=turn_ms)
    fields |= {rule: getattr(played.record.challenge.rules, rule) for rule in _QUERIED_RULES}
    row = [fields[column] for column in checksums.ROUND_COLUMNS]
    return (*row, checksums.of_round(row))


def add(connection: sqlite3.Connection, played: PlayedRound, turn_ms: int | None = None) -> bool:
    """Store a round; False if it is stored already. Without `turn_ms` it comes after all others."""
    if turn_ms is None:
        query = "SELECT CAST(max(turn_ms) AS INTEGER) FROM rounds WHERE turn_ms < ?"
        turn_ms = max(played.played_ms, (connection.execute(query, (checks.MAX_MS,)).fetchone()[0] or 0) + 1)
    if not connection.execute(f"INSERT OR IGNORE {_INTO}", _whole_row(played, turn_ms)).rowcount:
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
            turn_ms,
            *played.rating_after,
            played.utc_offset,
        ),
    )
    return True


def mend(connection: sqlite3.Connection, played: PlayedRound, turn_ms: int) -> str:
    """Put this copy in the place of the stored round, if they differ, and return whose the round is.

    Even a sound checksum may be younger than the damage. A player who exists keeps the round.
    """
    row = connection.execute(f"{sound_rounds.SELECT} WHERE id = ?", (played.id,)).fetchone()
    stored, challenge = dict(zip(sound_rounds.STORED, row, strict=True)), played.record.challenge
    if connection.execute("SELECT 1 FROM players WHERE id = ?", (stored["player"],)).fetchone():
        played = played._replace(player=stored["player"])
    if sound_rounds.is_sound(row):
        turn_ms = stored["turn_ms"] if isinstance(stored["turn_ms"], int) else turn_ms
        with suppress(BadDataError):
            # The deck may have been renamed since, and an older backup does not know it.
            challenge = challenge._replace(deck=decks.checked_name(stored["deck"]) or challenge.deck)
    mended = _whole_row(played._replace(record=played.record._replace(challenge=challenge)), turn_ms)
    if mended != row:
        connection.execute(f"INSERT OR REPLACE {_INTO}", mended)
    return played.player


def damaged(connection: sqlite3.Connection) -> dict[tuple[object, object], int]:
    """The row of each damaged round, by its time and position, since the damage may be in its id."""
    rows = connection.execute(
        f"SELECT played_ms, position, rowid, {', '.join(sound_rounds.STORED)} FROM rounds"
    )
    return {row[:2]: row[2] for row in rows if not sound_rounds.is_sound(row[3:])}


def give_id(connection: sqlite3.Connection, row: int, identity: str) -> None:
    connection.execute("UPDATE OR IGNORE rounds SET id = ? WHERE rowid = ?", (identity, row))


def keep_newest(connection: sqlite3.Connection, player: str, count: int) -> None:
    connection.execute(
        """DELETE FROM rounds WHERE rowid IN (
            SELECT rowid FROM rounds WHERE player = ? ORDER BY turn_ms DESC LIMIT -1 OFFSET ?)""",
        (player, count),
    )


def _read(database: Database, selection: str, *values: object) -> list[PlayedRound]:
    return sound_rounds.read(database, COLUMNS, from_row, selection, *values)


def find(database: Database, identity: str) -> PlayedRound | None:
    return next(iter(_read(database, "WHERE id = ?", identity)), None)


def newest_first(database: Database, player: str, skip: int, count: int) -> list[PlayedRound]:
    query = "WHERE player = ? AND NOT abandoned ORDER BY turn_ms DESC, rowid DESC LIMIT ? OFFSET ?"
    return _read(database, query, player, count, skip)


def latest_with_depth(database: Database, player: str, step: Presentation) -> PlayedRound | None:
    """The latest sound round of this presentation that counted for the player's depth."""
    query = """WHERE player = ? AND instr(rules, '"depth"') AND instr(rules, ?)
        ORDER BY turn_ms DESC LIMIT 3"""
    return next(iter(_read(database, query, player, f'"{step}"')), None)


def with_turns(database: Database, player: str | None = None) -> Iterator[tuple[PlayedRound, int]]:
    """The rounds of one player or of all, oldest first, each with its `turn_ms`."""
    pick = sound_rounds.picker((*COLUMNS, "turn_ms"))

    def convert(stored: Sequence[Any]) -> tuple[PlayedRound, int]:
        *row, turn_ms = pick(stored)
        played = from_row(row)
        sound = isinstance(turn_ms, int) and 0 <= turn_ms <= checks.MAX_MS
        return played, turn_ms if sound else played.played_ms

    only, values = ("WHERE player = ?", [player]) if player else ("", [])
    rows = database.stream("rounds", sound_rounds.STORED, f"{only} ORDER BY turn_ms, rowid", *values)
    return database.sound_rows(convert, rows)


def remove(connection: sqlite3.Connection, identity: str) -> None:
    """Take a round out, to store it anew. The caller puts its player's days right."""
    connection.execute("DELETE FROM rounds WHERE id = ?", (identity,))
