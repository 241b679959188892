"""Renaming and merging players, whether a person asks for it or a backup brings it."""

import sqlite3

from game.logic.players.player import Player
from game.storage.coach import groups
from game.storage.history import players
from game.storage.leaderboard import outbox, relabels


def rename(connection: sqlite3.Connection, player: Player, name: str, now_ms: int) -> None:
    """Give the player this name, and enter the entries that waited for one."""
    players.save(connection, player._replace(name=name), "name")
    outbox.sign(connection, player.id, name)
    # Later than the name before, whatever the clock says.
    players.note_naming(connection, player.id, max(now_ms, players.named_ms(connection, player.id) + 1))


def merge(connection: sqlite3.Connection, keep: Player, other: Player, now_ms: int) -> Player:
    """Make two players one, under the name and settings of `keep`, with the better founded rating."""
    best = max(keep, other, key=lambda player: players.rating_weight(connection, player, now_ms))
    merged = keep._replace(name=keep.name or other.name, rating=best.rating, streak=best.streak)
    groups.share(connection, keep.id, other.id)
    # First, so that the other's name is free.
    players.absorb(connection, keep.id, other.id)
    players.save(connection, merged, "name", "rating", "deviation", "streak")
    outbox.sign(connection, keep.id, merged.name)
    for player in (keep, other):
        relabels.add(connection, player.id)
    return merged


def join_namesake(connection: sqlite3.Connection, newcomer: Player, now_ms: int) -> bool:
    """Make one who gave their name without seeing the stored players the one who has it, if anybody has."""
    is_new = not players.stored_name(connection, newcomer.id)
    is_gone = players.successor(connection, newcomer.id) is not None
    if namesake := is_new and not is_gone and players.called(connection, newcomer.name):
        merge(connection, namesake, newcomer, now_ms)
    return bool(namesake)
