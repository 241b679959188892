"""The rounds of memory tests and of a kiosk's experiments."""

import json

from game.logic.coach.tasks import Task
from game.logic.experiment.boards import group_run
from game.logic.experiment.early_tests import told
from game.logic.live.plan import LIVE
from game.logic.modes.memory_test import MemoryTest
from game.logic.round.history import PlayedRound
from game.storage.decks import pack
from game.storage.history import rounds, sound_rounds
from game.storage.history.database import Database


def trials(database: Database, player: str, mode: str) -> list[PlayedRound]:
    """The player's rounds of this mode, oldest first. Those of earlier releases get what can be told."""
    live = LIVE if mode == MemoryTest.name else mode
    selection = """WHERE player = ? AND (mode = ? OR mode = ? AND instr(rules, '"trial"'))
        ORDER BY turn_ms, rowid"""
    found = sound_rounds.read(database, rounds.COLUMNS, rounds.from_row, selection, player, mode, live)
    if all(played.record.challenge.rules.condition for played in found):
        return found
    last_rounds = {row[0] for row in database.read("SELECT id FROM tests WHERE player = ?", player)}
    return told(found, last_rounds, pack.with_count)


def of_task(database: Database, player: str, task: Task) -> list[PlayedRound]:
    """The player's rounds in a group's test or live games, oldest first."""
    # A stored FEN goes on with a space after its key, and "!" is the next character.
    selection = """WHERE rowid IN (
        SELECT rounds.rowid FROM json_each(?2) CROSS JOIN rounds INDEXED BY rounds_by_position
        WHERE player = ?1 AND NOT rated AND position >= value AND position < value || '!' AND instr(rules, ?3)
    ) ORDER BY turn_ms, rowid"""
    keys, run = json.dumps([step.key for step in task.steps]), f'"run": "{group_run(task.id, "")}'
    return sound_rounds.read(database, rounds.COLUMNS, rounds.from_row, selection, player, keys, run)
