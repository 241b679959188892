"""What a kiosk's visitors did, taken together."""

import sqlite3

from game.logic.round.history import VISITOR, PlayedRound, Recalled
from game.storage.history.database import Database


def beaten(database: Database, played: PlayedRound) -> tuple[int, int]:
    """How many other finished rounds of its mode, size and study time were less accurate, and of how many."""
    record, challenge = played.record, played.record.challenge
    query = """SELECT total(accuracy < ?), count(*) FROM rounds
        WHERE player = ? AND id != ? AND mode = ? AND pieces = ? AND seconds = ? AND NOT abandoned"""
    values = (record.score.accuracy, VISITOR, played.id, challenge.mode, challenge.pieces, challenge.seconds)
    worse, count = database.read(query, *values)[0]
    return int(worse), count


def mean_recalled(database: Database) -> tuple[Recalled, int]:
    """The mean of the experiments whose rounds are kept, and their number.

    Those of release 1.1 are left out: their rounds name no run, and their results have the guesses in.
    """
    query = """SELECT avg(play), avg(scattered), count(*) FROM tests JOIN rounds USING (id)
        WHERE tests.player = ? AND instr(rules, '"run"')"""
    play, scattered, count = database.read(query, VISITOR)[0]
    return Recalled(play or 0.0, scattered or 0.0), count


def forget_strangers(connection: sqlite3.Connection, kept_tests: int) -> None:
    """Delete how far visitors came in a deck, their tries at the daily board, and the oldest experiments."""
    for table in ("places", "dailies"):
        connection.execute(f"DELETE FROM {table} WHERE player NOT IN (SELECT id FROM players)")
    connection.execute(
        """DELETE FROM tests WHERE rowid IN (
            SELECT rowid FROM tests WHERE player = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)""",
        (VISITOR, kept_tests),
    )
