"""The positions of a set of worksheets, each with what its answer key says."""

from random import Random
from typing import NamedTuple

from game.logic.coach.tasks import position_key
from game.logic.decks.entry import DeckEntry, posed
from game.logic.position.generate import generate_position
from game.logic.position.moves import MoveLine
from game.storage.decks import deck_edits, pack
from game.storage.decks.decks import Deck, DeckGoneError


class PaperBoard(NamedTuple):
    """One exercise of a worksheet."""

    number: int
    fen: str
    caption: str = ""
    solution: MoveLine | None = None
    """The moves from the position."""
    asks_move: bool = False
    """The first of them is the solver's, and no mistake that leads up to the puzzle."""


def random_exercises(pieces: int, count: int, seed: int) -> list[PaperBoard]:
    """The positions that `generate` prints for this seed."""
    rng = Random(seed)
    return [PaperBoard(turn + 1, generate_position(pieces, rng)) for turn in range(count)]


def exercises_from_play(pieces: int, count: int, seed: int) -> list[PaperBoard]:
    return [PaperBoard(turn + 1, pack.position(pieces, turn, seed).fen) for turn in range(count)]


def deck_exercises(deck: Deck, first: int, count: int) -> list[PaperBoard]:
    """Up to `count` positions from the number `first` on, under their numbers in the deck."""
    if not (entries := deck_edits.entries(deck.path, first - 1, count)):
        raise DeckGoneError
    return [_exercise(number, entry) for number, entry in enumerate(entries, first)]


def _exercise(number: int, entry: DeckEntry) -> PaperBoard:
    if not entry.puzzle:
        return PaperBoard(number, entry.fen, entry.caption)
    start = posed(entry.puzzle)
    asks_move = position_key(start.fen) == entry.key
    return PaperBoard(number, entry.fen, entry.caption, start if asks_move else entry.puzzle.line, asks_move)
