"""Storing a settlement."""

import sqlite3

from game.logic.round.history import VISITOR
from game.logic.round.settlement import Settlement
from game.storage.history import achievements, days, first_moves, move_cards, players, rounds, training
from game.storage.leaderboard import outbox


def store(connection: sqlite3.Connection, owner: str, settlement: Settlement) -> None:
    """Write everything that a round or a drill changed for a stored player, who has the id `owner` by now."""
    moment, player = settlement.moment, settlement.player
    if played := settlement.played:
        days.excuse_if_misdated(connection, owner, played.day)
        rounds.add(connection, played._replace(player=owner))
        # The rating of one who has been merged meanwhile is not the other's.
        players.save(connection, player, *players.RATING_COLUMNS)
    else:
        players.save(connection, player)
    if settlement.attended:
        days.attend(connection, owner, moment.day, moment.utc_offset)
    if settlement.move_asked:
        first_moves.add(connection, owner, *settlement.move_asked, moment.epoch_ms)
    if tried := settlement.move_try:
        move_cards.record(connection, owner, tried.card.answer, tried.right, moment.day)
    if settlement.review:
        training.replace_card(connection, owner, *settlement.review)
    if settlement.used_try:
        training.use_daily(connection, owner, settlement.used_try, moment.id)
    if settlement.summary and settlement.summary.recalled:
        training.add_test(connection, moment.id, owner, moment.epoch_ms, settlement.summary.recalled)
    for name, value in (*settlement.bests, *(settlement.summary.achievements if settlement.summary else ())):
        achievements.reach(connection, owner, name, value)
    if entry := settlement.entry:
        name = players.stored_name(connection, owner) or entry.name
        outbox.add(connection, entry._replace(player=owner, name=name))


def store_unnamed(connection: sqlite3.Connection, settlement: Settlement) -> None:
    """Write a visitor's round without its player, and its leaderboard entry."""
    if settlement.played:
        rounds.add(connection, settlement.played._replace(player=VISITOR))
    if settlement.summary and (recalled := settlement.summary.recalled):
        training.add_test(connection, settlement.moment.id, VISITOR, settlement.moment.epoch_ms, recalled)
    if settlement.entry:
        outbox.add(connection, settlement.entry)
