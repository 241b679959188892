import os

import pytest

from game.config.last_good import COPY_NAME, load_or_fall_back
from game.config.values import Config

GOOD = 'title = "Museet"\nrotation = 90\npin = "2468"\n'
IN_USE = Config(title="Museet", rotation=90, pin="2468")


@pytest.fixture
def load(tmp_path):
    """Starts on a config of this text, or on a missing file."""

    def load_text(text):
        (path := tmp_path / "kiosk.toml").unlink(missing_ok=True)
        if text is not None:
            path.write_text(text)
        return load_or_fall_back(path, tmp_path / "data")

    return load_text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("volme = 3", "volume"),
        ('title = "open', "TOML"),
        ('pin = "12"', "digits"),
        (None, "No such file"),
        ("", "empty"),
    ],
)
def test_a_bad_file_runs_on_the_last_good_one_and_is_logged(load, tmp_path, text, cause):
    load('title = "Older"')
    assert load(GOOD) == (IN_USE, None)
    for _ in range(2):
        config, fault = load(text)
        assert (config, fault.key) == (IN_USE, "operator.config_last_good")
    assert cause in (tmp_path / "data" / "errors.log").read_text()
    # Windows has no such modes: there, the user's data folder is private as a whole.
    assert os.name != "posix" or (tmp_path / "data" / COPY_NAME).stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("copy", [None, b"\0\0\0 damaged"])
def test_without_a_good_one_the_defaults_run_and_the_pin_still_opens_the_panel(load, tmp_path, copy):
    if copy:
        load(GOOD)
        (tmp_path / "data" / COPY_NAME).write_bytes(copy)
    config, fault = load('title = "open\npin = "975318" # new\n')
    assert (config, fault.key) == (Config(pin="975318"), "operator.config_defaults")
    assert "975318" not in (tmp_path / "data" / "errors.log").read_text()


def test_a_file_that_was_always_empty_is_sound(load):
    assert load("") == load("") == (Config(), None)


def test_a_new_pin_beside_a_typo_counts(load):
    load(GOOD)
    assert load(f'{GOOD}pin = "1357"')[0] == IN_USE._replace(pin="1357")


def test_a_data_folder_that_cannot_be_written_stops_nothing(load, tmp_path):
    (tmp_path / "data").write_text("a file")
    assert load(GOOD) == (IN_USE, None)
    assert load("volme = 3")[0] == Config()


def test_only_a_kiosk_starts_on_a_bad_file_and_its_operator_is_told(run, tmp_path, monkeypatch, start):
    apps = []
    monkeypatch.setattr("game.ui.engine.loop.run", apps.append)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr("gc.disable", lambda: None)
    (path := tmp_path / "kiosk.toml").write_text('volme = 3\npin = "2468"')
    assert run("--config", path)[0] == run("config", "--check", path)[0] == 2
    assert run("--kiosk", "--config", path)[0] == 0
    policy = apps[0].context.policy
    game = start(kiosk=policy.config)
    game.policy.config_fault = policy.config_fault
    game.key("f2")
    game.use(*"2468", "main")
    assert "did you mean volume?" in " ".join(game.texts)
    game.use("main", "tab.names", "scores", "close")
    assert (game.screen, game.view.modal) == ("operator", False)


@pytest.mark.parametrize(("line", "public"), [("", True), ('pin = "2468"', False)])
def test_only_without_a_pin_does_the_start_screen_tell_of_a_bad_file(load, start, line, public):
    config, fault = load(f"volme = 3\n{line}")
    game = start(kiosk=config)
    game.policy.config_fault = fault
    game.key("space")
    assert (game.screen, "The config file is not in use" in game.texts) == ("start", public)
    game.key("f2")
    assert ("did you mean volume?" in " ".join(game.texts)) == public
