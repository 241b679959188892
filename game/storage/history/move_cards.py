"""The moves that each player has learnt. They belong to no deck, so they outlast any change to one."""

import json
import re
import sqlite3
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any

from game.logic.lines.line import AskedMove
from game.logic.lines.schedule import RIGHT_AT_FIRST, MoveCard, answered
from game.storage import checks
from game.storage.history.database import Database
from game.storage.history.training import memory_from

COLUMNS = ("position", "move", "learnt", "stability", "difficulty", "seen", "due")
_MOVE = re.compile(r"[a-h][1-8][a-h][1-8][qrbn]?")
_SELECT = f"SELECT {', '.join(COLUMNS)} FROM move_cards WHERE player = ?"
_INSERT = f"INSERT INTO move_cards (player, {', '.join(COLUMNS)})"
_REPLACE = "ON CONFLICT (player, position, move) DO UPDATE SET " + ", ".join(
    f"{column} = excluded.{column}" for column in COLUMNS[2:]
)


def asked_from(row: Sequence[Any]) -> AskedMove:
    if not (isinstance(row[1], str) and _MOVE.fullmatch(row[1])):
        raise checks.BadDataError("a move is not in UCI notation")
    return AskedMove(checks.position_key(row[0]), row[1])


def from_row(row: Sequence[Any]) -> MoveCard:
    return MoveCard(asked_from(row), checks.day(row[2]), memory_from(row[3:]))


def _cards(database: Database, condition: str, *values: object) -> dict[AskedMove, MoveCard]:
    return {card.answer: card for card in database.checked(from_row, f"{_SELECT} {condition}", *values)}


def load(database: Database, player: str) -> dict[AskedMove, MoveCard]:
    return _cards(database, "", player)


def count(database: Database, player: str) -> int:
    return int(database.value("SELECT count(*) FROM move_cards WHERE player = ?", player))


def count_held(database: Database, player: str, today: date) -> int:
    """How many cards are `MoveCard.is_held`. The others are all due by tomorrow, so only those are read."""
    query = """SELECT count(*) FROM move_cards WHERE player = ? AND due <= date(?, '+1 day')
        AND due <= date(seen, '+1 day') AND NOT (seen = learnt AND stability > ?)"""
    return count(database, player) - int(database.value(query, player, today.isoformat(), RIGHT_AT_FIRST))


def count_reviewed(database: Database, player: str, day: date) -> int:
    """How many moves from earlier days were last asked on this one."""
    query = "SELECT count(*) FROM move_cards WHERE player = ? AND seen = ? AND learnt < seen"
    return int(database.value(query, player, day.isoformat()))


def new_by_day(database: Database, player: str, days: Sequence[date]) -> dict[date, int]:
    """How many moves were new on each of these days, which are in rising order."""
    query = "SELECT learnt, count(*) FROM move_cards WHERE player = ? AND seen >= ? GROUP BY learnt"
    counts = {row[0]: row[1] for row in database.read(query, player, days[0].isoformat())}
    return {day: counts.get(day.isoformat(), 0) for day in days}


def in_positions(database: Database, player: str, positions: Sequence[int]) -> dict[AskedMove, MoveCard]:
    return _cards(database, "AND position IN (SELECT value FROM json_each(?))", player, json.dumps(positions))


def seen_since(database: Database, player: str, day: date) -> dict[AskedMove, MoveCard]:
    return _cards(database, "AND seen >= ?", player, day.isoformat())


def due_pages(database: Database, player: str, day: date, size: int) -> Iterator[dict[AskedMove, MoveCard]]:
    """The cards that are due by this day: the longest overdue first, and then in the order of learning.

    The first page has `size` cards, and each further one twice as many as the one before.
    """
    query, start = f"{_SELECT} AND due <= ? ORDER BY due, rowid LIMIT ? OFFSET ?", 0
    while rows := database.read(query, player, day.isoformat(), size, start):
        yield {card.answer: card for card in database.sound_rows(from_row, rows)}
        start, size = start + size, 2 * size


def save(connection: sqlite3.Connection, player: str, card: MoveCard) -> None:
    stability, difficulty, seen, due = card.memory
    row = (*card.answer, card.learnt.isoformat(), stability, difficulty, seen.isoformat(), due.isoformat())
    connection.execute(f"{_INSERT} VALUES (?, ?, ?, ?, ?, ?, ?, ?) {_REPLACE}", (player, *row))


def _stored(connection: sqlite3.Connection, player: str, answer: AskedMove) -> MoveCard | None:
    """The player's card for this move; None if it is missing or damaged."""
    query = f"{_SELECT} AND position = ? AND move = ?"
    row = connection.execute(query, (player, *answer)).fetchone()
    try:
        return from_row(row) if row else None
    except checks.BadDataError:
        return None


def record(connection: sqlite3.Connection, player: str, answer: AskedMove, right: bool, today: date) -> None:
    """Count a try on the card as it is stored, which another copy of the game may have moved on."""
    if card := answered(_stored(connection, player, answer), answer, right, today):
        save(connection, player, card)


def merge(connection: sqlite3.Connection, player: str, card: MoveCard, tomorrow: date) -> None:
    """Store a card from a backup.

    The card that was seen later holds, unless that is still to come. A damaged one is replaced.
    """
    stored, theirs = _stored(connection, player, card.answer), card.memory.seen
    if not stored or (theirs <= tomorrow, theirs) > (stored.memory.seen <= tomorrow, stored.memory.seen):
        save(connection, player, card)


def share(connection: sqlite3.Connection, receiver: str, giver: str) -> None:
    """Give the receiver the giver's cards. Of two for one move, the one seen later holds."""
    theirs = f"SELECT ?, {', '.join(COLUMNS)} FROM move_cards WHERE player = ? ORDER BY rowid"
    connection.execute(f"{_INSERT} {theirs} {_REPLACE} WHERE excluded.seen > seen", (receiver, giver))
