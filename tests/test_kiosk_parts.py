import re

import pytest

from game.config.file import example, parse_config
from game.config.values import Config
from game.logic.leaderboard.boards import Entry, Leaderboards, ranked
from game.logic.pin import PinLock
from tests.support.tour.samples import fill_leaderboards

CLEAN = 'title = "Sjakk på museet"\npin = "0042"\n'


def test_the_example_is_valid_and_shows_every_key_with_its_default(run, tmp_path):
    (tmp_path / "kiosk.toml").write_text(run("config", "--example")[1])
    assert run("config", "--check", tmp_path / "kiosk.toml")[0] == 0
    with_bindings = re.sub(r"(?m)^# (\w+ = \[)", r"\1", example())
    assert parse_config(with_bindings.encode())._replace(title="", languages=()) == Config()
    assert all(re.search(rf"(?m)^\[?{key}\b", with_bindings) for key in Config._fields)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_from_notepad(encoding):
    assert parse_config(CLEAN.replace("\n", "\r\n\r\n").encode(encoding)) == Config(
        "Sjakk på museet", pin="0042"
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("idle_secnds = 5", "idle_secnds: unknown key; did you mean idle_seconds?"),
        ('modes = ["clim"]', "did you mean climb?"),
        ('volume = "50"', "volume: expected a whole number"),
        ("idle = 5", "did you mean idle_seconds?"),
        ("[kiosk]", "unknown section"),
        ("pin = 0123", "in quotes"),
        ("initials_only = True", "lower case"),
        ("[bindings]\nselect = []", "select is left without"),
        ("rotation = 45", "0, 90, 180 or 270"),
        ('languages = ["xx"]', "choose from"),
        ('pin = "12"', "4 to 12 digits"),
        ("title = “Sjakk”", "straight quotes"),
        ('[bindings]\npin = "1234"', "pin belongs above"),
        ('[bindings]\nselct = "pad:a"', "did you mean select?"),
        ('[bindings]\nselect = "key:spce"', "did you mean key:space?"),
        ('[bindings]\nup = "key:w"\ndown = "key:w"', "both up and down"),
        ("x = " + "[" * 5000, "nested"),
        ("#" * 300_000, "at most"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named(run, tmp_path, text, cause):
    (tmp_path / "kiosk.toml").write_text(text, encoding="utf-8")
    status, _, err = run("config", "--check", tmp_path / "kiosk.toml")
    assert (status, err.count("\n")) == (2, 1)
    assert cause in err


def test_the_wait_after_wrong_pins_doubles():
    lock, now, waits = PinLock("2468".__eq__), 0, []
    for _ in range(12):
        assert not lock.opens("1111", now)
        waits.append(lock.wait_ms(now) // 1000)
        now += lock.wait_ms(now)
    assert waits == [0, 0, 5, 10, 20, 40, 80, 160, 320, 640, 900, 900]
    assert not lock.opens("2468", now - 1)
    assert lock.opens("2468", now)
    assert not PinLock("".__eq__).opens("", 0)


def test_climb_order_and_todays_board():
    scores = [(7, 20, 9000), (6, 30, 5000), (6, 30, 6000), (6, 29, 1000)]
    runs = [Entry(str(ms), "climb", "A", size, correct, 0, ms, 0, ms) for size, correct, ms in scores]
    assert ranked(reversed(runs)) == tuple(runs)
    boards = Leaderboards().with_entries(runs, "5000", str)
    assert (boards.entries("climb", "5000"), boards.entries("climb", "6000")) == ((runs[1],), ())


def test_the_command_line_removes_and_resets(run, tmp_path):
    fill_leaderboards(tmp_path)
    assert run("leaderboard", "--board", "hard", "--remove", 1)[1] == "entries removed: 1\n"
    assert run("leaderboard", "--board", "hard", "--reset")[1] == "entries removed: 29\n"
    assert run("leaderboard", "--remove-name", "wang")[0] == 0
    left = run("leaderboard", "--format", "json")[1]
    assert ('"Wang"' in left, '"Wang 2"' in left) == (False, True)
    assert run("leaderboard", "--reset")[0] == run("leaderboard", "--board", "hard", "--remove", 1)[0] == 2
