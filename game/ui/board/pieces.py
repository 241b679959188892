"""The pictures of the pieces."""

from functools import lru_cache

import chess
import chess.svg
import pygame

from game.assets import asset_folder
from game.ui.engine.assets import render_svg
from game.ui.engine.layout import Box
from game.ui.engine.view import View


@lru_cache(maxsize=96)
def piece_image(piece_set: str, letter: str, side: int) -> pygame.Surface:
    if piece_set == "classic":
        source = chess.svg.piece(chess.Piece.from_symbol(letter)).encode()
    else:
        name = f"{'w' if letter.isupper() else 'b'}{letter.upper()}.svg"
        source = (asset_folder("sprites") / "pieces" / piece_set / name).read_bytes()
    return render_svg(source, (side, side))


def show_piece(view: View, box: Box, letter: str, piece_set: str | None = None) -> None:
    """A piece that stands outside a board, as on a tile or in a legend."""
    view.sprite(box, piece_image, piece_set or view.settings.piece_set, letter)
