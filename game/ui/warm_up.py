"""Draws ahead what a round will need, a little each frame, so that no phase waits for a sprite."""

from collections.abc import Iterator

from game.i18n import Translator
from game.logic.player import Settings
from game.logic.position import PIECE_LETTERS
from game.ui import theme
from game.ui.board import drawing, marks
from game.ui.board.layout import round_layout
from game.ui.board.palette import tile_piece_side
from game.ui.board.pieces import piece_image
from game.ui.engine import fonts
from game.ui.engine.layout import Frame
from game.ui.panels.score import TYPE_PIECE_SIDE

_DIGITS = ("01234", "56789")
_TEXTS = {
    (theme.TITLE, True): ("study.ready", "study.title", "recall.title"),
    (theme.LARGE, True): (
        "study.done",
        "recall.submit",
        "result.next",
        "verdict.100",
        "verdict.70",
        "verdict.0",
    ),
    (theme.FIGURE, True): ("unit.of", "result.rank"),
    (theme.BODY, True): (
        "recall.undo",
        "recall.clear",
        "show.compare",
        "show.original",
        "result.mistakes",
        "result.more",
    ),
    (theme.SMALL, False): ("recall.hint", "result.personal_best", "result.correct", "result.wrong"),
}


class WarmUp:
    def __init__(self) -> None:
        self._looks: object = None
        self._steps: Iterator[object] = iter(())

    def step(self, frame: Frame, settings: Settings, tr: Translator) -> None:
        """Starts over when the size, the language or the look of the board has changed."""
        looks = (frame, tr, settings.piece_set, drawing.board_looks(settings))
        if looks != self._looks:
            self._looks, self._steps = looks, _steps(frame, settings, tr)
        next(self._steps, None)


def _steps(frame: Frame, settings: Settings, tr: Translator) -> Iterator[object]:
    side = round_layout(frame).board[2] // 8
    for names in ("1234", "5678", "abcd", "efgh"):
        fonts.render(names, drawing.coordinate_size(side), True, theme.TEXT)
        yield None
    drawing.board_image(side, settings, theme.BACKGROUND)
    yield None
    for size, letters in (
        (drawing.piece_side(side), PIECE_LETTERS),
        (tile_piece_side(frame), PIECE_LETTERS),
        (frame.length(TYPE_PIECE_SIDE), PIECE_LETTERS[:6]),
    ):
        for letter in letters:
            piece_image(settings.piece_set, letter, size)
            yield None
    texts = [(size, True, digits) for size in (theme.COUNT, theme.HERO, theme.FIGURE) for digits in _DIGITS]
    texts += [(*style, tr(key, part=0, whole=0, rank=0)) for style, keys in _TEXTS.items() for key in keys]
    for size, bold, text in texts:
        fonts.render(text, frame.length(size), bold, theme.TEXT)
        yield None
    for mark in marks.MARKS:
        marks.frame_image(mark, side)
        yield None
