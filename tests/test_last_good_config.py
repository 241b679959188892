import os

import pytest

from game.club import Club
from game.config.bindings import Action
from game.config.file import example, parse_config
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
        ("\n", "empty"),
        ("# Chess Memory kiosk\n", "empty"),
        ("\0" * 50, "TOML"),
    ],
)
def test_a_bad_file_runs_on_the_last_good_one_and_is_logged(load, tmp_path, text, cause):
    load('title = "Older"')
    assert load(GOOD) == (IN_USE, None)
    for _ in range(2):
        config, fault = load(text)
        assert (config, fault.key) == (IN_USE, "operator.config_fault")
    assert cause in (tmp_path / "data" / "errors.log").read_text()
    # Windows has no such modes: there, the user's data folder is private as a whole.
    assert os.name != "posix" or (tmp_path / "data" / COPY_NAME).stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("copy", [None, b"\0\0\0 damaged"])
def test_without_a_good_one_the_defaults_run_and_the_pin_still_opens_the_panel(load, tmp_path, copy):
    if copy:
        load(GOOD)
        (tmp_path / "data" / COPY_NAME).write_bytes(copy)
    config, fault = load('title = "open\npin = "975318" # new\n')
    assert (config, fault.key) == (Config(pin="975318"), "operator.config_fault")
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


@pytest.mark.parametrize("line", ["", 'pin = "2468"'])
def test_visitors_see_nothing_of_a_bad_file(load, start, line):
    config, fault = load(f'blocked_words = ["rude" "ruder"]\nlogo = "gone.png"\n{line}')
    game = start(kiosk=config)
    game.policy.config_fault = fault
    for key in ("space", "f2"):
        game.key(key)
        assert not any(word in text for text in game.texts for word in ("config", "rude", "gone"))


COINS = """title = "Museet"
credits_per_game = 12
pin = 246813
blocked_words = [
  "rude",  # and worse
  "blåbær",
]
welcome = { en = "Hi 🙂", nb = "Hei" }
volume = 30
[hours]
mon = "closed"
daily = "10:00-17:00"
[bindings]
main = "key:m"
undo = "key:u"
"""
WHOLE = parse_config(COINS.encode())


@pytest.mark.parametrize(
    "slip",
    [
        "idle_seconds = 5",
        "idle_secnds = 50",
        "idle_seconds 50",
        "idle_seconds =",
        'deck = "open',
        'deck = """open',
        'allowed_names = ["open",',
        "a stray remark",
        "[kiosk]",
        "[hours",
        'pin = ""',
        "x = " + "[" * 5000,
        "#" * 30_000,
    ],
    ids=lambda slip: slip[:20],
)
@pytest.mark.parametrize("before", ["title", "pin", "blocked_words", "welcome", "[hours]"])
def test_one_bad_line_costs_no_other_key_even_at_the_first_start(load, slip, before):
    config, fault = load(COINS.replace(before, f"{slip}\n{before}"))
    assert (config, bool(fault)) == (WHOLE, True)
    assert load(None)[0] == WHOLE


@pytest.mark.parametrize(
    ("sound", "wrong"),
    [
        ("= 12", '= "12"'),
        ("credits_per_game", "price"),
        ('"rude",', '"rude"'),
        ('"closed"', "closed"),
        ('"closed"', '"shut"'),
        ('"key:u"', '"key:uu"'),
        ('"key:u"', "key:u"),
        ('"key:u"', '"key:m"'),
        ('"Hei"', "3"),
        ("[bindings]", "[bindngs]"),
    ],
)
def test_a_bad_key_keeps_its_last_value_while_its_neighbour_changes(load, sound, wrong):
    load(COINS)
    text = COINS.replace(sound, wrong).replace("Museet", "New")
    assert load(text)[0] == load(text)[0] == WHOLE._replace(title="New")


def test_a_bad_binding_costs_no_other(load):
    assert load(COINS + 'erase = "key:nothing"')[0] == WHOLE


@pytest.mark.parametrize("key", ["credits_per_game", "pin", "blocked_words"])
def test_a_misspelt_price_pin_or_word_list_counts_where_there_is_no_other(load, key):
    assert load(COINS.replace(key, key[:-1]))[0] == WHOLE


def test_a_price_in_quotes_does_not_make_a_new_machine_free(load):
    assert load(COINS.replace("= 12", '= "12"'))[0] == WHOLE


def test_a_price_added_at_the_end_of_the_example_counts(load):
    load(example())
    config, fault = load(example() + "credits_per_game = 2\n")
    assert (config.credits_per_game, "belongs above" in repr(fault)) == (2, True)


def test_a_file_cut_anywhere_keeps_the_pin_the_price_and_the_words(load):
    for length in range(len(COINS)):
        load(COINS)
        for _ in range(2):
            config, _ = load(COINS[:length])
            assert (config.pin, config.credits_per_game) == ("246813", 12), length
            assert config.blocked_words == ("rude", "blåbær"), length


def test_only_a_line_that_says_so_ends_the_pin_and_the_price(load):
    load(COINS)
    config, fault = load('title = "New"\n')
    assert (config, 'write pin = ""' in repr(fault)) == (WHOLE._replace(title="New"), True)
    assert load('pin = ""\ncredits_per_game = 0\nblocked_words = []\n') == (Config(), None)
    assert load("volume = 10\n") == (Config(volume=10), None)


def test_a_deleted_last_line_is_an_edit(load):
    load(COINS)
    config, fault = load(COINS.removesuffix('undo = "key:u"\n'))
    assert ("key:u" in config.bindings[Action.UNDO], fault) == (False, None)


@pytest.mark.parametrize(
    ("lines", "coin", "cause"),
    [
        ('[bindings]\nmain = "key:5"', "5", "key:5 is both a coin key and bound to main"),
        ('[bindings]\nselect = "key:6"', "6", "key:6 is both a coin key and bound to select"),
        ('coin_keys = ["key:5", "key:z"]', "z", "key:z is both a coin key and bound to previous_piece"),
        ('coin_keys = ["key:5", "key:q"]', "q", "a player's key in a duel"),
        ('coin_keys = ["key:5", "key:3"]', "3", "a player's key in a duel"),
    ],
)
def test_a_coin_key_with_another_job_fails_the_check_and_still_pays(
    load, run, start, tmp_path, lines, coin, cause
):
    assert load(lines)[1] is None
    config, _ = load(f"credits_per_game = 1\n{lines}")
    status, _, errors = run("config", "--check", tmp_path / "kiosk.toml")
    assert (status, cause in errors, bool(config.bindings[Action.SELECT])) == (2, True, True)
    game = start(kiosk=config)
    game.key(coin)
    assert game.policy.coin_box.credits == 1


def test_the_check_names_what_a_binding_takes_from_the_defaults(load, run, tmp_path):
    load(COINS + 'back = ["key:f11", "key:a", "key:3"]')
    status, out, _ = run("config", "--check", tmp_path / "kiosk.toml")
    assert (status, out.splitlines()[1:]) == (
        0,
        [
            "note: back takes key:f11 from fullscreen, which has nothing",
            "note: back takes key:a from a duel's player 2",
            "note: in a duel key:3 is still a player's Done, and not back",
        ],
    )


def test_the_operator_is_told_when_a_joined_kiosks_config_has_lost_its_database(load, start, tmp_path):
    Club(tmp_path, shared=True).leaderboards.post()
    load('pin = "2468"\ndatabase = "postgresql://localhost/chess"\n')
    game = start(kiosk=load('pin = "2468"\n')[0])
    game.key("space")
    assert "shares nothing" not in " ".join(game.texts)
    game.key("f2")
    game.use(*"2468", "main")
    assert "shares nothing: the config has no database" in " ".join(game.texts)
