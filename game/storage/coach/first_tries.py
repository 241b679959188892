"""A player's first tries at the steps of a task. Each is one look into an index, however much was played."""

import json
from collections.abc import Sequence
from typing import Any

from game.logic.coach.tasks import FirstTry, Task, TaskKind, board_key, move_key, position_key
from game.storage import checks
from game.storage.history import first_moves, rules_format, sound_rounds
from game.storage.history.database import Database

_COLUMNS = ("position", "attempt", "accuracy", "abandoned", "rules")
_FIRST_OF_EACH = """WHERE rowid IN (SELECT (
    SELECT rowid FROM rounds INDEXED BY {} ORDER BY turn_ms LIMIT 1) FROM json_each(?2))"""
# A stored FEN goes on with a space after its key, and "!" is the next character.
_AT_POSITION = """rounds_by_position WHERE player = ?1 AND NOT rated
    AND position >= value AND position < value || '!'"""
_SOLVED = """instr(rules, '"solution"')"""
_NOT_REBUILT = f"""({_SOLVED} OR instr(rules, '"question"') OR instr(rules, '"moves"'))"""
_SELECTIONS = {
    TaskKind.DECK: _FIRST_OF_EACH.format(f"{_AT_POSITION} AND NOT {_NOT_REBUILT}"),
    TaskKind.PUZZLES: _FIRST_OF_EACH.format(f"{_AT_POSITION} AND {_SOLVED}"),
}
_OF_LEVELS = """WHERE rowid IN (SELECT rowid FROM (
    SELECT rowid, min(turn_ms) FROM rounds INDEXED BY rounds_of_levels
    WHERE player = ? AND instr(rules, '"level"') AND json_valid(rules)
        AND json_extract(rules, '$.level') BETWEEN ? AND ?
    GROUP BY json_extract(rules, '$.level', '$.level_board')))"""


def of(database: Database, player: str, task: Task) -> dict[str, FirstTry]:
    if task.kind is TaskKind.LINES:
        moves = first_moves.in_positions(database, player, (step.asked.position for step in task.steps))
        return {move_key(asked): FirstTry(100 * right) for asked, right in moves.items()}
    if task.kind is TaskKind.JOURNEY:
        return dict(
            sound_rounds.read(database, _COLUMNS, _by_board, _OF_LEVELS, player, task.first, task.last)
        )
    if task.kind not in _SELECTIONS:
        return {}
    keys = json.dumps([step.key for step in task.steps])
    found = sound_rounds.read(database, _COLUMNS, _first_try, _SELECTIONS[task.kind], player, keys)
    return {position_key(tried.fen): tried for tried in found}


def _first_try(row: Sequence[Any]) -> FirstTry:
    position, attempt, accuracy, abandoned, rules = row
    in_part = any(f'"{part}"' in rules_format.checked_text(rules) for part in ("question", "stolen"))
    return FirstTry(
        checks.whole(accuracy, "an accuracy", 0, 100),
        checks.position(position),
        None if abandoned or in_part else checks.fen(attempt, "an attempt"),
    )


def _by_board(row: Sequence[Any]) -> tuple[str, FirstTry]:
    tried, rules = _first_try(row), rules_format.decode(row[-1])
    return board_key(rules.level, rules.level_board), tried
