"""Climb at home: its hub, its hearts and its mountain."""

import chess
import pytest

from game.logic.modes.climb import ascent_to
from game.ui.engine.layout import Box
from game.ui.scenes.arcade.ascent import FIRST_HOP_MS
from game.ui.scenes.arcade.panels.mountain import HOP_MS, Mountain
from tests.support.tour.kiosk import CONFIG


def climb(game, perfect):
    for misses in (0,) * perfect + (1, 1, 1):
        game.finish_round(misses)
        game.use("main")


def listen(game):
    heard = []
    game.app.context.audio.play = heard.append
    return heard


@pytest.fixture
def climber(start):
    game = start(player="Åse")
    game.drawing = False
    game.use("part.arcade", "main")
    return game


def test_climb_has_a_part_and_no_card_on_train(game):
    game.use("part.train")
    assert "climb" not in game.view.controls
    game.use("part.arcade", "main")
    assert (game.screen, game.session.mode.lives) == ("study", (3, 3))


def test_the_hub_keeps_the_best_climb_even_of_a_player_without_a_name(start):
    game = start()
    game.drawing = False
    game.profile.change_settings(asked_name=True)
    game.use("part.arcade")
    for perfect in (2, 1):
        game.use("main")
        climb(game, perfect)
        game.use("close")
        assert (game.screen, "4 pieces" in game.texts) == ("arcade", True)


def test_the_player_hops_up_on_rising_notes_and_arrives_to_a_fanfare(climber):
    climb(climber, 3)
    heard, climber.drawing = listen(climber), True
    climber.wait(FIRST_HOP_MS)
    for _ in range(5):
        climber.wait(HOP_MS)
    assert heard == ["note1", "note2", "fanfare"]


def test_a_lower_climb_shows_the_best_of_the_day(climber):
    climb(climber, 3)
    assert "Today’s best" not in climber.texts
    climber.use("main")
    climb(climber, 1)
    assert {"Today’s best", "You"} <= set(climber.texts)
    assert (climber.texts.count("You"), "Åse" in climber.texts) == (1, False), "a name holds one rank"


@pytest.mark.parametrize("height", [300, 500, 800])
def test_the_highest_ledge_reached_is_always_in_sight(height):
    for reached in range(3, 33):
        assert Mountain(Box(0, 0, 600, height), ascent_to(reached)).climbed[-1] == reached


@pytest.mark.parametrize(("misses", "broken"), [(0, 0), (1, 1)])
def test_a_heart_breaks_once_and_only_for_a_miss(climber, misses, broken):
    def halves():
        return sum("heart-left" in element.arguments for element in climber.view.elements)

    heard = listen(climber)
    climber.finish_round(misses)
    assert halves() == 0
    for _ in range(10):
        climber.wait()
    assert halves() == broken
    climber.use("main")
    assert (climber.screen, halves(), heard.count("heart")) == ("study", broken, broken)


def test_the_hearts_keep_their_place_from_study_to_recall_and_no_hint_crowds_them(climber):
    def hearts():
        return [element.area for element in climber.view.elements if "heart" in element.arguments]

    in_study = hearts()
    climber.to_recall()
    assert len(in_study) == 3
    assert hearts() == in_study
    assert "Pick a piece, then tap a square" not in climber.texts
    climber.type("K")
    assert climber.app.context.tr("recall.typed", keys="K") in climber.texts


@pytest.mark.parametrize("in_kiosk", [False, True])
def test_between_boards_stand_the_hearts_and_the_mountain_and_no_lost_life_is_praised(start, in_kiosk):
    game = start(kiosk=CONFIG if in_kiosk else None, drawing=False)
    game.wait()
    game.tap(chess.E4 if in_kiosk else "part.arcade")
    game.wait()
    game.use("climb" if in_kiosk else "main")
    game.profile.change_settings(avatar="fox")
    said = []
    for misses in (0, 1, 1, 1):
        game.finish_round(misses)
        over = game.app.stage.blank_view()
        game.app.stage.draw_floating(over)
        assert any("fox" in element.arguments for element in over.elements)
        assert (set(game.view.controls), {"3", "4"} <= set(game.texts)) == ({"main", "close"}, True)
        said += [text for text in game.texts if text[-1] in ".!"]
        game.use("main")
    slip = "A slip! Try this height again."
    assert said == ["Perfect! Every piece in place.", slip, slip, "That was your last life."]
    assert game.screen == "summary"
