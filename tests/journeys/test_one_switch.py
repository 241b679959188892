"""The whole game by one switch."""

import chess
import pygame
import pytest

from game.config.bindings import Action
from game.config.values import Config
from game.logic.position.fen import placement_of
from game.logic.round.question import QuestionKind
from game.logic.squares import is_light
from game.ui.exits import to
from game.ui.scenes.home.one_switch import OneSwitchScene
from game.ui.scenes.squares.squares import SquaresScene
from tests.support.duels import to_recall, touch
from tests.support.one_switch import SwitchPlayer
from tests.support.tour.journey import to_place
from tests.support.tour.samples import fill_leaderboards


def turned_on(game):
    game.use("settings", "access", "hands", "one_switch")
    return game


@pytest.fixture
def scanning(start):
    def begin(**options):
        game = start(**{"player": "Åse", "drawing": False, **options})
        game.profile.change_settings(one_switch=True)
        game.frame()
        return game, SwitchPlayer(game)

    return begin


def place(player, placement):
    for square, letter in placement.items():
        player.choose(f"tile.{letter}", square)


@pytest.mark.parametrize("size", [(1280, 800), (480, 800)])
def test_one_key_plays_from_the_menu_through_a_round(scanning, size):
    game, player = scanning(size=size, drawing=True)
    player.choose("main")
    game.to_recall()
    before = player.presses
    place(player, game.original)
    assert game.attempt == game.original
    assert player.presses - before <= 6 * len(game.original)
    player.choose("main")
    assert game.screen == "result"
    game.wait(3200)
    assert any(text.startswith("100") for text in game.texts)
    player.choose("close")
    assert game.screen == "menu"


def test_one_key_wins_a_journey_level(scanning):
    game, player = scanning()
    player.choose("part.journey", "main", "main")
    while game.screen != "level_end":
        game.to_recall()
        place(player, to_place(game))
        assert game.attempt == game.original
        player.choose("main", "main")
    player.choose("main")
    assert game.view.controls["level.2"].focusable


@pytest.mark.parametrize(
    "press",
    [
        lambda game: game.key("return"),
        lambda game: game.key("escape"),
        lambda game: game.key("left shift"),
        lambda game: game.pad("b"),
        lambda game: game.tap("close"),
        lambda game: game.click("pace.more"),
    ],
    ids=["enter", "escape", "shift", "pad", "tap", "click"],
)
def test_any_input_is_the_switch_and_turns_it_off_again(game, press):
    turned_on(game)
    assert game.profile.settings.one_switch
    game.wait()
    press(game)
    game.wait(1000)
    settings = game.profile.settings
    assert (game.screen, settings.one_switch, settings.switch_ms) == ("one_switch", False, 1500)
    assert game.app.scanner.stop is None


def test_it_is_kept_and_its_pace_is_set_by_the_switch(start):
    game = turned_on(start(player="Åse"))
    player = SwitchPlayer(game)
    player.choose("pace.more")
    player.press()
    game.close()
    game = start(player="Åse")
    SwitchPlayer(game).step()
    stop = game.app.scanner.stop
    game.wait(2999)
    assert game.app.scanner.stop == stop
    game.wait(1)
    assert game.app.scanner.stop != stop


def test_a_name_is_spelt_and_the_new_player_keeps_the_switch_until_a_finger_comes(scanning):
    game, player = scanning()
    player.choose("players", "add", *map(game.letter_key, "box"), "key.erase")
    assert game.app.text_input.field is None
    player.choose("main")
    assert game.profile.player.name == "Bo"
    assert game.app.scanner.stop is not None
    game.wait()
    game.frame(game.finger(pygame.FINGERDOWN, (1, 1)))
    assert game.app.scanner.stop is None


def test_back_a_dialog_and_a_list(tmp_path, scanning):
    fill_leaderboards(tmp_path)
    game, player = scanning()
    player.choose("part.scores", "list.down")
    rows = game.view.controls["list"]
    assert rows.first > 0
    player.choose("part.play", "back")
    assert game.view.modal
    player.choose("confirm")
    assert not game.app.running


def test_an_open_group_waits_for_ever_and_has_a_way_out(scanning):
    game, player = scanning()
    player.choose("main")
    game.to_recall()
    player.press()
    player.press()
    framed = set()
    for _ in range(90):
        player.step()
        framed.add(tuple(game.app.scanner.stop.area))
    assert len(framed) == 8 + 1
    player.choose("tile.K", chess.A1)
    assert game.attempt == {chess.A1: "K"}


def test_a_bounce_and_a_held_key_press_once(scanning):
    game, _ = scanning()
    game.wait()
    game.key("space")
    game.to_recall()
    game.wait()
    game.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_DOWN))
    game.key("space")
    game.wait(600)
    assert game.app.scanner.stop.area.w == 8 * game.app.scanner.stop.area.h
    assert game.app.stage.scene.bench.hand.cursor == chess.A8


def test_the_machines_keys_stay_what_they_are(scanning):
    game, _ = scanning()
    game.wait()
    game.key(game.policy.config.bindings[Action.FULLSCREEN][0].removeprefix("key:"))
    assert (game.screen, game.app.context.fullscreen) == ("menu", True)


def test_each_stop_is_named_and_the_frame_waits_for_the_voice(scanning):
    game, player = scanning(speech="everything")
    game.app.stage.scene.go(to(OneSwitchScene))
    game.wait()
    assert game.app.context.voice.speaking
    first = game.app.scanner.stop
    player.step()
    assert game.app.scanner.stop == first
    game.speaker.take()
    for _ in range(30):
        player.step()
    heard = " ".join(game.speaker.take())
    assert all(words in heard for words in ("One switch", "Close", "Done"))


def test_groups_and_their_way_out_are_told_from_what_is_in_them(scanning):
    game, player = scanning()
    player.choose("players", "add")
    game.profile.change_settings(speech="everything")
    while not game.app.scanner.stop.parts or game.app.scanner.stop.key != game.letter_key("a"):
        player.step()
    assert game.speaker.said[-1].endswith("From A")
    player.press()
    assert game.speaker.said[-1] == "A"
    while game.app.scanner.stop.press:
        player.step()
    assert game.speaker.said[-1].startswith("Back")


def in_a_duels_recall(scanning):
    game, player = scanning()
    player.choose("part.together", "duel", "seat0.main")
    touch(game, "seat1.main", "seat1.main")
    to_recall(game)
    game.wait()
    return game, player


def test_in_a_duel_the_other_plays_as_usual(scanning):
    game, player = in_a_duels_recall(scanning)
    game.seat(1).place({chess.A1: "q"})
    player.choose("seat0.tile.K", "seat0.board")
    attempts = [dict(panel.look().attempt) for panel in game.app.stage.scene.panels.values()]
    assert attempts == [{chess.A8: "K"}, {chess.A1: "q"}]


def test_the_option_holds_for_a_run_and_the_switch_can_end_it(start, run):
    game = start(player="Åse", one_switch=True)
    SwitchPlayer(game).choose("settings", "access", "hands", "one_switch")
    assert game.app.scanner.stop is None
    status, _, error = run("--kiosk", "--switch")
    assert status == 2 and "--switch" in error


def test_rush_waits_for_each_answer_and_such_a_run_ends_and_is_not_ranked(scanning):
    game, player = scanning()
    game.app.stage.scene.play("rush")
    game.wait()
    run = game.app.stage.scene.activity.run
    while game.screen == "rush":
        if not run.view().asked:
            game.wait(400)
            continue
        left, question = run.view().left_ms(game.now), run.round.challenge.question
        game.wait(70_000)
        assert run.view().left_ms(game.now) == left
        if run.tally.correct >= 3:
            player.choose(*(chess.A1,) if question.kind is not QuestionKind.GONE else ("answer.0",))
        elif question.kind is QuestionKind.GONE:
            player.choose(f"answer.{question.choices.index(question.letter)}")
        else:
            player.choose(question.square)
    assert game.screen == "rush_end" and run.tally.correct >= 3
    assert not game.club.leaderboards.read().entries("rush")


def test_a_drill_gives_twenty_answers_however_long_they_take(scanning):
    game, player = scanning()
    game.profile.change_settings(drill="colour")
    game.app.stage.scene.go(to(SquaresScene))
    game.wait()
    player.choose("main")
    for _ in range(20):
        game.wait(40_000)
        player.choose("light" if is_light(game.app.stage.scene.seen.run.question.target) else "dark")
    game.wait(1000)
    game.wait()
    assert game.app.stage.scene.seen.result.score == 20


def test_in_a_duel_nobody_hurries_the_switch(scanning):
    game, _ = in_a_duels_recall(scanning)
    heat = game.app.context.activity.heat
    game.seat(1).place(placement_of(heat.rounds[1].challenge.fen))
    touch(game, "seat1.main")
    game.wait(120_000)
    assert heat.rebuilding == [0]


@pytest.mark.parametrize("key", ["f9", "space"])
def test_a_kiosks_switch_wakes_it_pays_plays_and_stops_with_the_visit(start, key):
    config = Config(switch_keys=(f"key:{key}",), switch_step_ms=2000, credits_per_game=1, idle_seconds=40)
    game = start(kiosk=config, drawing=False)
    player = SwitchPlayer(game, lambda: game.key(key))
    game.to_teaser()
    player.press()
    assert (game.screen, game.app.scanner.wake_at) == ("start", game.now + 3000)
    game.key("5")
    player.choose("medium")
    game.to_recall()
    began = game.now
    place(player, game.original)
    assert game.attempt == game.original and game.now - began > 60_000
    player.choose("main")
    assert "result" in game.screen
    game.wait(61_000)
    game.wait()
    assert (game.screen, game.app.scanner.stop) == ("attract", None)


def test_the_next_finger_has_a_kiosk_as_usual(start):
    game = start(kiosk=Config(switch_keys=("key:f9",)), drawing=False)
    game.key("f9")
    game.wait()
    game.tap("help")
    assert (game.screen, game.app.scanner.stop) == ("help", None)


def test_rush_tells_the_switch_of_no_running_clock_and_no_first_place(scanning):
    game, player = scanning()
    player.choose("part.arcade", "rush")
    while not game.app.stage.scene.activity.run.view().asked:
        game.wait(400)
    player.choose("close")
    assert "The score so far counts." in game.texts and "clock" not in " ".join(game.texts)
    player.choose("confirm")
    game.wait()
    assert "Games with one switch do not go on the leaderboard." in " ".join(game.texts)
