"""A line of moves, and the positions in it where the player has to find one."""

import struct
from collections.abc import Iterator
from typing import NamedTuple

import chess

from game.logic import hashing

LINES = "lines"
"""The name of the activity, and of its goal."""
MAX_PLIES = 1000
MAX_CHAPTER_LENGTH, MAX_COMMENT_LENGTH, MAX_COMMENTS_LENGTH = 200, 1500, 100_000
MAX_GLYPH_LENGTH, MAX_SHAPES, MAX_SHAPES_A_LINE = 8, 64, 4000
SHAPE_COLOURS = {"G": "green", "R": "red", "Y": "yellow", "B": "blue"}
"""By their letters in PGN."""


class BoardShape(NamedTuple):
    """An author's arrow. One that ends where it starts is a coloured square."""

    colour: str
    """One of `SHAPE_COLOURS`."""
    tail: chess.Square
    head: chess.Square

    @classmethod
    def read(cls, text: str) -> "BoardShape":
        """From "Ge2e4" or "Rd5"."""
        return cls(SHAPE_COLOURS[text[0]], chess.parse_square(text[1:3]), chess.parse_square(text[-2:]))

    @property
    def written(self) -> str:
        squares = dict.fromkeys((self.tail, self.head))
        return self.colour[0].upper() + "".join(map(chess.square_name, squares))


def is_bad(glyph: str) -> bool:
    """Whether it is ?, ?? or ?!."""
    return glyph.startswith("?")


class AskedMove(NamedTuple):
    """What is learnt and scheduled: a move in a position, by whichever line that was reached."""

    position: int
    move: str


class Line(NamedTuple):
    """One way through a game's variations, from its first position to an end."""

    chapter: str
    side: chess.Color
    """The player's."""
    fen: str
    moves: tuple[str, ...]
    """In UCI notation."""
    comments: tuple[str, ...]
    """One for the first position, and one for the position after each move."""
    chess960: bool = False
    glyphs: tuple[str, ...] = ()
    """One for each move, up to the last that has any: "?!", or "! ±" with a verdict on the position."""
    shapes: tuple[tuple[BoardShape, ...], ...] = ()
    """Placed like the comments, up to the last position that has any."""
    on: bool = True
    """The player's switch. See `is_drilled`."""
    depth: int = 0
    """Its deck's: how many of the player's moves are asked. With 0, all are."""

    def glyph(self, ply: int) -> str:
        """That of `moves[ply]`."""
        return self.glyphs[ply] if ply < len(self.glyphs) else ""

    def shapes_at(self, plies: int) -> tuple[BoardShape, ...]:
        """Those of the position after so many moves."""
        return self.shapes[plies] if plies < len(self.shapes) else ()

    @property
    def own_plies(self) -> range:
        """Where the player's side moves."""
        return range((" b " not in self.fen) != self.side, len(self.moves), 2)

    @property
    def warning(self) -> int | None:
        """The ply of the player's first move that the author marks as bad. The rest is its refutation."""
        return next((ply for ply in self.own_plies if is_bad(self.glyph(ply))), None)

    @property
    def is_drilled(self) -> bool:
        return self.on and self.warning is None

    @property
    def end(self) -> int:
        """How many half-moves come before a warning, and lie within the depth."""
        own, warning = self.own_plies, self.warning
        deepest = own[self.depth - 1] + 1 if 0 < self.depth < len(own) else len(self.moves)
        return deepest if warning is None else min(deepest, warning)

    def board(self, plies: int = 0) -> chess.Board:
        board = chess.Board(self.fen, chess960=self.chess960)
        for move in self.moves[:plies]:
            board.push(chess.Move.from_uci(move))
        return board

    def shared_with(self, other: "Line | None") -> int:
        """How many of its first moves the other line has too."""
        if not other or other.fen != self.fen:
            return 0
        pairs = list(zip(self.moves, other.moves, strict=False))
        return next((ply for ply, (mine, theirs) in enumerate(pairs) if mine != theirs), len(pairs))

    def answers(self, start: int = 0) -> Iterator[tuple[int, AskedMove]]:
        """The player's moves from this ply to `end`, each with its ply."""
        board = self.board(start)
        for ply, move in enumerate(self.moves[start : self.end], start):
            if board.turn == self.side:
                yield ply, AskedMove(position_key(board), move)
            board.push(chess.Move.from_uci(move))


def position_key(board: chess.Board) -> int:
    """The same for positions that count as a repetition. It is stored, so it must never change."""
    passant = board.ep_square if board.ep_square and board.has_legal_en_passant() else 0
    pieces = (board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings)
    state = (board.occupied_co[chess.WHITE], board.clean_castling_rights(), passant, board.turn)
    digest = hashing.blake2b(struct.pack(">10Q", *pieces, *state), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)
