"""What the tour cannot show: the board's own lettering, and a full rail."""

import pygame
import pytest

from game.ui import theme
from game.ui.engine.layout import frame_for
from game.ui.engine.view import View
from game.ui.shell.hub_scene import Stop, hub_layout, rail_places, show_stop
from game.ui.widgets.button import BARE, blank_button
from tests.support.contrast import AA, contrast
from tests.support.tour import SIZES
from tests.ui.test_layout import faults

LONG_NAMES = (
    "Spielen Reise Aufstieg Gemeinsam Training Bestenliste",
    "Jouer Voyage Ascension Ensemble Entraînement Scores",
    "Играть Путешествие Подъём Вместе Тренировка Рекорды",
)


@pytest.mark.parametrize("board", theme.BOARDS.values(), ids=theme.BOARDS)
def test_the_coordinates_stand_out_on_every_board(board):
    for ink, square in ((board.ink, board.light), (theme.ON_ACCENT, board.dark)):
        assert contrast(pygame.Color(ink), pygame.Color(square)) >= AA


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_rail_holds_six_parts_with_long_names(game, size):
    context = game.app.context
    for names in map(str.split, LONG_NAMES):
        view = View(frame_for(size), context.settings, context.widgets, {})
        for name, place in zip(names, rail_places(view, hub_layout(view.frame).rail, names), strict=True):
            face = blank_button(view, name, place, print, BARE).face
            show_stop(view, face, name, Stop("play", theme.ACCENT), here=False)
        assert list(faults(view)) == []


def test_a_question_hides_the_hint_about_the_pieces_that_it_covers(game):
    hint = game.app.context.tr("recall.hint")
    game.use("main")
    game.to_recall()
    for asks in ("close", "main"):
        assert hint in game.texts
        game.use(asks)
        assert hint not in game.texts
        game.use("main")
