"""The operator's panel, the opening hours and the sound card."""

import csv
import sys
from datetime import datetime

import chess
import pygame
import pytest

from game import __version__
from game.club.folders import Item, ItemKind
from game.config.file import parse_config
from game.config.values import Config, ConfigError
from game.kiosk import system
from game.logic.kiosk.hours import is_open
from game.ui.engine.audio import RETRY_MS
from tests.journeys.test_visits import arrive, counted
from tests.support.tour.operator import await_notice, fill_visits
from tests.support.tour.samples import fill_leaderboards

KIOSK = Config(languages=("en",), pin="2468")
WEEK = b"""[hours]
mon = "closed"
tue-fri = "10:00-17:00"
sat = "10:00-13:00, 20:00-02:00"
Sunday = "22:00-01:30"
"""


@pytest.fixture
def operator(tmp_path, start):
    fill_leaderboards(tmp_path)
    game = start(kiosk=KIOSK)
    fill_visits(game.club, 40)
    game.key("f2")
    game.use(*"2468", "main")
    return game


def programs(game):
    """Once all that were asked for have run."""
    game.policy.system.light_screen(True).result()
    game.programs.pop()
    return [" ".join(command) for command in game.programs]


def test_the_panel_shows_the_version_and_the_visits_but_no_link(operator):
    assert {f"Version {__version__}", "40"} <= set(operator.texts)
    operator.use("tab.machine")
    assert "Shared database" not in operator.texts


def test_the_panel_counts_the_coins(start):
    game = start(kiosk=KIOSK._replace(credits_per_game=1))
    for _ in range(13):
        game.policy.coin_box.insert()
    game.frame()
    game.key("f2")
    game.use(*"2468", "main", "tab.machine")
    assert game.texts[game.texts.index("Coins taken") + 1] == "13"


def test_a_name_is_removed_after_a_question_and_a_second_tap_takes_no_other(operator):
    def names():
        return {entry.name for entry in operator.club.leaderboards.read().everything()}

    before = names()
    operator.use("tab.names")
    operator.pick("Cassandra")
    assert names() == before
    operator.use("confirm")
    operator.pick("Cassandra")
    assert not operator.app.stage.scene.dialog
    assert names() ^ before == {"Cassandra"}
    assert operator.texts.count("Removed") == 1


def test_the_visits_go_to_the_first_stick_that_takes_them(operator, tmp_path):
    gone, stick = tmp_path / "gone", tmp_path / "stick"
    stick.mkdir()
    for drives, told in (
        ([], "No USB"),
        ([gone], "cannot be written"),
        ([gone, stick], "Saved"),
        ([stick], "Saved"),
    ):
        operator.app.context.places = lambda drives=drives: [
            Item("", path, ItemKind.DRIVE) for path in drives
        ]
        operator.use("save")
        await_notice(operator)
        assert told in " ".join(operator.texts)
        operator.use("main")
    files = list(stick.iterdir())
    assert [len(list(csv.DictReader(file.read_text("utf-8-sig").splitlines()))) for file in files] == [40, 40]


def test_nothing_answers_while_the_glass_is_cleaned(operator):
    operator.use("tab.machine", "clean")
    for _ in range(29):
        operator.wait(950)
        operator.tap(chess.E4)
        operator.key("escape")
        operator.pad("a")
    assert operator.screen == "cleaning"
    operator.wait(1100)
    assert (operator.screen, len(counted(operator))) == ("attract", 40)


@pytest.mark.parametrize("change", ["reboot", "poweroff"])
def test_power_is_changed_after_a_question_and_after_saving(operator, start, change):
    operator.use("tab.machine", "volume.less", change, "main")
    assert programs(operator) == []
    operator.use(change, "confirm")
    assert programs(operator) == [f"systemctl {change}"]
    assert start(kiosk=KIOSK).profile.settings.volume == 6


def test_a_refusal_is_told_and_the_panel_goes_on(operator):
    refuse = [sys.executable, "-c", "raise SystemExit('Access denied')"]
    operator.policy.system = system.System(lambda command: system.run_program(refuse))
    operator.use("tab.machine", "reboot", "confirm")
    await_notice(operator)
    assert {"The machine did not restart", "Access denied"} <= set(operator.texts)
    operator.use("main", "clean")
    assert operator.screen == "cleaning"


def test_a_program_that_is_missing_or_silent_is_named(tmp_path, monkeypatch):
    assert system.run_program([str(tmp_path / "none")]).key == "system.missing"
    monkeypatch.setattr(system, "WAIT_SECONDS", 0.01)
    assert system.run_program([sys.executable, "-c", "import time; time.sleep(9)"]).key == "system.silent"


@pytest.mark.parametrize(
    ("day", "time", "opened"),
    [
        *((1, "01:29", True), (1, "01:30", False), (1, "12:00", False), (2, "00:30", False)),
        *((2, "09:59", False), (2, "10:00", True), (5, "16:59", True), (5, "17:00", False)),
        *((6, "15:00", False), (6, "23:59", True), (7, "01:59", True), (7, "02:00", False)),
    ],
)
def test_opening_hours(day, time, opened):
    moment = datetime.fromisoformat(f"2026-06-0{day} {time}")  # 1 June is a Monday.
    assert is_open(parse_config(WEEK).hours, moment) is opened
    assert all(
        is_open(parse_config(text).hours, moment) for text in (b"", b"[hours]", b'hours = "00:00-24:00"')
    )


def test_daily_stands_for_the_days_not_named():
    hours = parse_config('[hours]\nsat-mon = "Closed"\ndaily = "9.00 – 17.00"'.encode()).hours
    assert hours == ((), *[((540, 1020),)] * 4, (), ())


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('mon-sat = "10:00-17:00"', "sunday: no hours"),
        ('daily = "9:00-5:00"', "17 for the afternoon"),
        ('daily = "9-5"', "24-hour clock"),
        ('daily = "20:00-26:00"', "past midnight"),
        ('daily = "10:00-10:00"', "no length"),
        ("daily = 10:00-17:00", "in quotes"),
        ("daily = false", "in quotes"),
        ('mon-sun = "closed"\ntue = "closed"', "tuesday is given twice"),
        ("volume = 5", "above the"),
    ],
)
def test_a_mistake_in_the_hours_is_named(line, cause):
    with pytest.raises(ConfigError, match=cause):
        parse_config(f"[hours]\n{line}".encode())


def set_clock(game, day_and_time):
    game.epoch_ms = round(datetime.fromisoformat(f"2026-06-{day_and_time}").timestamp() * 1000) - game.now


def test_a_visit_outlasts_closing_time_and_then_the_screen_sleeps_until_a_touch_or_the_morning(start):
    game = start(kiosk=KIOSK._replace(hours=parse_config(WEEK).hours))
    set_clock(game, "02 16:58")
    game.wait(115_000)
    arrive(game)
    game.use("easy")
    game.finish_round()
    assert (game.policy.is_open, game.screen, programs(game)) == (False, "result", [])
    for pause in (81_000, 16, 16):
        game.wait(pause)
    game.wait()
    assert (game.screen, programs(game)[-1][-9:]) == ("sleep", "force off")
    assert not any(pygame.image.tobytes(game.pixels(), "RGB"))
    game.tap(chess.E4)
    game.wait(59_000)
    assert (game.screen, "force on" in programs(game)[-1]) == ("attract", True)
    game.wait(2000)
    game.wait()
    assert game.screen == "sleep"
    set_clock(game, "03 10:00")
    game.wait()
    assert (game.screen, len(counted(game))) == ("attract", 1)


def test_without_standby_a_sleeping_screen_is_only_black(start):
    game = start(kiosk=parse_config(b'screen_standby = false\nhours = "closed"'))
    game.wait(61_000)
    game.wait()
    assert (game.screen, programs(game)) == ("sleep", [])


def test_sound_comes_with_a_late_card_and_returns_with_a_lost_one(game, monkeypatch, tmp_path):
    card, audio = tmp_path / "card", game.app.context.audio
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(card / "out"))

    def sounds_after_a_while():
        for pause in (16, RETRY_MS, *[16] * 40):
            game.wait(pause)
            if audio.search:
                audio.search.result()
        audio.play("fanfare")
        return bool(pygame.mixer.get_init() and pygame.mixer.get_busy())

    game.app.start_devices()
    for turn in range(2):
        assert not sounds_after_a_while()
        card.mkdir()
        assert sounds_after_a_while()
        card.rename(tmp_path / f"unplugged-{turn}")
        game.frame(pygame.Event(pygame.AUDIODEVICEREMOVED, which=0, iscapture=0))
    audio.search.result()
