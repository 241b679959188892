"""The boards of a level, and its picture."""

from random import Random
from typing import NamedTuple

import chess

from game.logic.generate import generate_position
from game.logic.journey.levels import Level
from game.logic.position import placement_of


class Example(NamedTuple):
    """A level's picture: a board, and the squares and lines that show the pattern on it."""

    fen: str
    squares: tuple[chess.Square, ...]
    lines: tuple[tuple[chess.Square, chess.Square], ...]
    """Each from one square to another."""


def board(level: Level, rng: Random) -> str:
    if level.pieces == 1:
        return chess.Board(f"8/8/8/8/8/8/8/{'K7' if rng.random() < 0.5 else '7K'}").fen()
    return generate_position(level.pieces, rng)


def example(level: Level, rng: Random) -> Example:
    fen = board(level, rng)
    squares = tuple(placement_of(fen))[:3]
    return Example(fen, squares, tuple(zip(squares, squares[1:], strict=False)))  # noqa: RUF007
