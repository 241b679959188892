"""A one-tap question on screen: its board, and beside it the words, the picture and the choices."""

from collections.abc import Callable
from functools import partial

from game.i18n import Translator
from game.logic.commands import Command, PickSquare, Put
from game.logic.position.fen import placement_of
from game.logic.round.question import Answered, QuestionView
from game.logic.round.round_view import RoundView
from game.ui import theme
from game.ui.board.cursor import board_control
from game.ui.board.drawing import draw_board, draw_piece, draw_pieces
from game.ui.board.geometry import Geometry
from game.ui.board.marks import GHOST_ALPHA, draw_arrow, draw_mark, frame_image
from game.ui.board.square_picker import SquarePicker
from game.ui.engine import paint
from game.ui.engine.layout import Area, Box
from game.ui.engine.view import View
from game.ui.panels.question_pictures import choice_tiles, mystery_disc, task_picture, verdict_picture
from game.ui.widgets.badges import emblem
from game.ui.widgets.headline import headline
from game.wording import words_for

_HEADLINE, _PICTURE = 52, 132


class QuestionPanel:
    """Draws a question from its study to its marks, and sends the tap that answers it.

    Give it the round's view while that is in play, and then the record's `answered`. Keep one panel for a
    run of questions, so that the cursor stays where it was.
    """

    def __init__(self, send: Callable[[Command], object], accent: str = theme.ACCENT) -> None:
        self._send, self._accent = send, accent
        self.picker = SquarePicker(lambda square: send(PickSquare(square)))

    def build_board(self, view: View, area: Area, seen: RoundView | Answered) -> None:
        geometry = self.picker.geometry = draw_board(view, area)
        if isinstance(seen, Answered):
            _draw_marks(view, geometry, seen)
        elif seen.shown:
            draw_pieces(view, geometry, placement_of(seen.shown.fen))
        elif asked := seen.question:
            draw_pieces(view, geometry, placement_of(asked.fen))
            if asked.marked is None:
                board_control(view, area, self.picker, placement_of(asked.fen))
                view.first_focus = "board"
            else:
                square = view.frame.units(geometry.square_area(asked.marked))
                view.card(square.inset(square.w * 0.03), self._accent, square.w * 0.12)
                mystery_disc(view, square.inset(square.w * 0.13), self._accent)

    def build_prompt(
        self, view: View, box: Box, tr: Translator, seen: RoundView | Answered, text: str = ""
    ) -> None:
        """The words, or `text`, over the picture, or beside it in a long strip. It needs a height of 150."""
        height = min(_PICTURE, box.h * 0.5)
        picture, words = box.centred(h=height + 2.4 * _HEADLINE + 24).cut_bottom(height, min(24, box.h / 16))
        if box.w > 4.5 * box.h:
            words, picture = box.centred(900, _PICTURE).columns(2, 24)
        # Two lines of a smaller size, where one would be smaller still.
        largest = words.h / 2.3 if words.h >= 78 and words.w < 560 else _HEADLINE
        headline(view, words, text or tr(words_for(seen)), min(_HEADLINE, largest), self._colour(seen))
        self.build_picture(view, picture, seen)

    def build_picture(self, view: View, box: Box, seen: RoundView | Answered) -> None:
        """What needs no reading: the eye, the task as a picture or its choices, and the verdict."""
        if isinstance(seen, Answered):
            verdict_picture(view, box, seen)
        elif not (asked := seen.question):
            emblem(view, box.square(104), "eye", self._accent)
        elif asked.choices:
            choice_tiles(view, box, asked.choices, partial(self._choose, asked))
        else:
            task_picture(view, box, asked, self._accent)

    def _colour(self, seen: RoundView | Answered) -> str:
        return (theme.GOOD if seen.right else theme.BLUE) if isinstance(seen, Answered) else self._accent

    def _choose(self, asked: QuestionView, letter: str) -> None:
        assert asked.marked is not None
        self._send(Put(asked.marked, letter))


def _draw_marks(view: View, geometry: Geometry, answered: Answered) -> None:
    """The right answer with a tick or as missed, a wrong one with a cross, and the way that a piece went."""
    question, marks, ghost, area = answered.question, answered.marks, answered.ghost, geometry.square_area
    for square, mark in marks.items():
        view.add(area(square), paint.image, frame_image, mark, geometry.side)
    draw_pieces(view, geometry, {**placement_of(question.fen), question.square: question.letter})
    if ghost != question.square:
        draw_piece(view, area(ghost), question.letter, GHOST_ALPHA)
        draw_arrow(view, area(ghost), area(question.square))
    for square, mark in marks.items():
        draw_mark(view, area(square), mark)
