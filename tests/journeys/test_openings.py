"""`--mode` and `--players`, through the real command line."""

import gc
import signal

import pygame
import pytest

from game.club.activities import ACTIVITIES
from game.logic.modes.table import MODES
from game.ui.engine import loop
from tests.support.tour.party import add_deck

FEN = "4k3/8/8/8/8/8/8/4K3"


@pytest.fixture
def opened(run, monkeypatch):
    """Starts the game, presses Enter so many times, and gives the scene."""
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def open_game(*arguments, enters=1):
        scenes = []

        def press(app):
            gc.enable()
            for _ in range(enters):
                keys = (pygame.KEYDOWN, pygame.KEYUP)
                events = [pygame.Event(kind, key=pygame.K_RETURN, mod=0) for kind in keys]
                app.step(events, app.context.now + 400)
            scenes.append(app.stage.scene)

        monkeypatch.setattr(loop, "run", press)
        assert run("--size", "1280x800", *arguments) == (0, "", "")
        return scenes[0]

    return open_game


@pytest.mark.parametrize("name", MODES)
def test_enter_begins_every_mode(opened, start, name):
    mode = ACTIVITIES[name].at_home or name
    if mode in ("deck", "review"):
        game = start(player="Åse")
        add_deck(game, "Lesson", 4)
        game.epoch_ms = 1_000_000_000_000
        game.use("main")
        game.finish_round(misses=2)
    arguments = ("--fen", FEN) * (mode == "given") + ("--pieces", 2)
    # Some modes introduce themselves first. The memory test also asks a question, and has a practice board.
    is_test = mode == "test"
    scene = opened("--mode", name, *arguments, enters=2 + is_test)
    assert scene.session.mode.name == mode
    assert scene.session.round.challenge.mode == ("practice" if is_test else mode)


def test_enter_begins_a_duel_of_the_players(opened):
    assert opened("--mode", "duel", "--players", "Ada,Bo").screen == "duel"


def test_a_duel_takes_the_size_and_time_of_the_command_line(opened):
    scene = opened("--mode", "duel", "--players", "Ada,Bo", "--pieces", 3, "--seconds", 4)
    challenges = [current.challenge for current in scene.match.heat.rounds.values()]
    assert [(challenge.pieces, challenge.seconds) for challenge in challenges] == [(3, 4)] * 2


def test_players_on_an_empty_folder_are_all_that_is_stored(opened, start):
    opened("--mode", "party", "--players", "Zoe,Bo")
    game = start()
    assert (game.profile.player.name, len(game.club.players.everyone())) == ("Zoe", 2)


def test_enter_begins_a_show(opened):
    assert opened("--mode", "Show").screen == "show"


@pytest.mark.parametrize("more", [(), ("--kiosk",)])
def test_scores_is_the_wall_display_and_keeps_the_screensaver_off(opened, more):
    assert opened("--mode", "scores", *more).screen == "wall"
    assert not pygame.display.get_allow_screensaver()


def test_players_fill_the_seats_in_order_and_the_machines_player_stays(opened, start):
    start(player="Åse").close()
    scene = opened("--mode", "party", "--players", "Zoe, åse,Bo")
    assert [player.name for player in scene.party.set_up.members] == ["Zoe", "Åse", "Bo"]
    game = start()
    assert (game.profile.player.name, len(game.club.players.everyone())) == ("Åse", 3)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--mode chess", ", ".join(ACTIVITIES)),
        ("--mode given", "needs --fen"),
        ("--mode classic --style play", "--style"),
        ("--mode climb --players A,B", "--player"),
        ("--players A,a", "twice"),
        ("--players A,,B", "--players"),
        ("--mode party --players " + ",".join(f"P{n}" for n in range(33)), "32 seats"),
        ("--mode party --kiosk", "--kiosk"),
    ],
)
def test_a_mistake_is_named_and_stores_nothing(run, tmp_path, arguments, cause):
    status, output, errors = run(*arguments.split())
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert cause in errors
    assert not list(tmp_path.iterdir())


def test_enter_begins_a_rush(opened):
    assert opened("--mode", "rush").screen == "rush"
