"""Every mark on every board, with full colour vision and without each kind of cone."""

from collections import Counter
from itertools import combinations, product

import chess
import pygame
import pytest

from game.logic.lines.line import BoardShape
from game.ui import theme
from game.ui.board import marks
from game.ui.board.geometry import Geometry
from game.ui.engine import paint
from game.ui.scenes.lines.panels import annotations
from tests.support.colour_vision import VISIONS, difference, seen
from tests.support.contrast import AA, contrast

APART = 25
"""In CIELAB: ten times what is just noticeable."""
EDGE = 3.0
"""WCAG's contrast for graphics."""
SIDE = 48
SQUARE, NEXT = (0, 0, SIDE, SIDE), (SIDE, 0, SIDE, SIDE)


def drawings(view):
    """Draws one mark after another, and gives its name."""
    for mark in marks.MARKS:
        marks.draw_mark(view, SQUARE, mark)
        yield f"{mark} badge"
        view.add(SQUARE, paint.image, marks.frame_image, mark, SIDE)
        yield f"{mark} frame"
    marks.draw_dot(view, SQUARE)
    yield "dot"
    for name, colour in annotations.COLOURS.items():
        marks.draw_arrow(view, SQUARE, NEXT, colour=colour)
        yield f"{name} arrow"
        shapes = [BoardShape(name, chess.A8, chess.A8)]
        annotations.draw_squares(view, Geometry((0, 0, 8 * SIDE, 8 * SIDE), False), shapes)
        yield f"{name} square"


def blind_spots(elements, square):
    """The visions in which fewer pixels stand out than it takes to go half round the mark."""
    picture = pygame.Surface((2 * SIDE, SIDE))
    picture.fill(square)
    for area, painter, arguments in elements:
        painter(picture, area, *arguments)
    ground, drawn = pygame.Color(square), pygame.mask.from_threshold(picture, square, (1, 1, 1))
    drawn.invert()
    first, *others = drawn.get_bounding_rects()
    pixels = Counter(tuple(picture.get_at(place)) for place in product(range(2 * SIDE), range(SIDE)))
    for vision in VISIONS:
        clear = (
            n for each, n in pixels.items() if contrast(seen(each, vision), seen(ground, vision)) >= EDGE
        )
        if sum(clear) < sum(first.unionall(others).size):
            yield vision


def test_every_mark_stands_out_on_every_square(game):
    view, found = game.app.stage.blank_view(), []
    for name in drawings(view):
        for board, colours in theme.BOARDS.items():
            for square in (colours.light, colours.dark):
                found += [(name, board, square, vision) for vision in blind_spots(view.elements, square)]
        view.elements.clear()
    assert not found, "\n".join(map(str, found))


@pytest.mark.parametrize("vision", VISIONS)
def test_no_two_marks_have_one_colour(vision):
    badges = [colour for colour, _, _ in marks.MARKS.values()]
    for colours in (badges, annotations.COLOURS.values(), (theme.GOOD, theme.BAD)):
        for pair in combinations(colours, 2):
            assert difference(*pair, vision) >= APART, pair


@pytest.mark.parametrize("vision", VISIONS)
def test_each_sign_can_be_read_and_a_tick_is_lighter_than_a_cross(vision):
    for colour, ink, _ in marks.MARKS.values():
        assert contrast(seen(colour, vision), seen(ink, vision)) >= AA
    assert contrast(seen(theme.MARK_CORRECT, vision), seen(theme.MARK_WRONG, vision)) >= EDGE


def test_colours_that_are_confused_or_sink_in_are_found(game):
    green, view = "#14804A", game.app.stage.blank_view()
    assert difference(green, "#C9342B", "protanopia") < APART < difference(green, "#C9342B", "normal")
    view.add((8, 8, 20, 20), paint.panel, green, 10, 0)
    assert list(blind_spots(view.elements, theme.BOARDS["forest"].dark)) == list(VISIONS)
