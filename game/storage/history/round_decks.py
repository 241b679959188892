"""Which deck a stored round, review card or task came from."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path

from game.storage.decks import deck_positions, decks
from game.storage.history import checksums


def work_out(connection: sqlite3.Connection, folder: Path) -> None:
    """Name the deck of each round from release 1.0, where the folder's decks leave no doubt."""
    for deck, row in likely_decks(connection, folder):
        checksums.change_rounds(connection, "deck", "", deck, row)


def likely_decks(connection: sqlite3.Connection, folder: Path) -> Iterator[tuple[str, int]]:
    """A deck's name and a round's row, for each that `work_out` would name."""
    # The mode's name is all that marks such a round.
    query = "SELECT rowid, player, position, source FROM rounds WHERE mode = 'deck' AND deck = ''"
    if not (unnamed := connection.execute(query).fetchall()):
        return
    fens = {fen for _, _, fen, _ in unnamed if isinstance(fen, str)}
    sources = [
        (deck, deck_positions.sources_of(deck, fens)) for deck in decks.load_all(folder, lambda notice: None)
    ]
    piles = connection.execute("SELECT player, pile FROM places")
    begun = {(player, str(pile).partition(" ")[0]) for player, pile in piles}
    for row, player, fen, source in unnamed:
        # Of several decks with the position, one that the player has begun counts most, and then the source.
        fits = {
            deck.name: ((player, deck.path.stem) in begun, found[fen] == source)
            for deck, found in sources
            if fen in found
        }
        best = [name for name, fit in fits.items() if fit == max(fits.values())]
        if len(best) == 1:
            yield best[0], row


def mark_own_cards(connection: sqlite3.Connection) -> None:
    """Mark each card from release 1.0 whose position the player brought, and name its deck."""
    if not connection.execute("SELECT 1 FROM cards WHERE NOT own").fetchone():
        return
    query = "SELECT deck, source, player, position FROM rounds WHERE mode IN ('deck', 'given')"
    connection.executemany(
        "UPDATE cards SET own = 1, deck = ?, source = ? WHERE player = ? AND position = ? AND NOT own",
        connection.execute(f"{query} ORDER BY deck = '', turn_ms DESC").fetchall(),
    )


def rename(connection: sqlite3.Connection, old: str, new: str) -> None:
    checksums.change_rounds(connection, "deck", old, new)
    for table in ("cards", "tasks"):
        connection.execute(f"UPDATE {table} SET deck = ? WHERE deck = ?", (new, old))
