"""Building a quiet, believable position around a shape."""

from collections import Counter
from random import Random

import chess

from game.logic.chance import take
from game.logic.journey.shapes import Shape

_SET = "PPPPPPPPNNBBRRQ"
_WORTH = {"P": 1, "N": 3, "B": 3, "R": 5, "Q": 9, "K": 0}
_SQUARE_TRIES = 20
# Where each type tends to stand, as files and ranks from its own side. A repeat makes one likelier.
_HAUNTS = {
    "K": ("bcdeefggg", "1112"),
    "Q": ("bcddef", "1223"),
    "R": ("acddeef", "1112"),
    "B": ("bcdefg", "2334"),
    "N": ("ccdeff", "2334"),
    "P": ("aabbcdeffgghh", "2222334"),
}
_ROAMING_KING = ("bcdefg", "1223")


def compose(shape: Shape, pieces: int, letters: str, rng: Random) -> chess.Board | None:
    """Add pieces of these letters, kings first, until there are enough; None if this try leads nowhere."""
    board = chess.Board.empty()
    board.set_piece_map({at: chess.Piece.from_symbol(letter) for at, letter in shape.pieces.items()})
    while board.occupied.bit_count() < pieces:
        letter = _next_letter(board, letters, board.occupied.bit_count() == pieces - 1, rng)
        if not letter or not _add(board, chess.Piece.from_symbol(letter), shape, rng):
            return None
    board.turn = not board.was_into_check()
    return board if board.kings.bit_count() < 2 or board.is_valid() else None


def _next_letter(board: chess.Board, letters: str, last: bool, rng: Random) -> str | None:
    """A missing king, or else the piece that does most to make the sides even."""
    armies = {
        side: Counter(piece.symbol().upper() for piece in board.piece_map().values() if piece.color == side)
        for side in chess.COLORS
    }
    for side in sorted(armies, key=lambda side: -armies[side].total()):
        if not armies[side]["K"] and (king := "K" if side else "k") in letters:
            return king
    worth = {side: sum(_WORTH[kind] for kind in army.elements()) for side, army in armies.items()}
    side = min(armies, key=lambda side: (armies[side].total(), worth[side], rng.random()))
    behind = worth[not side] - worth[side]
    spare = [kind for kind in (Counter(_SET) - armies[side]).elements() if kind in letters]
    # A side that is behind answers the other's best piece. Any other new piece must get an answer in turn.
    unanswered = [_WORTH[kind] for kind in armies[not side] - armies[side]]
    if behind > 0 and unanswered:
        spare = [kind for kind in spare if _WORTH[kind] == max(unanswered)]
    else:
        even = not behind and armies[side].total() == armies[not side].total()
        spare = [kind for kind in spare if kind == "P" or (even and not last)]
    if not spare:
        return None
    kind = take(spare, rng)
    return kind if side else kind.lower()


def _add(board: chess.Board, piece: chess.Piece, shape: Shape, rng: Random) -> bool:
    kind, taken = piece.symbol().upper(), shape.reserved | board.occupied
    files, ranks = _ROAMING_KING if kind == "K" and not board.queens | board.rooks else _HAUNTS[kind]
    for _ in range(_SQUARE_TRIES):
        square = chess.parse_square(take(list(files), rng) + take(list(ranks), rng))
        square = square if piece.color else chess.square_mirror(square)
        if square in taken or not _suits(board, piece, square, shape):
            continue
        board.set_piece_at(square, piece)
        attacks = board.attacks_mask(square) & board.occupied_co[not piece.color]
        if not attacks and not board.is_attacked_by(not piece.color, square):
            return True
        board.remove_piece_at(square)
    return False


def _suits(board: chess.Board, piece: chess.Piece, square: chess.Square, shape: Shape) -> bool:
    """Bishops keep to different colours. Pawns are not doubled, and have not passed each other."""
    fellows = board.pieces_mask(piece.piece_type, piece.color)
    if piece.piece_type == chess.BISHOP:
        light = chess.BB_LIGHT_SQUARES >> square & 1
        return not fellows & (chess.BB_LIGHT_SQUARES if light else chess.BB_DARK_SQUARES)
    if piece.piece_type != chess.PAWN:
        return True
    file = chess.square_file(square)
    if file in shape.bare_files or fellows & chess.BB_FILES[file]:
        return False
    return all(
        (other > square) == piece.color for other in chess.scan_forward(board.pawns & chess.BB_FILES[file])
    )
