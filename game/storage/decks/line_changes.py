"""What a player can change about a deck's lines. Each rewrites the deck, so a screen calls it in a job."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

import chess

from game.storage.decks import decks
from game.storage.decks.deck_writer import DeckWriter
from game.storage.decks.decks import Deck, DeckGoneError
from game.storage.decks.line_writer import LineWriter


@contextmanager
def _changing(deck: Deck) -> Iterator[LineWriter]:
    if not decks.load(deck.path).lines:
        raise DeckGoneError
    with closing(DeckWriter(deck.path.parents[1], deck.name)) as writer:
        with writer.lines() as lines:
            yield lines
        writer.commit()


def switch_line(deck: Deck, index: int, on: bool) -> None:
    with _changing(deck) as lines:
        lines.switch_line(index, on)


def switch_chapter(deck: Deck, chapter: str, on: bool) -> None:
    with _changing(deck) as lines:
        lines.switch_chapter(chapter, on)


def set_depth(deck: Deck, depth: int) -> None:
    """Ask only so many of the player's moves in each line. With 0, all are asked."""
    with _changing(deck) as lines:
        lines.set_depth(depth)


def turn_chapter(deck: Deck, chapter: str, side: chess.Color) -> None:
    with _changing(deck) as lines:
        lines.turn(chapter, side)


def turn_deck(deck: Deck, side: chess.Color | None = None) -> None:
    """Have every line played from this side, or else from the side that it is not played from now."""
    with _changing(deck) as lines:
        lines.turn_all(side)
