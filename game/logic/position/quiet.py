"""Tell settled positions from those caught in the middle of an exchange."""

import chess

# By piece type. Knight and bishop are equal, so that the offer to trade them is no threat.
VALUES = (0, 1, 3, 3, 5, 9, 0)


def is_quiet(board: chess.Board) -> bool:
    """Whether play goes on with no check, no promotion pending and no exchange under way.

    The test is static: it weighs the captures on one square at a time and sees no forks or mating threats.
    It reads only what a FEN holds, never the move stack, and leaves the board as it was.
    """
    if board.is_check() or board.was_into_check() or _promotion_pending(board):
        return False
    for move in board.generate_legal_captures():
        gain = capture_gain(board, move)
        # An even trade on offer is ordinary tension, unless it answers a capture.
        if gain > 0 or (gain == 0 and _may_owe_recapture(board)):
            return False
    return any(board.generate_legal_moves())


def _promotion_pending(board: chess.Board) -> bool:
    """Whether the side to move can promote, or the other side is about to on an unguarded square."""
    us = board.turn
    our_rank, their_rank = (chess.BB_RANK_7, chess.BB_RANK_2) if us else (chess.BB_RANK_2, chess.BB_RANK_7)
    ours = board.pawns & board.occupied_co[us] & our_rank
    if ours and any(board.generate_legal_moves(ours)):
        return True
    for pawn in chess.scan_forward(board.pawns & board.occupied_co[not us] & their_rank):
        ahead = pawn - 8 if us else pawn + 8
        # Lift the pawn, as a rook behind it guards the square too.
        occupied = board.occupied ^ chess.BB_SQUARES[pawn]
        if not occupied & chess.BB_SQUARES[ahead] and not board.attackers_mask(us, ahead, occupied):
            return True
    return False


def _may_owe_recapture(board: chess.Board) -> bool:
    """Whether the side to move is behind, after a move that may have been a capture."""
    if board.halfmove_clock or board.has_legal_en_passant():
        return False
    return material(board, board.turn) < material(board, not board.turn)


def material(board: chess.Board, color: chess.Color) -> int:
    return sum(VALUES[kind] * board.pieces_mask(kind, color).bit_count() for kind in chess.PIECE_TYPES)


def capture_gain(board: chess.Board, move: chess.Move) -> int:
    """Pawns won by a capture when both sides go on taking on that square for as long as it pays."""
    target = move.to_square
    # The target counts as empty from here on: whatever stood there is taken and attacks nothing.
    occupied = board.occupied & ~chess.BB_SQUARES[move.from_square] & ~chess.BB_SQUARES[target]
    victim = board.piece_type_at(target)
    if victim is None:  # en passant
        victim = chess.PAWN
        occupied &= ~chess.BB_SQUARES[target - 8 if board.turn else target + 8]

    taken = [VALUES[victim]]
    standing = board.piece_type_at(move.from_square) or chess.PAWN
    color = not board.turn
    while taker := _cheapest_taker(board, color, target, occupied):
        taken.append(VALUES[standing])
        standing, origin = taker
        occupied ^= origin
        color = not color

    # Each side may decline any capture but the first.
    reply = 0
    for value in reversed(taken[1:]):
        reply = max(0, value - reply)
    return taken[0] - reply


def _cheapest_taker(
    board: chess.Board, color: chess.Color, target: chess.Square, occupied: chess.Bitboard
) -> tuple[chess.PieceType, chess.Bitboard] | None:
    """The least piece among `occupied` that can take on `target` and leave its king safe."""
    attackers = board.attackers_mask(color, target, occupied) & occupied
    if not attackers:
        return None
    king = board.king(color)
    for kind in chess.PIECE_TYPES:
        for square in chess.scan_forward(attackers & board.pieces_mask(kind, color)):
            origin = chess.BB_SQUARES[square]
            if king is None:  # a teaching position
                return kind, origin
            rest = occupied ^ origin
            king_after = target if square == king else king
            if not board.attackers_mask(not color, king_after, rest | chess.BB_SQUARES[target]) & rest:
                return kind, origin
    return None
