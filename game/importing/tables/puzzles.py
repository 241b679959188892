"""Rows of the Lichess puzzle file, whose FEN is one move before the puzzle."""

import re
from collections.abc import Container

import chess

from game.importing import fens
from game.importing.labels import label
from game.importing.records import RecordError, Solved, Unsolved
from game.logic.message import Message, message
from game.logic.players.names import plain_line
from game.logic.position.moves import MoveLine
from game.logic.position.puzzle import MAX_PUZZLE_PLIES, Puzzle
from game.logic.position.sourced import Sourced

_UCI = "[a-h][1-8][a-h][1-8][qrbn]?"
_PUZZLE_MOVES = re.compile(f"{_UCI} {_UCI}(?: {_UCI} {_UCI})*")
"""The opponent's move and then the solution, which the player ends: always an even number."""
_ONLY_IN_PUZZLES = ("puzzleid", "ratingdeviation", "nbplays", "gameurl")


def by_header(fen: str, row: dict[str, str], header: Container[str]) -> Sourced | None:
    if "moves" not in header:
        return None
    moves = row.get("moves", "")
    trimmed = ("rating" in row or "themes" in row) and _PUZZLE_MOVES.fullmatch(moves)
    if trimmed or any(name in header for name in _ONLY_IN_PUZZLES):
        return _puzzle(fen, moves, row.get("puzzleid", ""))
    return None


def by_neighbours(fen: str, before: list[str], after: list[str]) -> Sourced | None:
    """The puzzle in a row without a header: moves after the FEN, and an id before or a rating after."""
    if not after or not _PUZZLE_MOVES.fullmatch(after[0]):
        return None
    identity = "".join(before[-1:])
    if "".join(after[1:2])[:1].isdecimal() or re.fullmatch(r"\w{5}|[0-9]+", identity):
        return _puzzle(fen, after[0], identity)
    return None


def _puzzle(fen: str, moves: str, identity: str) -> Sourced:
    """The position after the opponent's move, which is the first of the moves. The rest solve it."""
    board, first = fens.board_from(fen), moves.partition(" ")[0]
    try:
        move = _first_move(board, first, bare_fen=fen.endswith(" w - - 0 1"))
    except ValueError:
        raise RecordError(_bad_move(first)) from None
    before = board.fen() if fen.endswith(" w - - 0 1") else fen
    board.push(move)
    position = Sourced(board.fen(), label(f"Lichess {identity}"))
    if board.chess960 or len(played := moves.split()) > MAX_PUZZLE_PLIES:
        return position
    solution: list[chess.Move] = []
    for uci in played[1:]:
        # The last move is checked, but need not be made.
        if solution:
            board.push(solution[-1])
        try:
            solution.append(board.parse_uci(uci))
        except ValueError:
            return Unsolved(position, _bad_move(uci))
    if not _PUZZLE_MOVES.fullmatch(moves):
        return position
    return Solved(
        position, Puzzle(MoveLine(before, tuple(map(chess.Move.uci, (move, *solution)))), 1, position.source)
    )


def _bad_move(uci: str) -> Message:
    return message("import.bad_move", move=plain_line(uci, 12) or "?")


def _first_move(board: chess.Board, uci: str, bare_fen: bool) -> chess.Move:
    try:
        return board.parse_uci(uci)
    except chess.IllegalMoveError:
        if not bare_fen:
            raise
    # The FEN had only its first field, so the move must tell whose turn it is and what is allowed.
    move = chess.Move.from_uci(uci)
    board.turn = bool(board.color_at(move.from_square))
    board.castling_rights = chess.BB_CORNERS if board.is_castling(move) else chess.BB_EMPTY
    board.ep_square = move.to_square
    if not board.is_en_passant(move):
        board.ep_square = None
    return board.parse_uci(uci)
