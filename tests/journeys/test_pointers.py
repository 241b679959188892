import chess
import pygame
import pytest
from pygame import FINGERDOWN, FINGERMOTION, FINGERUP, MOUSEBUTTONDOWN, MOUSEBUTTONUP, MOUSEMOTION

from tests.support.tour.samples import fill_leaderboards


def drag(game, start, end, via=()):
    moves = [game.mouse(MOUSEMOTION, point) for point in via]
    game.frame(game.mouse(MOUSEBUTTONDOWN, start), *moves, game.mouse(MOUSEBUTTONUP, end))


def test_quick_taps_in_one_frame_all_count_from_the_first_frame(recall):
    targets = ["tile.K", chess.E1, "tile.p", *range(48, 56)]
    kinds = (FINGERDOWN, FINGERUP)
    recall.frame(*(recall.finger(kind, recall.where(target)) for target in targets for kind in kinds))
    assert recall.attempt == {chess.E1: "K", **dict.fromkeys(range(48, 56), "p")}


def test_drags_place_move_and_remove(recall):
    where = recall.where
    drag(recall, where("tile.N"), where(chess.G1), via=[where(chess.H4)])
    assert recall.attempt == {chess.G1: "N"}
    drag(recall, where(chess.G1), where(chess.F3), via=[where(chess.G2)])
    assert recall.attempt == {chess.F3: "N"}
    drag(recall, where(chess.F3), (5, 5))
    assert recall.attempt == {}
    recall.click("undo")
    assert recall.attempt == {chess.F3: "N"}


@pytest.mark.parametrize("via", [[], [chess.H5]])
def test_a_flick_lands_where_it_is_let_go(recall, via):
    drag(recall, recall.where("tile.q"), recall.where(chess.A2), map(recall.where, via))
    assert recall.attempt == {chess.A2: "q"}


def test_a_tap_that_slips_over_an_edge_stays_on_its_square(recall):
    recall.click("tile.K")
    x, y = recall.where(chess.D4)
    drag(recall, (x + 40, y), (x + 55, y))
    assert recall.attempt == {chess.D4: "K"}


@pytest.mark.parametrize("mouse_first", [False, True])
def test_a_tap_that_arrives_three_times_counts_once(recall, mouse_first):
    recall.tap("tile.K")
    recall.wait()
    at = recall.where(chess.E1)
    finger = [recall.finger(kind, at) for kind in (FINGERDOWN, FINGERUP)]
    mouse = [recall.mouse(kind, at) for kind in (MOUSEBUTTONDOWN, MOUSEBUTTONUP)]
    flagged = [pygame.Event(event.type, {**event.dict, "touch": True}) for event in mouse]
    for events in (mouse, finger, flagged) if mouse_first else (flagged, finger, mouse):
        recall.frame(*events)
    assert len(recall.session.round.edits) == 1


@pytest.mark.parametrize("palm_on", ["main", "tile.q", chess.H1])
def test_a_resting_palm_does_nothing_and_blocks_nothing(recall, palm_on):
    recall.wait()
    recall.frame(recall.finger(FINGERDOWN, recall.where(palm_on), finger=9))
    recall.wait(600)
    x, y = recall.where(palm_on)
    recall.frame(recall.finger(FINGERMOTION, (x + 20, y), finger=9))
    recall.tap("tile.K")
    recall.tap(chess.E1)
    recall.frame(recall.finger(FINGERUP, recall.where(palm_on), finger=9))
    assert (recall.screen, recall.attempt) == ("recall", {chess.E1: "K"})


def test_a_slapped_hand_does_nothing(recall):
    recall.tap("tile.K")
    for kind in (FINGERDOWN, FINGERUP):
        recall.frame(*(recall.finger(kind, recall.where(square), finger=square) for square in range(5)))
    assert recall.attempt == {}


def test_a_second_finger_does_not_disturb_a_drag(recall):
    recall.wait()
    recall.frame(recall.finger(FINGERDOWN, recall.where("tile.R"), finger=4))
    recall.frame(recall.finger(FINGERMOTION, recall.where(chess.H3), finger=4))
    recall.tap("main")
    recall.frame(recall.finger(FINGERUP, recall.where(chess.A1), finger=4))
    assert (recall.screen, recall.attempt) == ("recall", {chess.A1: "R"})


def test_a_slider_follows_a_tap_and_a_drag(game):
    game.wait()
    game.tap("pieces")
    assert game.profile.settings.pieces == 17
    drag(game, game.where("seconds"), (1279, 5))
    assert game.profile.settings.seconds == 60


def test_a_list_scrolls_by_swipe(tmp_path, start):
    fill_leaderboards(tmp_path)
    game = start()
    game.use("part.scores")
    game.wait()
    assert "20" not in game.texts
    x, y = game.where("list")
    game.frame(game.finger(FINGERDOWN, (x, y + 150)))
    game.frame(game.finger(FINGERMOTION, (x, y - 150)))
    game.frame(game.finger(FINGERUP, (x, y - 150)))
    for _ in range(60):
        game.frame()
    assert "30" in game.texts
