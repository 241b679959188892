"""Prepares a round's fonts, board and pieces ahead, one a frame, so that no phase waits for them."""

from collections.abc import Iterator

from game.logic.player import Settings
from game.logic.position import PIECE_LETTERS
from game.ui import theme
from game.ui.board import drawing
from game.ui.board.layout import round_layout
from game.ui.board.palette import recall_layout, tile_piece_side
from game.ui.board.pieces import piece_image
from game.ui.engine import fonts
from game.ui.engine.layout import Frame
from game.ui.scene import Scene
from game.ui.seats.layouts import seat_parts
from game.ui.seats.scene import SeatedScene


class WarmUp:
    def __init__(self) -> None:
        self._looks: object = None
        self._steps: Iterator[object] = iter(())

    def step(self, scene: Scene, frame: Frame, settings: Settings) -> None:
        """It starts over when the size, the seats or the look of the board have changed."""
        seat = scene.seating.layout(frame).places[0].frame if isinstance(scene, SeatedScene) else None
        looks = (
            frame,
            seat,
            settings.piece_set,
            settings.board_colours,
            settings.black_side,
            settings.coordinates,
        )
        if looks != self._looks:
            self._looks, self._steps = looks, _steps(frame, seat, settings)
        next(self._steps, None)


def _steps(frame: Frame, seat: Frame | None, settings: Settings) -> Iterator[object]:
    parts = seat_parts(seat) if seat else None
    board = parts.board if parts else round_layout(frame).board
    palette = parts.palette if parts else recall_layout(frame).palette
    square = board[2] // 8
    yield fonts.prepare(drawing.coordinate_size(square), True, "abcdefgh12345678")
    yield drawing.board_image(square, settings)
    yield fonts.prepare(frame.length(theme.COUNT), True, "123")
    for size in (theme.BODY, theme.LARGE, theme.FIGURE, theme.TITLE):
        for bold in (True, False) if size < theme.FIGURE else (True,):
            yield fonts.prepare(frame.length(size), bold)
    for side in (drawing.piece_side(square), tile_piece_side(seat or frame, palette)):
        for letter in PIECE_LETTERS:
            yield piece_image(settings.piece_set, letter, side)
