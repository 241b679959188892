"""The rating for positions from play, where two histories have become one."""

import sqlite3
from contextlib import suppress

from game.logic.players.rating import Rating, rate
from game.storage import checks
from game.storage.checks import BadDataError
from game.storage.history import sound_rounds


def recounted(connection: sqlite3.Connection, player: str) -> Rating | None:
    """All the player's rounds from play rated anew, in turn, so that those of both sides count."""
    selection = "WHERE player = ? AND play_after IS NOT NULL ORDER BY turn_ms, rowid"
    rating = None
    for pieces, study_ms, accuracy in sound_rounds.within(
        connection, ("pieces", "study_ms", "accuracy"), selection, player
    ):
        with suppress(BadDataError):
            rating = rate(
                rating or Rating(),
                checks.whole(pieces, "pieces", 1, 64),
                checks.whole(study_ms, "study_ms") / 1000,
                checks.whole(accuracy, "accuracy", 0, 100),
            )
    return rating
