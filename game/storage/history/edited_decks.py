"""How review cards and players' places follow an edit of a deck."""

import sqlite3

from game.logic.decks.entry import DeckEntry, keys_of

# A stored FEN goes on with a space after its key, and "!" is the next character.
_CARDS = "deck = ?1 AND position >= ?2 AND position < ?2 || '!'"
_IN_ORDER = "pile LIKE ?1 || ' % in order'"


def follow_in_cards(connection: sqlite3.Connection, deck: str, old: DeckEntry, new: DeckEntry | None) -> None:
    """Nobody goes on reviewing a position or a solution that the deck has dropped. A caption follows."""
    stays = new is not None and new.key == old.key
    for key in {old.key, *(keys_of(old.puzzle)[:1] if old.puzzle else ())}:
        if new and stays:
            connection.execute(f"UPDATE cards SET source = ?3 WHERE {_CARDS}", (deck, key, new.source))
        if not (new and stays and new.moves == old.moves):
            connection.execute(
                f"DELETE FROM cards WHERE {_CARDS} AND (tactic != '' OR NOT ?3)", (deck, key, stays)
            )


def step_back(connection: sqlite3.Connection, stem: str, first: int, second: int) -> None:
    """Two positions have changed places. Whoever stood between them would skip one, and goes back instead."""
    query = f"UPDATE places SET place = ?2 - 1 WHERE {_IN_ORDER} AND place >= ?2 AND place < ?3"
    connection.execute(query, (stem, first, second))


def keep_within(connection: sqlite3.Connection, stem: str, last: int) -> None:
    """A position that is added later comes right after `last`, and must be ahead of everybody."""
    connection.execute(f"UPDATE places SET place = ?2 WHERE {_IN_ORDER} AND place > ?2", (stem, last))


def carry_places(connection: sqlite3.Connection, old: str, new: str) -> None:
    """A pile's name starts with its deck and its range of sizes, which an edit can widen or narrow."""
    query = "REPLACE INTO places SELECT player, ?2 || substr(pile, length(?1) + 1), place FROM places"
    connection.execute(f"{query} WHERE pile LIKE ?1 || ' %'", (old, new))
