"""Draws a round's board and pieces ahead, one picture a frame, so that no phase waits for them."""

from collections.abc import Iterator

import pygame

from game.logic.player import Settings
from game.logic.position import PIECE_LETTERS
from game.ui.board import drawing
from game.ui.board.layout import round_layout
from game.ui.board.palette import tile_piece_side
from game.ui.board.pieces import piece_image
from game.ui.engine.layout import Frame


class WarmUp:
    def __init__(self) -> None:
        self._looks: object = None
        self._pictures: Iterator[pygame.Surface] = iter(())

    def step(self, frame: Frame, settings: Settings) -> None:
        """Draw the next picture. It starts over when the size or the look of the board has changed."""
        looks = (frame, settings.piece_set, drawing.board_looks(settings))
        if looks != self._looks:
            self._looks, self._pictures = looks, _pictures(frame, settings)
        next(self._pictures, None)


def _pictures(frame: Frame, settings: Settings) -> Iterator[pygame.Surface]:
    square = round_layout(frame).board[2] // 8
    yield drawing.board_image(square, settings)
    for side in (drawing.piece_side(square), tile_piece_side(frame)):
        for letter in PIECE_LETTERS:
            yield piece_image(settings.piece_set, letter, side)
