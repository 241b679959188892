"""Shapes: a few pieces written down once, which can be set on the board in many places.

A shape is written from White's side, as words:

    Nd4     a piece on a square; NBd4 is a knight or a bishop
    .e5     an empty square that belongs to the shape
    c3>d4   a line, on which no other piece may stand
    -d      a file on which no other pawn may stand
    |       the pieces after it are background, and the picture does not mark them
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

import chess

from game.logic.chance import take

Ray = tuple[chess.Square, chess.Square]


class Shape(NamedTuple):
    """A shape in one place on the board."""

    pieces: dict[chess.Square, str]
    marked: tuple[chess.Square, ...]
    lines: tuple[Ray, ...]
    bare_files: tuple[int, ...]

    @property
    def reserved(self) -> chess.SquareSet:
        squares = chess.SquareSet([*self.pieces, *self.marked])
        for start, end in self.lines:
            squares |= chess.between(start, end) | chess.BB_SQUARES[start] | chess.BB_SQUARES[end]
        return squares


class Freedom(NamedTuple):
    """How a shape may be moved and stay what it is."""

    mirrors: bool = True
    files: Sequence[int] = (0,)
    ranks: Sequence[int] = (0,)
    changes_sides: bool = True


class _OffTheBoardError(Exception):
    pass


def set_down(text: str, freedom: Freedom, rng: Random) -> Shape | None:
    """The shape in a random place; None if it does not fit there."""
    across, up = take(list(freedom.files), rng), take(list(freedom.ranks), rng)
    mirror = freedom.mirrors and rng.random() < 0.5
    for_black = freedom.changes_sides and rng.random() < 0.5

    def moved(name: str) -> chess.Square:
        file, rank = chess.FILE_NAMES.index(name[0]) + across, int(name[1]) - 1 + up
        if not (0 <= file < 8 and 0 <= rank < 8):
            raise _OffTheBoardError
        return chess.square(7 - file if mirror else file, 7 - rank if for_black else rank)

    try:
        shape = _read(text.split(), moved, lambda kinds: take(list(kinds), rng))
    except _OffTheBoardError:
        return None
    if any(letter in "Pp" and chess.BB_BACKRANKS >> at & 1 for at, letter in shape.pieces.items()):
        return None
    pieces = {at: letter.swapcase() if for_black else letter for at, letter in shape.pieces.items()}
    return shape._replace(pieces=pieces)


def _read(words: list[str], square: Callable[[str], chess.Square], one_of: Callable[[str], str]) -> Shape:
    pieces, marked, lines, bare, background = {}, [], [], [], False
    for word in words:
        if word == "|":
            background = True
        elif ">" in word:
            lines.append((square(word[:2]), square(word[3:])))
        elif word[0] == "-":
            bare.append(chess.square_file(square(f"{word[1]}4")))
        else:
            if word[0] != ".":
                pieces[square(word[-2:])] = one_of(word[:-2])
            if not background:
                marked.append(square(word[-2:]))
    return Shape(pieces, tuple(marked), tuple(lines), tuple(bare))
