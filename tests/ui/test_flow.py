import inspect
import subprocess
import sys

import pytest

from game.club.activities import ACTIVITIES
from game.ui import entrances
from game.ui.exits import Exit, Open, Step, to
from game.ui.flow import load
from game.ui.shell.pick import PickScene

ROWS = {name: row for name, row in vars(entrances).items() if isinstance(row, Open)}


def take(game, *ways):
    for way in ways:
        game.app.stage.scene.go(way)
        game.wait()
    return game.screen


@pytest.mark.parametrize("name", ROWS)
def test_an_entrance_leads_to_something_that_takes_the_context(name):
    assert next(iter(inspect.signature(load(ROWS[name])).parameters)).endswith("context")


def test_every_screen_that_an_entrance_replaces_exists():
    screens = {getattr(load(row), "screen", "") for row in ROWS.values()}
    assert {row.replaces for row in ROWS.values()} <= screens


def test_the_activities_name_entrances():
    names = {name for row in ACTIVITIES.values() for name in (row.part, row.set_up, row.start)} - {"", "play"}
    assert all(entrances.named(name) in ROWS.values() for name in names)


def test_a_feature_is_loaded_when_it_is_first_opened(tmp_path):
    script = """
import sys
from game.cli import main
from game.ui import entrances
from game.ui.app import App
def look(app):
    for way in (entrances.HELP, entrances.TRAIN):
        app.flow.follow(way)
        print("game.ui.scenes.train.train" in sys.modules)
    assert not [name for name in sys.modules if name.startswith(("game.ui.scenes.kiosk", "chardet"))]
    app.stop()
App.start_devices = look
main(["--size", "800x480", "--seed", "1", "--data-dir", sys.argv[1]])"""
    output = subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True)
    assert output.split()[-2:] == ["False", "True"]


def test_no_screen_is_on_the_trail_twice(game):
    assert take(game, entrances.SETTINGS, entrances.HELP, entrances.SETTINGS, Exit.BACK) == "menu"


def test_a_hub_leaves_all_but_the_first_screen_behind(game):
    assert take(game, entrances.TRAIN, entrances.DECKS, entrances.ARCADE, Exit.BACK) == "menu"


def test_an_entrance_takes_the_place_of_the_screen_that_it_replaces(game):
    assert take(game, entrances.SETTINGS, entrances.HELP, entrances.PLAYERS, Exit.BACK) == "menu"


def test_a_screen_needs_no_entrance(game):
    assert take(game, entrances.HELP, (Exit.BACK, to(PickScene, "Colour", ["Red"], 0, print))) == "pick"
    assert take(game, Exit.BACK) == "menu"


def test_a_step_runs_after_its_screen_has_opened_again(game):
    menu = game.app.stage.scene
    assert take(game, entrances.HELP, (Exit.BACK, Step(menu.ask_to_quit))) == "menu"
    assert game.view.modal
