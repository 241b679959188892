"""Name the idea of a solution from the board alone."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

import chess

from game.logic.position.quiet import VALUES


class Theme(StrEnum):
    MATE_IN_1 = "mate1"
    MATE_IN_2 = "mate2"
    MATE_IN_3 = "mate3"
    FORK = "fork"
    PIN = "pin"
    SKEWER = "skewer"
    LOOSE_PIECE = "loose"


MATES = {1: Theme.MATE_IN_1, 3: Theme.MATE_IN_2, 5: Theme.MATE_IN_3}
"""By the half-moves of the solution."""


def theme_of(board: chess.Board, solution: Sequence[chess.Move]) -> Theme | None:
    """The theme that these legal moves carry out, if they are no more than that. The board is left as it was.

    It does not judge whether the moves are good.
    """
    boards = [board]
    for move in solution:
        boards.append(boards[-1].copy(stack=False))
        boards[-1].push(move)
    if boards[-1].is_checkmate():
        return MATES.get(len(solution))
    if len(solution) not in (1, 3):
        return None
    square = solution[-1].to_square
    if boards[-2].piece_type_at(square) in (None, chess.PAWN):
        return None
    if len(solution) == 3:
        return _double_threat(boards[1], *solution)
    if any(boards[1].generate_legal_moves(to_mask=chess.BB_SQUARES[square])):
        return None
    guards = boards[1].attackers(not board.turn, square)
    if not guards:
        return Theme.LOOSE_PIECE
    return Theme.PIN if any(boards[1].is_pinned(not board.turn, guard) for guard in guards) else None


def _double_threat(
    board: chess.Board, first: chess.Move, reply: chess.Move, capture: chess.Move
) -> Theme | None:
    """Why the capture could not be stopped. The board is the one after the first move."""
    mover, taken = first.to_square, capture.to_square
    for front, back in _lined_up(board, mover):
        gives_way = reply.from_square == front and (capture.from_square, taken) == (mover, back)
        if _worth(board, front) >= _worth(board, back):
            if gives_way:
                return Theme.SKEWER
        elif gives_way or (reply.from_square, reply.to_square, taken) == (front, mover, mover):
            return Theme.PIN
    targets = _targets(board, mover)
    if len(targets) > 1 and capture.from_square == mover and taken in targets:
        return Theme.FORK
    return Theme.PIN if taken in pinned_targets(board, mover) and not board.is_check() else None


def pinned_targets(board: chess.Board, attacker: chess.Square) -> set[chess.Square]:
    """The attacked pieces, pawns aside, that shield a greater one from this attacker or from another."""
    return {
        target
        for target in board.attacks(attacker) & board.occupied_co[board.turn] & ~board.pawns
        for pinner in board.attackers(not board.turn, target)
        for front, back in _lined_up(board, pinner)
        if front == target and _worth(board, back) > _worth(board, front)
    }


def _worth(board: chess.Board, square: chess.Square) -> int:
    kind = board.piece_type_at(square) or 0
    return 100 if kind == chess.KING else VALUES[kind]


def _targets(board: chess.Board, attacker: chess.Square) -> list[chess.Square]:
    """The attacked pieces, pawns aside, that are unguarded or worth more than their attacker."""
    return [
        square
        for square in board.attacks(attacker) & board.occupied_co[board.turn] & ~board.pawns
        if _worth(board, square) > _worth(board, attacker) or not board.is_attacked_by(board.turn, square)
    ]


def _lined_up(board: chess.Board, attacker: chess.Square) -> Iterator[tuple[chess.Square, chess.Square]]:
    """The pairs of the moving side's pieces in which the first shields the second from the attacker."""
    theirs = board.occupied_co[board.turn]
    seen = board.attacks(attacker)
    for front in seen & theirs:
        lifted = board.copy(stack=False)
        lifted.remove_piece_at(front)
        for back in (lifted.attacks(attacker) - seen) & theirs:
            yield front, back
