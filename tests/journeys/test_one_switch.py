"""The whole game by one switch."""

import chess
import pygame
import pytest

from game.config.bindings import Action
from game.ui.exits import to
from game.ui.scenes.home.one_switch import OneSwitchScene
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


def test_in_a_duel_the_other_plays_as_usual(scanning):
    game, player = scanning()
    player.choose("part.together", "duel", "seat0.main")
    touch(game, "seat1.main", "seat1.main")
    to_recall(game)
    game.wait()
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
