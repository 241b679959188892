"""A line of moves, and the positions in it where the player has to find one."""

import hashlib
import struct
from collections.abc import Iterator
from typing import NamedTuple

import chess

MAX_PLIES = 1000
MAX_CHAPTER_LENGTH, MAX_COMMENT_LENGTH, MAX_COMMENTS_LENGTH = 200, 1500, 100_000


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
        """The player's moves from this ply on, each with its ply."""
        board = self.board(start)
        for ply, move in enumerate(self.moves[start:], start):
            if board.turn == self.side:
                yield ply, AskedMove(position_key(board), move)
            board.push(chess.Move.from_uci(move))


def position_key(board: chess.Board) -> int:
    """The same for positions that count as a repetition. It is stored, so it must never change."""
    passant = board.ep_square if board.ep_square and board.has_legal_en_passant() else 0
    pieces = (board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings)
    state = (board.occupied_co[chess.WHITE], board.clean_castling_rights(), passant, board.turn)
    digest = hashlib.blake2b(struct.pack(">10Q", *pieces, *state), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)
