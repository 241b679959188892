"""A coin machine takes a credit for a game that was played, and for nothing else."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from threading import Event

import pygame
import pytest

from game.club import Club
from game.config.values import KIOSK_MODES, Config
from game.kiosk.coin_box import CoinBox
from game.logic.round.round import COUNTDOWN_MS
from tests.journeys.test_visits import arrive, walk_off
from tests.support import duels
from tests.support.tour.kiosk import branded

KIOSK = Config(languages=("en",), pin="2468", credits_per_game=1)
SAMPLES = Path(__file__).parents[1] / "samples"
DAY_MS = 86_400_000


@pytest.fixture
def cabinet(start, tmp_path):
    """A game costs 2. A second call is the start after a power cut."""
    config = branded(KIOSK, tmp_path)

    def switch_on(coins=0):
        game = start(kiosk=config, drawing=False)
        arrive(game)
        for _ in range(coins):
            game.key("5")
        return game

    return switch_on


def begin(game, mode):
    game.use(mode, *(["main"] if mode == "experiment" else []))
    if mode == "duel":
        duels.touch(game, "seat0.main", "seat1.main", "seat1.main")
    assert game.screen in ("study", "duel", "rush")


def left(game):
    return game.policy.coin_box.credits


def stored(folder):
    with closing(Club(folder)) as club:
        box = CoinBox(club, 1)
        assert not club.notices
        return box.meter.coins, box.credits


def take(folder, coins, service=0):
    folder.mkdir(exist_ok=True)
    with closing(Club(folder)) as club:
        box = CoinBox(club, 1)
        for step in [box.insert] * coins + [box.give_service_credit] * service:
            step()


@pytest.mark.parametrize("mode", KIOSK_MODES)
def test_x_in_the_countdown_gives_the_price_back_once(cabinet, tmp_path, mode):
    game = cabinet(3)
    begin(game, mode)
    assert left(game) == 1
    game.use("close")
    assert (game.screen, left(game)) == ("duel_join" if mode == "duel" else "start", 3)
    assert stored(tmp_path) == (3, 3)


@pytest.mark.parametrize("mode", ["easy", "duel"])
def test_escape_in_the_countdown_does_too(cabinet, mode):
    game = cabinet(2)
    begin(game, mode)
    game.wait()
    game.key("escape")
    assert left(game) == 2


@pytest.mark.parametrize("mode", KIOSK_MODES)
def test_a_game_that_is_left_after_a_look_is_paid_for(cabinet, tmp_path, mode):
    game = cabinet(2)
    begin(game, mode)
    game.wait(COUNTDOWN_MS)
    game.use("close", "seat0.leave" if mode == "duel" else "confirm")
    assert game.screen not in ("study", "duel", "rush")
    assert (left(game), stored(tmp_path)) == (0, (2, 0))


@pytest.mark.parametrize("mode", KIOSK_MODES)
@pytest.mark.parametrize("played_ms", [0, COUNTDOWN_MS])
def test_a_power_cut_gives_the_price_back(cabinet, tmp_path, mode, played_ms):
    game = cabinet(2)
    begin(game, mode)
    game.wait(played_ms)
    assert (left(game), stored(tmp_path)) == (0, (2, 2))


def test_a_result_or_walking_off_spends_the_price_and_a_second_countdown_gives_none_back(cabinet, tmp_path):
    game = cabinet(6)
    begin(game, "easy")
    game.finish_round(2)
    assert stored(tmp_path) == (6, 4)
    game.use("main")
    game.to_recall()
    walk_off(game)
    assert stored(tmp_path) == (6, 2)
    arrive(game)
    begin(game, "climb")
    game.finish_round()
    game.use("main", "close", "confirm")
    assert stored(tmp_path) == (6, 0)


@pytest.mark.parametrize("mode", ["climb", "experiment", "duel"])
def test_a_cut_between_boards_gives_the_game_back_but_not_twice_running(cabinet, tmp_path, mode):
    for coins, kept in ((2, 2), (0, 0), (2, 2)):
        game = cabinet(coins)
        begin(game, mode)
        duels.play_board(game, 0, 1) if mode == "duel" else game.finish_round()
        assert stored(tmp_path)[1] == kept


def test_a_match_against_a_rival_has_one_price_and_a_deserted_one_ends(cabinet):
    game = cabinet(coins=3)
    game.use("duel")
    duels.touch(game, "seat0.main", "seat1.rival.chick", "seat0.main")
    duels.to_recall(game)
    assert left(game) == 1
    for _ in range(60):
        game.wait(5000)
    assert game.screen in ("attract", "start")
    assert not list(game.club.history())


def test_a_duel_waits_for_its_coins_and_begins_with_the_last(cabinet):
    game = cabinet()
    game.use("duel")
    duels.touch(game, "seat0.main", "seat1.main", "seat1.main")
    for _ in range(2):
        assert game.screen == "coins"
        game.key("5")
        game.wait()
    assert (game.screen, left(game), len(duels.match_of(game).entrants)) == ("duel", 0, 2)


def test_a_coin_counts_on_the_operators_screens_and_types_nothing(start, tmp_path):
    game, screens = start(kiosk=KIOSK, drawing=False), []

    def drop():
        game.key("5")
        screens.append(game.screen)

    game.key("f2")
    game.use(*"24")
    drop()
    game.key("[6]", text="6")
    game.use("8", "main")
    drop()
    game.use("tab.machine", "inputs")
    drop()
    assert "key:5" in game.texts
    game.use("close", "clean")
    drop()
    assert (screens, stored(tmp_path)) == (["pin", "operator", "input_test", "cleaning"], (4, 4))


def test_a_coin_counts_while_a_screen_waits_for_the_disk(start, tmp_path):
    game, disk = start(kiosk=KIOSK, drawing=False), Event()
    arrive(game)
    game.waits_for_disk = False
    game.club.worker.run(disk.wait)
    try:
        game.use("easy")
        assert game.app.stage.scene.waiting
        game.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_5))
    finally:
        disk.set()
    game.club.worker.wait()
    assert stored(tmp_path) == (1, 1)


def test_the_panel_shows_takings_by_day_and_a_service_credit_is_none_of_them(start, tmp_path):
    game = start(kiosk=KIOSK)
    for coins, days in ((7, 40), (11, 1), (2, 0)):
        for _ in range(coins):
            game.key("5")
        game.epoch_ms += days * DAY_MS
    game.key("f2")
    game.use(*"2468", "main", "tab.coins", "service")
    labels = ("Coins today", "Last 30 days", "In all", "Service credits")
    assert [game.texts[game.texts.index(label) + 1] for label in labels] == ["2", "13", "20", "1"]
    assert "Credits: 21 · a game costs 1" in game.texts
    assert sorted(game.policy.coin_box.meter.coins_by_day().values()) == [2, 7, 11]
    assert stored(tmp_path) == (20, 21)


def test_backups_carry_the_meter_and_count_no_coin_twice(tmp_path, run):
    first, twin, new = (tmp_path / name for name in ("first", "twin", "new"))
    take(first, 3, service=1)
    shutil.copytree(first, twin)
    run("backup", tmp_path / "early", "--data-dir", first)
    for folder, coins in ((first, 2), (twin, 4)):
        take(folder, coins)
        run("backup", folder.with_suffix(".jsonl"), "--data-dir", folder)
    assert "new coins: 5" in run("restore", tmp_path / "first.jsonl", "--data-dir", new)[1]
    assert stored(new) == (5, 0)
    for name in ("first.jsonl", "early", "twin.jsonl", "twin.jsonl"):
        assert run("restore", tmp_path / name, "--data-dir", new)[0] == 0
    assert stored(new) == (9, 0)


def test_a_backup_with_more_coins_is_not_written_over(tmp_path, run):
    with closing(Club(tmp_path)) as club:
        box = CoinBox(club, 1)
        box.insert()
        (older := tmp_path / "older").mkdir()
        shutil.copy(tmp_path / "history.sqlite3", older)
        for _ in range(2):
            run("backup", tmp_path / "nightly")
            box.insert()
    assert len(list(tmp_path.glob("nightly*"))) == 1
    run("backup", tmp_path / "nightly", "--data-dir", older)
    assert len(list(tmp_path.glob("nightly*"))) == 2


def test_the_meter_and_credits_of_1_1_carry_over_and_its_copies_count_once(tmp_path, run):
    for name in ("kiosk", "copy"):
        folder = shutil.copytree(SAMPLES / "history-5", tmp_path / name)
        with closing(sqlite3.connect(folder / "history.sqlite3")) as file, file:
            file.execute("INSERT INTO state VALUES ('kiosk coins', '812 3')")
        assert stored(folder) == (812, 3)
        run("backup", folder / "all", "--data-dir", folder)
        run("restore", folder / "all")
    assert stored(tmp_path) == (812, 0)


def test_the_samples_meter_opens_and_a_restore_mends_a_damaged_count(tmp_path, run):
    shutil.copytree(SAMPLES / "history-6", tmp_path, dirs_exist_ok=True)
    assert stored(tmp_path) == (43, 2)
    with closing(sqlite3.connect(tmp_path / "history.sqlite3")) as file, file:
        file.execute("UPDATE takings SET coins = 'x' WHERE day = ''")
    with closing(Club(tmp_path)) as club:
        assert CoinBox(club, 1).meter.coins == 3
        assert club.notices
    run("restore", SAMPLES / "backup-3.jsonl")
    assert stored(tmp_path) == (43, 2)
