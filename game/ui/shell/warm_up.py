"""Prepares a round's screens, fonts, board and pieces ahead, one a frame, so that no phase waits for them."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain

import pygame

from game.logic.position.fen import PIECE_LETTERS
from game.ui import entrances, theme
from game.ui.board import drawing
from game.ui.board.layout import round_layout
from game.ui.board.palette import recall_layout, tile_piece_side
from game.ui.board.pieces import piece_image
from game.ui.engine import fonts, paint
from game.ui.engine.layout import Frame
from game.ui.engine.paint import Element
from game.ui.engine.view import View
from game.ui.flow import load, unloaded
from game.ui.panels.timer import show_count, show_dial, show_timer, timer_box
from game.ui.seats.layouts import seat_parts
from game.ui.seats.scene import SeatedScene
from game.ui.shell.stage import Stage
from game.ui.widgets.entry import TextEntry


class WarmUp:
    def __init__(self) -> None:
        self._looks: object = None
        self._steps: Iterator[object] = iter(())

    def step(self, stage: Stage) -> None:
        """It starts over when the size, the seats or the look of the board have changed."""
        scene, frame, settings = stage.scene, stage.frame, stage.scene.context.settings
        seat = scene.seating.layout(frame).places[0].frame if isinstance(scene, SeatedScene) else None
        looks = (
            frame,
            seat,
            settings.piece_set,
            settings.board_colours,
            settings.black_side,
            settings.coordinates,
            settings.high_contrast,
        )
        if looks != self._looks:
            view = stage.blank_view()
            self._looks = looks
            self._steps = chain(
                _round_screens(stage), _start_screen(stage), _steps(view, seat), _text_entry(view)
            )
        next(self._steps, None)


def _unseen(elements: Iterable[Element]) -> Iterator[object]:
    """Painting fills the caches, even where nothing shows."""
    return (painter(pygame.Surface((1, 1)), area, *arguments) for area, painter, arguments in elements)


def _round_screens(stage: Stage) -> Iterator[None]:
    if unloaded(entrances.START):
        stage.scene.club.worker.run(partial(load, entrances.START))
        yield None


def _start_screen(stage: Stage) -> Iterator[object]:
    """The fonts and rounded corners of the screen that a kiosk's first touch leads to."""
    context, view = stage.scene.context, stage.blank_view()
    if stage.scene.screen == "attract":
        load(entrances.KIOSK_START)(context).open().compose(view)
        yield view
        yield list(_unseen(element for element in view.elements if element.paint is paint.panel))


def _text_entry(view: View) -> Iterator[object]:
    """pygame_gui opens a font of its own."""
    entry = TextEntry(view.toolkit, "", 1)
    entry.kill()
    yield entry


def _steps(view: View, seat: Frame | None) -> Iterator[object]:
    frame, settings = view.frame, view.settings
    parts = seat_parts(seat) if seat else None
    board = parts.board if parts else round_layout(frame).board
    palette = parts.palette if parts else recall_layout(frame).palette
    square = board[2] // 8
    yield fonts.prepare(drawing.coordinate_size(square, settings), True, "abcdefgh12345678")
    yield drawing.board_image(square, settings)
    yield fonts.prepare(frame.length(theme.COUNT), True, "123")
    for size in (theme.BODY, theme.LARGE, theme.FIGURE, theme.TITLE):
        for bold in (True, False) if size < theme.FIGURE else (True,):
            yield fonts.prepare(frame.length(view.grown(size)), bold)
    show_count(view, board, 3)
    if not seat:
        show_dial(view, timer_box(round_layout(frame)))
        show_timer(view, timer_box(round_layout(frame)), 1000, 1000)
    yield from _unseen(view.elements)
    for side in (drawing.piece_side(square), tile_piece_side(seat or frame, palette)):
        for letter in PIECE_LETTERS:
            yield piece_image(settings.piece_set, letter, side)
