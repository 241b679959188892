"""The moves that each player has learnt. They belong to no deck, so they outlast any change to one."""

import re
import sqlite3
from collections.abc import Sequence
from datetime import date
from typing import Any

from game.logic.lines.line import AskedMove
from game.logic.lines.schedule import MoveCard, answered
from game.storage import checks
from game.storage.history.database import Database
from game.storage.history.training import memory_from

COLUMNS = ("position", "move", "learnt", "stability", "difficulty", "seen", "due")
_MOVE = re.compile(r"[a-h][1-8][a-h][1-8][qrbn]?")
_INSERT = f"INSERT INTO move_cards (player, {', '.join(COLUMNS)})"
_REPLACE = "ON CONFLICT (player, position, move) DO UPDATE SET " + ", ".join(
    f"{column} = excluded.{column}" for column in COLUMNS[2:]
)


def from_row(row: Sequence[Any]) -> MoveCard:
    if not (isinstance(row[1], str) and _MOVE.fullmatch(row[1])):
        raise checks.BadDataError("a move is not in UCI notation")
    answer = AskedMove(checks.whole(row[0], "a position's key", -(2**63), 2**63 - 1), row[1])
    return MoveCard(answer, checks.day(row[2]), memory_from(row[3:]))


def load(database: Database, player: str) -> dict[AskedMove, MoveCard]:
    query = f"SELECT {', '.join(COLUMNS)} FROM move_cards WHERE player = ?"
    return {card.answer: card for card in database.checked(from_row, query, player)}


def save(connection: sqlite3.Connection, player: str, card: MoveCard) -> None:
    stability, difficulty, seen, due = card.memory
    row = (*card.answer, card.learnt.isoformat(), stability, difficulty, seen.isoformat(), due.isoformat())
    connection.execute(f"{_INSERT} VALUES (?, ?, ?, ?, ?, ?, ?, ?) {_REPLACE}", (player, *row))


def _stored(connection: sqlite3.Connection, player: str, answer: AskedMove) -> MoveCard | None:
    """A damaged card is none."""
    query = f"SELECT {', '.join(COLUMNS)} FROM move_cards WHERE player = ? AND position = ? AND move = ?"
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
    """The card that was seen later holds, unless that is still to come. A damaged one is replaced."""
    stored, theirs = _stored(connection, player, card.answer), card.memory.seen
    if not stored or (theirs <= tomorrow, theirs) > (stored.memory.seen <= tomorrow, stored.memory.seen):
        save(connection, player, card)


def share(connection: sqlite3.Connection, receiver: str, giver: str) -> None:
    """Of two cards for one move, the one that was seen later holds."""
    theirs = f"SELECT ?, {', '.join(COLUMNS)} FROM move_cards WHERE player = ?"
    connection.execute(f"{_INSERT} {theirs} {_REPLACE} WHERE excluded.seen > seen", (receiver, giver))
