"""Larger text and high contrast, at home and for one visit to a kiosk."""

from statistics import median

import chess
import pygame
import pytest

from game.logic.players.player import TEXT_SIZES, settings_from
from game.ui import theme
from game.ui.board.geometry import Geometry
from game.ui.board.layout import round_layout
from game.ui.engine.layout import frame_for
from game.ui.seats.layouts import layouts
from tests.support.tour import LEGS, SIZES
from tests.support.tour.kiosk import CONFIG
from tests.ui.test_layout import faults

BLACK = (0, 0, 0)


def corner(game):
    game.wait(700)
    return game.pixels().get_at((1278, 1))[:3]


def sizes(game):
    return {label.text: label.size for label in game.view.labels}


def test_the_look_is_the_players_own_and_is_kept(start):
    game = start(player="Ida")
    usual = sizes(game)["Start"]
    game.use("settings", "access", "text_size.150", "high_contrast")
    assert corner(game) == BLACK
    game.close()
    game = start(player="Ida")
    assert corner(game) == BLACK
    assert sizes(game)["Start"] >= 1.45 * usual
    assert (game.view.settings.piece_set, game.view.settings.board_colours) == ("bold", "contrast")
    game.use("main")
    game.finish_round(1)
    assert game.screen == "result"
    assert (game.profile.settings.piece_set, game.profile.settings.board_colours) == ("classic", "wood")


@pytest.mark.parametrize("size", [(1280, 800), (800, 1280), (800, 480), (480, 800)], ids=str)
def test_the_texts_of_a_round_really_grow(start, size):
    """A setting whose texts all shrank back to fit would pass the layout test."""
    game, growth = start(size=size, drawing=False), []
    for step in (game.frame, lambda: (game.use("main"), game.to_recall()), game.submit):
        step()
        game.wait(3200)
        usual = sizes(game)
        game.profile.change_settings(text_size=150)
        game.frame()
        growth += [
            (usual[text], pixels / usual[text]) for text, pixels in sizes(game).items() if text in usual
        ]
        game.profile.change_settings(text_size=100)
        game.frame()
    assert median(share for _, share in growth) >= (1.4 if max(size) > 800 else 1.2)
    # The result's huge percentage gives some of its room to the rest.
    assert min(share for pixels, share in growth if pixels <= 40) >= 1


@pytest.mark.parametrize("ending", ["walks away", "new player"])
def test_a_kiosk_keeps_the_look_for_one_visit(start, ending):
    game = start(kiosk=CONFIG)
    game.pad("up")
    game.wait(700)
    usual = game.view.frame
    game.use("eyes", "text_size.150", "high_contrast", "main")
    assert game.screen == "start"
    assert corner(game) == BLACK
    assert game.view.frame.scale > usual.scale
    if ending == "walks away":
        while game.screen != "attract":
            game.wait(10_000)
    else:
        game.use("easy")
        game.finish_round(2)
        game.use("close", "fresh")
    assert corner(game) != BLACK
    assert game.view.frame == usual


@pytest.mark.parametrize("size", [*SIZES, (1920, 1080), (1080, 1920), (1024, 768), (1366, 768)], ids=str)
def test_larger_text_costs_a_duel_no_seat(size):
    seats = [
        [len(layout.places) for layout in layouts(frame_for(size, text_size=each))] for each in TEXT_SIZES
    ]
    assert seats[0] == seats[1] == seats[2]


@pytest.mark.parametrize("leg", ["duel", "editor"])
def test_the_board_takes_its_touches_with_both_on(start, leg):
    game = start(player="Åse", seed=4, drawing=False, text_size=150, high_contrast=True)
    for stop in LEGS[leg].walk(game):
        game.wait(700)
        assert (game.view.settings.text_size, list(faults(game.view))) == (150, []), stop


def test_an_unknown_text_size_is_read_as_the_usual_one():
    assert [settings_from({"text_size": size}).text_size for size in (0, 125, 900)] == [100, 125, 100]


@pytest.mark.parametrize("key", ["text_size.100", "high_contrast"])
def test_a_kiosks_offer_is_larger_than_the_text_that_its_visitor_cannot_read(start, key):
    game = start(kiosk=CONFIG, drawing=False)
    game.pad("up")
    game.wait(700)
    usual = sizes(game)["Access"]
    game.use("eyes")
    area = game.view.controls[key].area
    assert min(label.size for label in game.view.labels if area.contains(label.area)) >= 1.25 * usual


def test_in_high_contrast_the_chosen_tab_is_the_only_bright_one(start):
    game = start(player="Ida", high_contrast=True)
    game.use("settings", "access", "text_size.125")
    game.wait(700)
    tabs, picture = [game.view.controls[f"text_size.{size}"].area for size in TEXT_SIZES], game.pixels()
    assert [picture.get_at((tab.x + 14, tab.centery)).r > 200 for tab in tabs] == [False, True, False]


@pytest.mark.parametrize("black_side", [False, True])
def test_no_piece_hides_a_large_coordinate(start, black_side):
    game = start(player="Ida", high_contrast=True, black_side=black_side)
    game.use("main")
    game.to_recall()
    game.wait()
    square, ink = chess.H8 if black_side else chess.A1, pygame.Color(theme.ON_ACCENT)
    area = Geometry(round_layout(game.view.frame).board, black_side).square_area(square)

    def inked():
        """The ink of the rank and the file, and whatever else has their colour."""
        return pygame.mask.from_threshold(game.pixels().subsurface(area), ink, (1, 1, 1))

    bare = inked()
    game.place({square: "Q"})
    game.click("tile.K")
    game.wait()
    assert inked().overlap_area(bare, (0, 0)) == bare.count() > 100
