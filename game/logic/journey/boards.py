"""The boards of a level, and its picture."""

from collections import deque
from collections.abc import Callable, Container, Iterator, Sequence
from random import Random
from typing import NamedTuple

import chess

from game.logic.chance import shuffled, take
from game.logic.journey.compose import compose
from game.logic.journey.features import for_either_side
from game.logic.journey.levels import BOARDS_IN_A_LEVEL, Level
from game.logic.journey.patterns import PATTERNS, Pattern
from game.logic.journey.shapes import Ray, Shape, set_down
from game.logic.position.sourced import Sourced

MOST_PIECES_IN_A_PICTURE = 12
"""Unless the pattern is a whole position. More would hide it."""
_MAX_TRIES = 2000

Pack = Callable[[int], Sequence[Sourced]]
"""All positions from play with this many pieces."""


class Example(NamedTuple):
    """A level's picture: a board, and the squares and lines that show the pattern on it."""

    fen: str
    squares: tuple[chess.Square, ...]
    lines: tuple[Ray, ...]
    """Each from one square to another."""


def boards(level: Level, rng: Random, pack: Pack) -> Iterator[Sourced]:
    """The level's boards, without end. The first three differ from each other."""
    return _from_play(level, rng, pack) if level.from_play else _composed(level, rng)


def example(level: Level, rng: Random) -> Example:
    """The pattern from White's side, where it is easiest to read."""
    pattern = PATTERNS[level.pattern]
    pattern = pattern._replace(freedom=pattern.freedom._replace(changes_sides=False))
    pieces = 0 if pattern.whole else min(level.pieces, MOST_PIECES_IN_A_PICTURE)
    shape, board = _compose(pattern, pieces, level.palette, rng)
    return Example(board.fen(), shape.marked, shape.lines)


def _holds(pattern: Pattern, board: chess.Board) -> bool:
    return not pattern.holds or for_either_side(pattern.holds, board)


def _composed(level: Level, rng: Random) -> Iterator[Sourced]:
    recent: deque[set[chess.Square]] = deque(maxlen=BOARDS_IN_A_LEVEL - 1)
    while True:
        shape, board = _compose(PATTERNS[level.pattern], level.pieces, level.palette, rng, recent)
        recent.append(set(shape.pieces))
        yield Sourced(board.fen(), "")


def _compose(
    pattern: Pattern, pieces: int, letters: str, rng: Random, used: Container[set[chess.Square]] = ()
) -> tuple[Shape, chess.Board]:
    """A board around one of the pattern's shapes, which stands on other squares than those `used`."""
    for _ in range(_MAX_TRIES):
        shape = set_down(take(pattern.shapes.split(","), rng), pattern.freedom, rng)
        if not shape or set(shape.pieces) in used or not set(shape.pieces.values()) <= set(letters):
            continue
        if (board := compose(shape, pieces, letters, rng)) and (pattern.whole or _holds(pattern, board)):
            return shape, board
    raise ValueError(f"no board of {pieces} pieces holds {pattern.shapes}")


def _from_play(level: Level, rng: Random, pack: Pack) -> Iterator[Sourced]:
    """Every position that suits the level before any comes again; the first three are from three games."""
    pattern = PATTERNS[level.pattern]
    positions = [
        each for size in (pattern.cut.sizes if pattern.cut else [level.pieces]) for each in pack(size)
    ]
    while True:
        seen: dict[str, str] = {}
        for fen, game in shuffled(positions, rng):
            if len(seen) < BOARDS_IN_A_LEVEL and game in seen.values():
                continue
            board = _shown(pattern, fen)
            if board.occupied.bit_count() == level.pieces and _holds(pattern, board):
                if board.board_fen() not in seen:
                    yield Sourced(board.fen(), game)
                seen[board.board_fen()] = game
        if not seen:
            raise ValueError(f"no position from play suits level {level.number}")


def _shown(pattern: Pattern, fen: str) -> chess.Board:
    board = chess.Board(fen)
    if pattern.cut:
        board.set_piece_map(board.piece_map(mask=pattern.cut.keeps(board)))
        board.castling_rights, board.ep_square = chess.BB_EMPTY, None
    return board
