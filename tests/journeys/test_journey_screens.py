"""The Journey, from the rail to its prizes."""

import re

import chess
import pygame
import pytest

from game.logic.journey.levels import BOARDS_IN_A_LEVEL, WORLDS
from game.logic.players.achievements import level_key
from game.logic.round.round import PEEK_MS
from game.ui import theme
from game.ui.board.layout import round_layout
from tests.support.child import hand_at
from tests.support.panel import Fingers
from tests.support.tour.journey import play_level, to_place
from tests.support.visitors import ARCADE, GAMEPAD, Finger, Stick


@pytest.fixture
def journey(game):
    game.drawing = False
    game.use("part.journey")
    return game


def stars(game):
    stored = game.club.training.achievements(game.profile.player.id)
    return {number: stored[level_key(number)] for number in range(1, 61) if level_key(number) in stored}


def go_to_level_five(game, press, place, choose):
    """Uses nothing but the rail, the pieces and the main button. Returns how often that was pressed."""
    game.drawing, presses = False, 0
    game.wait()
    press("part.journey")
    while "Level 5" not in game.texts:
        assert presses < 60, game.screen
        game.to_recall()
        game.wait()
        if game.screen == "recall":
            place(game.original)
        elif game.screen == "question":
            choose(game.session.round.challenge.question.square)
            game.wait()
        press("main")
        presses += 1
    assert stars(game) == {1: 3, 2: 3, 3: 3, 4: 3}
    return presses


@pytest.mark.parametrize("buttons", [None, GAMEPAD, ARCADE], ids=["finger", "gamepad", "keyboard"])
def test_the_main_button_leads_from_the_rail_to_level_five(game, buttons):
    hands = Stick(game, buttons) if buttons else Finger(game)
    presses = go_to_level_five(game, hands.press, hands.place, hands.choose if buttons else game.tap)
    # Two for each board and three for each level. One starts it all, and level 4's question saves one.
    assert presses == 4 * (2 * BOARDS_IN_A_LEVEL + 3)


def test_a_locked_level_leads_back_to_the_players_own(journey):
    journey.use("world.next", "level.12")
    assert journey.screen == "journey"
    assert "The Meadow" in journey.texts


def test_the_shoulder_buttons_turn_the_worlds_and_stop_at_the_ends(journey):
    journey.pad("left shoulder")
    assert "The Meadow" in journey.texts
    for _ in WORLDS:
        journey.pad("right shoulder")
    assert "The Sky" in journey.texts


def test_a_jump_wins_the_prize_once_and_one_tap_wears_it(journey, start):
    journey.use("world.next", "level.20", "jump")
    play_level(journey)
    journey.key("escape")
    assert journey.screen == "prize"
    journey.use("main")
    assert "The Desert" in journey.texts
    assert start(player="Åse").profile.settings.board_colours == "forest"
    journey.use("world.previous", "level.20", "main")
    play_level(journey)
    journey.use("main", "main")
    assert "Level 21" in journey.texts


def test_settings_mark_a_prize_board_and_let_it_be_put_on_again(journey):
    journey.profile.change_settings(board_colours="forest")
    journey.use("settings", "colours.wood", "colours.forest")
    assert journey.profile.settings.board_colours == "forest"


def test_after_a_failed_jump_the_way_on_is_the_players_own_level(journey):
    journey.use("level.10", "jump")
    play_level(journey, right=False)
    journey.use("main", "main")
    assert "Level 1" in journey.texts


def test_the_last_level_ends_on_the_map(journey):
    journey.use(*["world.next"] * 5, "level.60", "jump")
    play_level(journey)
    journey.use("main")
    assert "You finished the Journey!" in journey.texts
    journey.use("later", "main", "main")
    assert journey.profile.settings.board_colours == "wood"
    play_level(journey)
    journey.use("main")
    assert journey.screen == "journey"


@pytest.mark.parametrize("taps", [("prize", "main"), ("level.10", "main")])
def test_the_yellow_button_never_jumps(journey, taps):
    journey.use(*taps, "main")
    assert journey.session.mode.level.number == 1


def test_the_yellow_button_brings_the_help_and_a_tap_fills_a_shadow(journey):
    journey.use("main", "main")
    seconds = []
    for _ in range(3):
        play_level(journey, right=False)
        assert not re.search(r"%|\d s", " ".join(journey.texts))
        journey.use("main")
        seconds.append(journey.session.round.challenge.seconds)
    assert seconds == [20, 20, 20]
    journey.to_recall()
    journey.click(*journey.original)
    assert journey.attempt == journey.original


def test_a_king_in_every_corner_is_one_king(journey):
    journey.use("main", "main")
    journey.to_recall()
    for corner in (chess.A1, chess.A8, chess.H8, chess.H1):
        journey.click(corner)
    assert journey.attempt == {chess.H1: "K"}
    journey.use("undo")
    assert journey.attempt == {chess.H8: "K"}


def test_what_the_magpie_left_stays_under_taps_and_drags(journey):
    def drag(origin, target):
        fingers = Fingers(journey)
        fingers.down(origin, after=500)
        fingers.move(target, after=300)
        fingers.up()

    journey.use("level.10", "jump")
    journey.to_recall()
    journey.wait(5000)
    left, (square, letter) = dict(journey.attempt), to_place(journey).popitem()
    journey.click(min(left))
    drag(min(left), square)
    drag(f"tile.{letter}", min(left))
    assert journey.attempt == left
    drag(f"tile.{letter}", square)
    assert journey.attempt == journey.original


def test_a_level_that_is_left_leads_to_the_map(journey):
    journey.use("main", "main")
    journey.finish_round()
    journey.use("close")
    assert journey.app.context.tr("stop.journey") in " ".join(journey.texts)
    journey.use("confirm")
    assert journey.screen == "journey"
    assert not stars(journey)


def board_pixels(game):
    game.app.draw()
    return pygame.image.tobytes(game.pixels().subsurface(round_layout(game.view.frame).board), "RGB")


def test_a_peek_shows_the_position_once_and_costs_the_third_star(journey):
    journey.use("main", "main")
    journey.to_recall()
    journey.wait(700)
    empty = board_pixels(journey)
    journey.use("peek")
    assert board_pixels(journey) != empty
    journey.wait(PEEK_MS)
    journey.use("peek")
    assert board_pixels(journey) == empty
    play_level(journey)
    assert stars(journey) == {1: 2}
    stored = [played.record for played in journey.club.history()]
    assert [(record.peeked, record.stars) for record in stored] == [(True, 2), (False, 3), (False, 3)]


def test_placing_a_piece_ends_a_peek(journey):
    def peeking():
        x, y, side, _ = round_layout(journey.view.frame).board
        journey.app.draw()
        return journey.pixels().get_at((x - 3, y + side // 2)) == pygame.Color(theme.BLUE)

    journey.use("main", "main")
    journey.to_recall()
    journey.use("peek")
    assert peeking()
    journey.place(journey.original)
    assert not peeking()


def test_a_child_who_has_forgotten_is_shown_the_peek(journey):
    journey.use("main", "main")
    journey.to_recall()
    journey.use("main", "main")
    assert not hand_at(journey)
    journey.use("main", "main")
    Fingers(journey).tap(hand_at(journey))
    assert journey.session.round.peeked
    assert not hand_at(journey)


def test_other_rounds_have_no_peek(recall):
    assert "peek" not in recall.view.controls


def test_stars_and_prizes_belong_to_the_player_who_won_them(journey, start):
    def tries_on_the_rabbit(game):
        game.use("players", "wardrobe", "avatar.Q", "avatar.rabbit")
        return game.profile.settings.avatar

    journey.use("level.10", "jump")
    play_level(journey)
    journey.use("main", "later")
    assert tries_on_the_rabbit(journey) == "rabbit"
    other = start(player="Bo")
    other.use("part.journey")
    assert "The Meadow" in other.texts
    assert tries_on_the_rabbit(other) == "Q"
    assert "Win it at level 10 of the Journey" in other.texts
