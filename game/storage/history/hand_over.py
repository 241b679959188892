"""Giving stored rounds to the person who really played them."""

import sqlite3
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.logic.players.player import Player
from game.logic.round.settlement import Settlement
from game.logic.train.review import Card
from game.storage.history import achievements, days, players, rounds, settlements, training
from game.storage.history.database import Database
from game.storage.leaderboard import outbox


class Reversal(NamedTuple):
    """A settlement, with what it overwrote."""

    settlement: Settlement
    player: Player
    card: Card | None
    achievements: Mapping[str, int | None]
    had_day: bool


def undo_for(database: Database, player: Player, settlement: Settlement) -> Reversal:
    """What would take this settlement back. Ask before it is stored."""
    review, summary = settlement.review, settlement.summary
    reached = dict((*settlement.bests, *(summary.achievements if summary else ())))
    earlier = achievements.load(database, player.id) if reached else {}
    return Reversal(
        settlement,
        player,
        training.card(database, player.id, review.fen) if review else None,
        {name: earlier.get(name) for name in reached},
        days.has(database, player.id, settlement.moment.day),
    )


def hand_over(
    connection: sqlite3.Connection, undos: Sequence[Reversal], newcomer: Player, anew: Sequence[Settlement]
) -> None:
    """Take these settlements back, and store a new player with those that take their place."""
    for undo in reversed(undos):
        _take_back(connection, undo)
    players.save(connection, newcomer)
    for settlement in anew:
        settlements.store(connection, newcomer.id, settlement)


def _take_back(connection: sqlite3.Connection, undo: Reversal) -> None:
    settlement, player = undo.settlement, undo.player.id
    heir = players.successor(connection, player)
    if settlement.entry:
        outbox.remove(connection, [settlement.entry])
    if played := settlement.played:
        rounds.remove(connection, played.id)
    if played or settlement.attended:
        day = settlement.moment.day
        days.recount_after_removal(connection, heir or player, day, keep=undo.had_day or bool(heir))
    if heir is not None:
        # What the settlement overwrote was not the heir's.
        return
    players.take_back_ratings(connection, settlement.player, undo.player)
    if settlement.review:
        training.replace_card(connection, player, settlement.review.fen, undo.card)
    for name, value in undo.achievements.items():
        achievements.put_back(connection, player, name, value)
