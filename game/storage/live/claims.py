"""Which device has taken each name. A claim belongs to this machine, so no backup holds it."""

import hashlib
import sqlite3
from typing import NamedTuple

from game.storage.history.database import Database


class Claim(NamedTuple):
    """A device's hold on a name, with the board that it has chosen to play alone. 0 is no choice."""

    device: str
    """The `digest` of its token."""
    pieces: int = 0
    seconds: int = 0


def digest(token: str) -> str:
    """What is stored in a token's place, so that the file lets nobody in."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def load(database: Database) -> dict[str, Claim]:
    """By player."""
    rows = database.read("SELECT player, device, pieces, seconds FROM claims")
    return {player: Claim(*claim) for player, *claim in rows}


def put(connection: sqlite3.Connection, player: str, claim: Claim) -> None:
    """Store the claim, unless a room in another copy of the game has given the name away first."""
    connection.execute("INSERT OR IGNORE INTO claims VALUES (?, ?, ?, ?)", (player, *claim))


def keep_board(connection: sqlite3.Connection, player: str, claim: Claim) -> None:
    query = "UPDATE claims SET pieces = ?, seconds = ? WHERE player = ? AND device = ?"
    connection.execute(query, (claim.pieces, claim.seconds, player, claim.device))


def forget(connection: sqlite3.Connection, player: str) -> None:
    connection.execute("DELETE FROM claims WHERE player = ?", (player,))
