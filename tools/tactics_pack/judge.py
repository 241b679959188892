"""Decide whether a position holds a tactic, and what its solution is."""

from typing import NamedTuple

import chess

from game.logic.position.quiet import capture_gain, material
from game.logic.tactics.themes import MATES, Theme, theme_of
from tools.tactics_pack.engine import MATE, Engine, Line

# In centipawns: the least for the winning move, and the most for any other.
WINNING, NOT_WINNING = 300, 100
# In pawns: a rook for a knight is enough.
LEAST_GAIN = 2


class Solution(NamedTuple):
    theme: Theme
    moves: list[str]


class Turn(NamedTuple):
    """A search at one of the player's turns."""

    best: Line
    rival: int
    """The score of the next best move. Beside a mate in one, it is that of the best move that is no mate."""

    @property
    def is_clear(self) -> bool:
        return self.best.score >= WINNING and self.rival <= NOT_WINNING


def solution_in(board: chess.Board, line: Line) -> Solution | None:
    """The start of an engine's line, up to where its point is made. It takes no search."""
    if line.score < WINNING:
        return None
    mate_length = 2 * (MATE - line.score) - 1
    mates = line.score > MATE // 2
    for length in [mate_length] if mates else [1, 3]:
        if length > min(len(line.moves), max(MATES)):
            break
        moves = [chess.Move.from_uci(move) for move in line.moves[:length]]
        theme = theme_of(board, moves)
        if theme and (mates or _gain(board, moves) >= LEAST_GAIN):
            return Solution(theme, line.moves[:length])
    return None


def _gain(board: chess.Board, moves: list[chess.Move]) -> int:
    """The pawns that the moves win, less what the other side can then take at once."""
    end = board.copy(stack=False)
    for move in moves:
        end.push(move)
    before, after = (material(each, board.turn) - material(each, not board.turn) for each in (board, end))
    return after - before - max([0, *(capture_gain(end, move) for move in end.generate_legal_captures())])


def searched(engine: Engine, board: chess.Board, nodes: int) -> Turn:
    limit = f"nodes {nodes}"
    mates = [move.uci() for move in board.legal_moves if _mates(board, move)]
    if mates:
        others = [move.uci() for move in board.legal_moves if move.uci() not in mates]
        lines = [Line(MATE - 1, mates[:1]), *(engine.lines(board, limit, among=others) if others else [])]
    else:
        lines = engine.lines(board, limit, width=2)
    return Turn(lines[0], lines[1].score if len(lines) > 1 else -MATE)


def _mates(board: chess.Board, move: chess.Move) -> bool:
    board.push(move)
    mates = board.is_checkmate()
    board.pop()
    return mates


def later_turns(board: chess.Board, moves: list[str]) -> list[tuple[chess.Board, str]]:
    """The player's boards and moves after the first. A closing mate is left out, as any mate is right."""
    board, turns = board.copy(stack=False), []
    for index, move in enumerate(moves):
        if index and index % 2 == 0 and not _mates(board, chess.Move.from_uci(move)):
            turns.append((board.copy(stack=False), move))
        board.push_uci(move)
    return turns


def solved(engine: Engine, board: chess.Board, nodes: int) -> Solution | None:
    """The solution, if searches of this size find just one winning move at each of the player's turns."""
    first = searched(engine, board, nodes)
    solution = solution_in(board, first.best) if first.is_clear else None
    if solution is None:
        return None
    for later, move in later_turns(board, solution.moves):
        # The engine's tables already hold this line, so half the nodes reach as deep.
        turn = searched(engine, later, nodes // 2)
        if not turn.is_clear or turn.best.moves[0] != move:
            return None
    return solution


def has_rival(engine: Engine, board: chess.Board, moves: list[str], nodes: int) -> bool:
    """Whether another move comes near to winning at one of the player's turns. Only those are searched."""
    engine.forget()
    for turn, move in [(board, moves[0]), *later_turns(board, moves)]:
        others = [other.uci() for other in turn.legal_moves if other.uci() != move]
        if others and engine.lines(turn, f"nodes {nodes}", among=others)[0].score > NOT_WINNING:
            return True
    return False
