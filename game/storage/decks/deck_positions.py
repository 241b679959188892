"""A deck's positions: finding, adding and dealing them."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from game.logic.message import Message
from game.logic.position.fen import count_pieces, white_to_move
from game.logic.position.sourced import Sourced
from game.storage.checks import BadDataError
from game.storage.decks.decks import (
    SELECT,
    Deck,
    DeckError,
    board_key,
    damaged,
    reading,
    reading_deck,
    rescued,
    rows_of,
    stored,
)


def place_of(connection: sqlite3.Connection, fen: str) -> int | None:
    """Where the deck has these pieces with this side to move."""
    rows = connection.execute(
        "SELECT place, fen FROM positions WHERE board = ?1 OR board = ~?1", (board_key(fen),)
    )
    return next(
        (place for place, held in rows.fetchall() if white_to_move(str(held)) == white_to_move(fen)), None
    )


def insert(connection: sqlite3.Connection, position: Sourced, place: int | None = None) -> int:
    """Add a position that the deck lacks, at a free place or else at the end. Returns its place."""
    query = "INSERT INTO positions (place, board, pieces, fen, source) VALUES (?, ?, ?, ?, ?)"
    key, rest = board_key(position.fen), (count_pieces(position.fen), *position)
    try:
        return connection.execute(query, (place, key, *rest)).lastrowid or 0
    except sqlite3.IntegrityError:
        return connection.execute(query, (place, ~key, *rest)).lastrowid or 0


def positions(deck: Deck) -> Iterator[Sourced]:
    try:
        yield from map(stored, rows_of(deck.path))
    except BadDataError:
        raise damaged(deck.path) from None


def sound_positions(
    paths: Iterable[Path], notify: Callable[[Message], None]
) -> Iterator[tuple[str, Sourced]]:
    return rescued(paths, notify, rows_of, stored)


def following(deck: Deck, low: int, high: int, place: int) -> tuple[Sourced, int]:
    """The first position after this place that passes the filter, and its place. It wraps around."""
    # The plus keeps SQLite from sorting the whole filter by way of the other index.
    query = f"{SELECT} WHERE place > ? AND +pieces BETWEEN ? AND ? ORDER BY place"
    with reading_deck(deck) as connection:
        row = (
            connection.execute(query, (place, low, high)).fetchone()
            or connection.execute(query, (0, low, high)).fetchone()
        )
        return stored(row), row[-1]


def count_up_to(deck: Deck, low: int, high: int, place: int) -> int:
    """How many positions pass the filter, up to and with this place."""
    query = "SELECT count(*) FROM positions WHERE pieces = ? AND place <= ?"
    with reading_deck(deck) as connection:
        return sum(
            connection.execute(query, (pieces, place)).fetchone()[0] for pieces in range(low, high + 1)
        )


def nth(deck: Deck, low: int, high: int, index: int) -> Sourced:
    """The position at an index among those that pass the filter, ordered by size and then by place."""
    pieces = low
    while index >= deck.counts.get(pieces, 0) and pieces < high:
        index, pieces = index - deck.counts.get(pieces, 0), pieces + 1
    query = f"{SELECT} WHERE pieces = ? ORDER BY place LIMIT 1 OFFSET ?"
    with reading_deck(deck) as connection:
        return stored(connection.execute(query, (pieces, index)).fetchone())


def sources_of(deck: Deck, fens: Iterable[str]) -> dict[str, str]:
    """Those of the positions that can be found in the deck, each with its source there."""
    found, query = {}, "SELECT source FROM positions WHERE board IN (?1, ~?1) ORDER BY fen != ?2"
    with suppress(DeckError), reading(deck.path) as connection:
        for fen in fens:
            if fen.strip() and (row := connection.execute(query, (board_key(fen), fen)).fetchone()):
                found[fen] = row[0]
    return found
