"""A player's first tries at the steps of a task. Indexes lead to them, so other play costs no time."""

import json
from collections.abc import Sequence
from typing import Any

from game.logic.coach.tasks import FirstTry, Task, TaskKind, board_key, move_key, position_key
from game.logic.round.record import RoundRecord
from game.storage import checks
from game.storage.history import experiments, first_moves, rules_format, sound_rounds
from game.storage.history.database import Database

_pick = sound_rounds.picker(("position", "attempt", "accuracy", "abandoned", "rules"))
_HERS = "player = ?1 AND rowid NOT IN (SELECT value FROM json_each(?2))"
# A stored FEN goes on with a space after its key, and "!" is the next character.
_AT_POSITIONS = f"""SELECT (
    SELECT rowid FROM rounds INDEXED BY rounds_by_position WHERE {_HERS} AND NOT rated
        AND position >= step.value AND position < step.value || '!' AND {{}} ORDER BY turn_ms LIMIT 1
    ) FROM json_each(?3) AS step"""
_SOLVED = """instr(rules, '"solution"')"""
_REBUILT = f"""NOT ({_SOLVED} OR instr(rules, '"question"') OR instr(rules, '"moves"'))"""
_OF_DECKS = {TaskKind.DECK: _AT_POSITIONS.format(_REBUILT), TaskKind.PUZZLES: _AT_POSITIONS.format(_SOLVED)}
_OF_LEVELS = f"""SELECT first FROM (
    SELECT rowid AS first, min(turn_ms) FROM rounds INDEXED BY rounds_of_levels
    WHERE {_HERS} AND instr(rules, '"level"') AND json_valid(rules)
        AND json_extract(rules, '$.level') BETWEEN ?3 AND ?4
    GROUP BY json_extract(rules, '$.level', '$.level_board'))"""


def of(database: Database, player: str, task: Task) -> dict[str, FirstTry]:
    if task.kind is TaskKind.LINES:
        moves = first_moves.in_positions(database, player, (step.asked.position for step in task.steps))
        return {move_key(asked): FirstTry(100 * right) for asked, right in moves.items()}
    if task.kind in (TaskKind.TEST, TaskKind.LIVE):
        records = (played.record for played in reversed(experiments.of_task(database, player, task)))
        return {position_key(record.challenge.fen): _as_first_try(record) for record in records}
    if task.kind is TaskKind.JOURNEY:
        return dict(
            database.sound_rows(_by_board, _rounds(database, _OF_LEVELS, player, task.first, task.last))
        )
    rows = _rounds(database, _OF_DECKS[task.kind], player, json.dumps([step.key for step in task.steps]))
    return {position_key(tried.fen): tried for tried in database.sound_rows(_first_try, rows)}


def _rounds(database: Database, firsts: str, player: str, *values: object) -> list[Sequence[Any]]:
    """The selected rounds. After a damaged one comes the next, or its step would wait for ever."""
    query = f"SELECT rowid, {', '.join(sound_rounds.STORED)} FROM rounds WHERE rowid IN ({firsts})"
    damaged: dict[int, Sequence[Any]] = {}
    while True:
        rows = {row[0]: row[1:] for row in database.read(query, player, json.dumps(list(damaged)), *values)}
        if not (found := {at: row for at, row in rows.items() if not sound_rounds.is_sound(row)}):
            return [*damaged.values(), *rows.values()]
        damaged |= found


def _first_try(row: Sequence[Any]) -> FirstTry:
    position, attempt, accuracy, abandoned, rules = _pick(row)
    in_part = any(f'"{part}"' in rules_format.checked_text(rules) for part in ("question", "stolen"))
    return FirstTry(
        checks.whole(accuracy, "an accuracy", 0, 100),
        checks.position(position),
        None if abandoned or in_part else checks.fen(attempt, "an attempt"),
    )


def _as_first_try(record: RoundRecord) -> FirstTry:
    rebuilt = not (record.abandoned or record.challenge.question)
    return FirstTry(record.score.accuracy, record.challenge.fen, record.attempt if rebuilt else None)


def _by_board(row: Sequence[Any]) -> tuple[str, FirstTry]:
    tried, rules = _first_try(row), rules_format.decode(row[sound_rounds.STORED.index("rules")])
    return board_key(rules.level, rules.level_board), tried
