"""What the boards on which legal moves are played all show."""

from functools import partial

import chess

from game.logic.message import Message
from game.logic.position.fen import piece_type
from game.ui import theme
from game.ui.board.drawing import draw_piece
from game.ui.board.marks import draw_dot
from game.ui.board.move_hand import MoveHand
from game.ui.board.pieces import show_piece
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.widgets.button import Look, blank_button


def draw_standing(view: View, hand: MoveHand, board: chess.Board) -> None:
    """The pieces, with one that is being dragged faint on its square."""
    lifted = {drag.square for drag in hand.drags}
    for square, piece in board.piece_map().items():
        draw_piece(view, hand.geometry.square_area(square), piece.symbol(), 70 if square in lifted else 255)


def draw_targets(view: View, hand: MoveHand, board: chess.Board) -> None:
    """A dot on each square that the selected piece can go to."""
    for move in board.legal_moves:
        if move.from_square == hand.selected and move.promotion in (None, chess.QUEEN):
            draw_dot(view, hand.geometry.square_area(move.to_square))


def promotion_tiles(view: View, box: Box, hand: MoveHand, side: chess.Color) -> None:
    moves = sorted(hand.promotions, key=lambda move: -(move.promotion or 0))
    for move, cell in zip(moves, box.columns(len(moves), view.frame.gap), strict=True):
        letter, choose = move.uci()[-1], partial(hand.finish, move)
        tile = blank_button(view, f"promote.{letter}", cell, choose, Look(theme.TILE, theme.ON_ACCENT))
        tile.name = Message(f"piece.{piece_type(letter)}")
        show_piece(view, tile.face.inset(4), letter.upper() if side else letter)
    view.first_focus = "promote.q"
