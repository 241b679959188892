"""A line of moves, and what each move does to the board."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import chess

from game.logic.position.fen import Placement, placement_of

MoveSquares = tuple[chess.Square, chess.Square]


class Ply(NamedTuple):
    """One half-move, with all that is needed to write it and to show it."""

    san: str
    white: bool
    number: int
    ways: tuple[MoveSquares, ...]
    """From where to where. Castling has two, the king's first."""
    before: Placement
    after: Placement

    @property
    def label(self) -> str:
        """The move number as it is written before a move that stands alone."""
        return f"{self.number}{'.' if self.white else '…'}"

    def taken_back(self) -> "Ply":
        ways = tuple((target, origin) for origin, target in self.ways)
        return self._replace(ways=ways, before=self.after, after=self.before)


def ply_of(board: chess.Board, move: chess.Move) -> Ply:
    """A legal move on this board, which is left as it was."""
    later = board.copy(stack=False)
    later.push(move)
    ways: tuple[MoveSquares, ...] = ((move.from_square, move.to_square),)
    if board.is_castling(move):
        corner = move.from_square & ~7
        king, rook, beside = (6, 7, 5) if board.is_kingside_castling(move) else (2, 0, 3)
        ways = (
            (move.from_square, corner + king),
            (move.to_square if board.chess960 else corner + rook, corner + beside),
        )
    before, after = placement_of(board.board_fen()), placement_of(later.board_fen())
    return Ply(board.san(move), board.turn, board.fullmove_number, ways, before, after)


class MoveLine(NamedTuple):
    """A position and the moves played from it, in UCI."""

    fen: str
    moves: tuple[str, ...]

    @property
    def plies(self) -> tuple[Ply, ...]:
        return _plies(self)

    @property
    def san(self) -> str:
        """The moves with spaces between them, and no numbers."""
        return " ".join(ply.san for ply in self.plies)

    @property
    def end(self) -> str:
        """The FEN after the last move. A bad FEN or an illegal move is a `ValueError`."""
        board = chess.Board(self.fen)
        for move in self.moves:
            if not board.push_uci(move):
                raise ValueError("a null move")
        return board.fen()

    def part(self, skip: int, count: int) -> "MoveLine":
        """Up to `count` moves, from the position after the first `skip`."""
        fen = MoveLine(self.fen, self.moves[:skip]).end if skip else self.fen
        return MoveLine(fen, self.moves[skip : skip + count])


class SourcedLine(NamedTuple):
    line: MoveLine
    source: str


def play_through(board: chess.Board, moves: Iterable[str]) -> Iterator[Ply]:
    """Make these UCI moves on the board, and give each as a half-move."""
    for move in map(board.parse_uci, moves):
        yield ply_of(board, move)
        board.push(move)


@lru_cache(maxsize=8)
def _plies(line: MoveLine) -> tuple[Ply, ...]:
    return tuple(play_through(chess.Board(line.fen), line.moves))


def figurines(san: str, white: bool) -> list[tuple[str, bool]]:
    """A move in parts, each with whether it is a piece's FEN letter and so drawn as a picture."""
    colour = str.upper if white else str.lower
    piece, rest = (san[0], san[1:]) if san[0] in "KQRBN" else ("", san)
    rest = rest.replace("x", "×").replace("O-O-O", "0-0-0").replace("O-O", "0-0")
    # Any other "=" is an annotator's verdict.
    squares, promotion, *_ = *re.split("=(?=[QRBN])", rest), ""
    parts = [(colour(piece), True), (squares, False), (colour(promotion[:1]), True), (promotion[1:], False)]
    return [part for part in parts if part[0]]
