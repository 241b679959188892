"""The positions of a set of worksheets, each with what its answer key says."""

from itertools import islice
from random import Random
from typing import NamedTuple

from game.logic.coach.tasks import position_key
from game.logic.position.generate import generate_position
from game.logic.position.moves import MoveLine
from game.storage.checks import BadDataError
from game.storage.decks import deck_puzzles, decks, pack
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
    try:
        positions = list(map(decks.sourced, islice(decks.rows_of(deck.path), first - 1, first - 1 + count)))
    except BadDataError:
        raise decks.damaged(deck.path) from None
    if not positions:
        raise DeckGoneError
    solutions: dict[str, tuple[MoveLine, bool]] = {}
    for line, lead_in, _ in deck_puzzles.near(deck, positions):
        solution = line.part(lead_in, len(line.moves))
        solutions.setdefault(position_key(line.fen), (line, False))
        solutions[position_key(solution.fen)] = solution, True
    return [
        PaperBoard(number, fen, caption, *solutions.get(position_key(fen), (None, False)))
        for number, (fen, caption) in enumerate(positions, first)
    ]
