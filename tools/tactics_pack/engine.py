"""Stockfish's ranked lines.

It speaks UCI itself: python-chess replays every line of every depth, which costs more than these searches.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from subprocess import PIPE, Popen
from typing import IO, NamedTuple, cast

import chess

MATE = 100_000


class Line(NamedTuple):
    score: int
    """Centipawns for the side to move. A mate in n is MATE - n."""
    moves: list[str]


class Engine:
    """One thread and no clock, so that a search gives the same lines however busy the machine is."""

    def __init__(self, orders: IO[str], answers: IO[str]) -> None:
        self._orders, self._answers = orders, answers
        self._width = 1

    def forget(self) -> None:
        self._orders.write("ucinewgame\n")

    def lines(self, board: chess.Board, limit: str, width: int = 1, among: Iterable[str] = ()) -> list[Line]:
        """Up to `width` lines, best first. The limit is UCI's, such as "nodes 1000"."""
        if width != self._width:
            self._orders.write(f"setoption name MultiPV value {width}\n")
            self._width = width
        only = " ".join(among)
        self._orders.write(f"position fen {board.fen()}\ngo {limit} {only and 'searchmoves'} {only}\n")
        latest: dict[str, str] = {}
        for answer in self._answers:
            if answer.startswith("bestmove"):
                return [_line(text) for text in latest.values()]
            rank, _, text = answer.partition(" multipv ")[2].partition(" score ")
            if text:
                latest[rank] = text
        raise OSError("the engine stopped")


def _line(text: str) -> Line:
    unit, number, _ = text.split(maxsplit=2)
    score = int(number)
    if unit == "mate":
        score = (MATE if score > 0 else -MATE) - score
    return Line(score, text.partition(" pv ")[2].split())


@contextmanager
def started(command: str) -> Iterator[Engine]:
    with Popen([command], stdin=PIPE, stdout=PIPE, text=True, bufsize=1) as process:
        yield Engine(cast(IO[str], process.stdin), cast(IO[str], process.stdout))
