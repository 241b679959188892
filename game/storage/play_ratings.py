"""The rating for positions from play, where two histories have become one."""

import sqlite3
from contextlib import suppress

from game.logic.rating import Rating, rate
from game.storage import checks
from game.storage.checks import BadDataError


def recount(connection: sqlite3.Connection, player: str) -> None:
    """Rate all the player's rounds from play anew, in turn, so that those of both sides count."""
    query = """SELECT pieces, study_ms, accuracy FROM rounds
        WHERE player = ? AND play_after IS NOT NULL ORDER BY turn_ms, rowid"""
    rating = None
    for pieces, study_ms, accuracy in connection.execute(query, (player,)).fetchall():
        with suppress(BadDataError):
            rating = rate(
                rating or Rating(),
                checks.whole(pieces, "pieces", 1, 64),
                checks.whole(study_ms, "study_ms") / 1000,
                checks.whole(accuracy, "accuracy", 0, 100),
            )
    if rating:
        query = "UPDATE players SET play_rating = ?, play_deviation = ? WHERE id = ?"
        connection.execute(query, (*rating, player))
