"""How long a repertoire takes to open: its deck, its standing, a page of its lines and the first drill."""

import timeit
from contextlib import closing
from pathlib import Path
from random import Random

import chess

from game.club import Club
from game.club.lines.sitting import Learner, LineSitting
from tests.support.lines import import_lines
from tests.support.rounds import seat

_PLIES = 20


def repertoire(count: int) -> str:
    """Lines that branch at the other side's moves."""
    rng, board = Random(1), chess.Board()
    played: list[str] = []
    lines: dict[str, None] = {}
    while len(lines) < count:
        while board.ply() < _PLIES and (moves := list(board.legal_moves)):
            played.append(board.san_and_push(rng.choice(moves)))
        lines[" ".join(played)] = None
        keep = rng.randrange(1, len(played), 2)
        while len(played) > keep:
            played.pop()
            board.pop()
    return "".join(f'[ChapterName "{n // 25}"]\n\n1. {line} *\n\n' for n, line in enumerate(lines))


def opening_ms(folder: Path, count: int) -> float:
    assert import_lines(folder, repertoire(count), "Repertoire").added == count
    with closing(Club(folder)) as club:
        profile = seat(club, "Åse").profile

        def open_it() -> None:
            (deck,) = club.positions.decks()
            learner = Learner(profile)
            learner.standing(deck)
            club.positions.lines(deck, deck.lines - 8, 8)
            assert LineSitting(learner, [deck]).next_drill()

        return min(timeit.repeat(open_it, number=5, repeat=20)) / 5 * 1000
