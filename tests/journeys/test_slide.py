"""Screens slide in, but the board and the controls stay where they are."""

import pygame
import pytest

from game.ui.board.layout import round_layout
from game.ui.engine.slide import SLIDE_MS


def changes_after_opening(game, area):
    first = game.pixels()
    game.wait(SLIDE_MS)
    return (
        len({pygame.image.tobytes(picture.subsurface(area), "RGB") for picture in (first, game.pixels())}) > 1
    )


def left_edge(game, key):
    """Where the control's body is drawn, looking from outside it."""
    area, pixels = game.view.controls[key].area, game.pixels()
    return next(x for x in range(area.left - 30, area.right) if pixels.get_at((x, area.centery)).r > 60)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_screen_slides_unless_motion_is_reduced(start, reduced_motion):
    game = start(player="Åse", reduced_motion=reduced_motion)
    game.use("part.arcade")
    at_first = left_edge(game, "main")
    game.wait(SLIDE_MS)
    assert at_first - left_edge(game, "main") == (0 if reduced_motion else 26)


@pytest.mark.parametrize("size", [(1280, 800), (480, 800), (1080, 1080)])
def test_the_board_stands_still_while_the_panel_slides(start, size):
    game = start(player="Åse", size=size)
    layout = round_layout(game.view.frame)
    for area, changes in ((layout.board, False), (game.view.frame.px(layout.panel), True)):
        game.use("main")
        game.to_recall()
        assert changes_after_opening(game, area) == changes
        game.finish_round(misses=1)


def test_a_tap_in_the_first_frame_hits_the_tile_where_it_is_drawn(game):
    game.use("main")
    game.to_recall()
    x, y = game.where("tile.q")
    game.frame(*(game.finger(kind, (x + 26, y)) for kind in (pygame.FINGERDOWN, pygame.FINGERUP)))
    game.tap(0)
    assert game.attempt == {0: "q"}
