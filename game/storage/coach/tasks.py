"""The tasks of groups in the database."""

import json
import sqlite3
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

import chess

from game.logic.coach.tasks import MOST, Task, TaskKind, TaskStep, level_steps, position_key
from game.logic.journey.levels import LEVELS
from game.logic.position.puzzle import MAX_PUZZLE_PLIES
from game.logic.position.sourced import MAX_SOURCE_LENGTH
from game.logic.round.challenge import MAX_SECONDS
from game.storage import checks
from game.storage.checks import BadDataError
from game.storage.decks import decks
from game.storage.history import move_cards, state
from game.storage.history.database import Database

COLUMNS = ("id", "group_id", "subject", "day", "deck", "first", "last", "seconds", "steps")
_SELECT = f"SELECT {', '.join(COLUMNS)} FROM tasks"


def to_row(task: Task) -> tuple[object, ...]:
    kept = () if task.kind is TaskKind.JOURNEY else task.steps
    steps = json.dumps([(*step[:3], " ".join(step.moves)) for step in kept], ensure_ascii=False)
    numbers = task.first, task.last, task.seconds
    return task.id, task.group, task.kind.value, task.day.isoformat(), task.deck, *numbers, steps


def from_row(row: Sequence[Any]) -> Task:
    identity, group, subject, day, deck, first, last, seconds, steps = row
    if subject not in list(TaskKind):
        raise BadDataError(f"a task's subject is none of {', '.join(TaskKind)}")
    if not isinstance(steps, str):
        raise BadDataError("a task's steps are not a text")
    kind = TaskKind(subject)
    bounds = (1, len(LEVELS)) if kind is TaskKind.JOURNEY else (0, checks.MAX_MS)
    first = checks.whole(first, "a task's first number", *bounds)
    last = checks.whole(last, "a task's last number", first, bounds[1])
    return Task(
        checks.text(identity, "a task's id"),
        checks.text(group, "a group's id"),
        kind,
        checks.day(day),
        decks.checked_name(deck),
        first,
        last,
        checks.whole(seconds, "the study time", int(kind is TaskKind.DECK), MAX_SECONDS),
        level_steps(first, last) if kind is TaskKind.JOURNEY else _steps(kind, steps),
    )


@lru_cache(maxsize=256)
def _steps(kind: TaskKind, written: str) -> tuple[TaskStep, ...]:
    try:
        rows = json.loads(written)
        return tuple(_step(kind, *row) for row in rows[: max(MOST.values())])
    except BadDataError:
        raise
    except (ValueError, TypeError, KeyError, RecursionError):
        raise BadDataError("a task's steps are damaged") from None


def _step(kind: TaskKind, key: object, fen: object, source: object, moves: object) -> TaskStep:
    step = TaskStep(
        checks.text(key, "a step's key", 100),
        checks.position(fen),
        checks.text(source, "a source", MAX_SOURCE_LENGTH),
        tuple(checks.text(moves, "a solution", 6 * MAX_PUZZLE_PLIES).split()),
    )
    if not _fits(kind, step):
        raise BadDataError("a task's step does not fit its subject")
    return step


def _fits(kind: TaskKind, step: TaskStep) -> bool:
    """An illegal move is a `ValueError`."""
    if kind is TaskKind.LINES:
        asked = move_cards.asked_from(step.asked)
        return step.moves == (asked.move,) and bool(chess.Move.from_uci(asked.move))
    if step.moves and not all(map(chess.Board(step.fen).push_uci, step.moves)):
        return False
    return step.key == position_key(step.fen) and bool(step.moves) == (kind is TaskKind.PUZZLES)


def load(database: Database, groups: Collection[str]) -> list[Task]:
    """The tasks of these groups, oldest first."""
    query = f"{_SELECT} WHERE group_id IN (SELECT value FROM json_each(?)) ORDER BY day, rowid"
    return database.checked(from_row, query, json.dumps(list(groups))) if groups else []


def _note(task: str) -> str:
    """The key in `state` that says that a task was taken back."""
    return f"deleted task {task}"


def add(connection: sqlite3.Connection, task: Task) -> None:
    """Store a task, unless it is here and sound, was taken back, or has no group. A live one may grow."""
    if stored := connection.execute(f"{_SELECT} WHERE id = ?", (task.id,)).fetchone():
        with suppress(BadDataError):
            if len(from_row(stored).steps) >= len(task.steps) or task.kind is not TaskKind.LIVE:
                return
    connection.execute(
        f"""REPLACE INTO tasks SELECT {", ".join("?" * len(COLUMNS))} FROM groups
            WHERE id = ? AND NOT EXISTS (SELECT 1 FROM state WHERE key = ?)""",
        (*to_row(task), task.group, _note(task.id)),
    )


def delete(connection: sqlite3.Connection, task: str) -> None:
    """A note stays, so that a restore does not bring it back."""
    connection.execute("DELETE FROM tasks WHERE id = ?", (task,))
    state.put(connection, _note(task), "")


def set_steps(connection: sqlite3.Connection, task: Task) -> None:
    """Store a task's changed steps. One that has none left is taken back."""
    if task.steps:
        steps = to_row(task)[COLUMNS.index("steps")]
        connection.execute("UPDATE tasks SET steps = ? WHERE id = ?", (steps, task.id))
    else:
        delete(connection, task.id)
