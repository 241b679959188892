"""Forced mates, so that a puzzle's solution is not the only right way to one."""

import chess

from game.logic.position.moves import MoveLine

LONGEST_MATE = 3
"""In the winner's moves. The search for a longer one would hold the game up."""


def other_mate(rest: MoveLine, uci: str) -> tuple[str, ...]:
    """A mate that begins with this legal move and is as fast as the line's, against the best defence.

    Empty if there is none, or the line is no short mate.
    """
    moves = (len(rest.moves) + 1) // 2
    if moves > LONGEST_MATE or not chess.Board(rest.end).is_checkmate():
        return ()
    return tuple(move.uci() for move in _mate_by(chess.Board(rest.fen), chess.Move.from_uci(uci), moves))


def _mate_by(board: chess.Board, move: chess.Move, moves: int) -> list[chess.Move]:
    board.push(move)
    line = [move] if board.is_checkmate() else []
    if moves > 1 and not line and (defence := _longest_defence(board, moves - 1)):
        line = [move, *defence]
    board.pop()
    return line


def _longest_defence(board: chess.Board, moves: int) -> list[chess.Move]:
    """Empty if a reply escapes, and in stalemate."""
    longest: list[chess.Move] = []
    for reply in list(board.legal_moves):
        board.push(reply)
        mate = _fastest_mate(board, moves, longest[1:2])
        board.pop()
        if not mate:
            return []
        longest = max(longest, [reply, *mate], key=len)
    return longest


def _fastest_mate(board: chess.Board, moves: int, likely: list[chess.Move]) -> list[chess.Move]:
    tries = list(board.legal_moves)
    if moves > 1:
        # What answered another reply, or a check, mostly ends the search early.
        tries.sort(key=lambda move: (move not in likely, not board.gives_check(move)))
    lines = (_mate_by(board, move, length) for length in range(1, moves + 1) for move in tries)
    return next(filter(None, lines), [])
