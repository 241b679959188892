"""A kiosk counts its visits."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from game.club import Club
from game.club.kiosk import visits
from game.config.values import Config
from game.logic.kiosk.visits import Visit, tally
from game.storage.kiosk import visits as stored
from tests.support import duels

KIOSK = Config(languages=("en", "nb"), pin="2468")
SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = {
    **{"started_at": "2026-05-28T22:26:40+02:00", "day": "2026-05-28", "hour": 22, "seconds": 95},
    **{"language": "nb", "mode": "medium", "completed": True, "id": "19e70448be80a1b2c3d4e5f"},
}


def arrive(game):
    game.key("f4")
    if game.screen == "attract":
        game.app.stage.scene.wake()
    game.wait()


def counted(game):
    return list(stored.oldest_first(game.club.database))


def walk_off(game):
    for _ in range(3):
        game.wait(81_000)


def test_a_visit_lasts_from_the_first_touch_to_the_last(start):
    game = start(kiosk=KIOSK)
    game.wait(500_000)
    arrive(game)
    began = game.now
    game.profile.change_settings(language="nb")
    game.use("easy")
    game.finish_round()
    lasted = (game.now - began) // 1000
    walk_off(game)
    (visit,) = counted(game)
    assert (visit.language, visit.mode, visit.completed) == ("nb", "easy", True)
    assert 10 <= lasted <= visit.seconds <= lasted + 1


@pytest.mark.parametrize(("mode", "rounds"), [("", 0), ("easy", 0), ("climb", 1)])
def test_a_game_that_is_left_is_not_completed(start, mode, rounds):
    game = start(kiosk=KIOSK)
    arrive(game)
    if mode:
        game.use(mode)
    for _ in range(rounds):
        game.finish_round()
    walk_off(game)
    assert [(visit.mode, visit.completed) for visit in counted(game)] == [(mode, False)]


def test_one_who_only_looks_is_not_credited_with_the_last_visitors_game(start):
    game = start(kiosk=KIOSK, drawing=False)
    arrive(game)
    game.use("easy")
    game.finish_round()
    walk_off(game)
    arrive(game)
    walk_off(game)
    assert [(visit.mode, visit.completed) for visit in counted(game)] == [("easy", True), ("", False)]


def test_the_operator_is_no_visitor_and_a_stop_keeps_the_visit(start):
    game = start(kiosk=KIOSK)
    game.key("f2")
    game.use(*"2468", "main", "main")
    assert (game.screen, counted(game)) == ("attract", [])
    arrive(game)
    game.app.shut_down(game.now)
    assert len(counted(game)) == 1


def test_the_oldest_visits_go(start, monkeypatch):
    monkeypatch.setattr(visits, "KEPT_VISITS", 2)
    game, seen = start(kiosk=KIOSK), []
    for _ in range(3):
        arrive(game)
        walk_off(game)
        seen.append(counted(game)[-1])
    assert counted(game) == seen[1:]


def test_a_tally_keeps_each_visit_in_its_own_time_zone():
    midnight = 1_780_012_800_000
    sums = tally(
        [
            Visit("a", midnight, 120, 59, "nb", "easy", True),
            Visit("b", midnight, -60, 60, "en", "", False),
            Visit("c", midnight, 0, 4000, "nb", "easy", True),
        ]
    )
    assert sums[:3] == (3, 2, 60)
    assert sums.by_day == {date(2026, 5, 29): 2, date(2026, 5, 28): 1}
    assert (sums.by_hour, sums.by_span) == ({2: 1, 23: 1, 0: 1}, {0: 1, 1: 1, 10: 1})
    assert (sums.by_language, sums.by_mode) == ({"nb": 2, "en": 1}, {"easy": 2, "": 1})


def test_visits_are_printed_backed_up_and_merged_once(tmp_path, run):
    shutil.copytree(SAMPLES / "history-5", tmp_path, dirs_exist_ok=True)
    assert json.loads(run("visits", "--format", "json")[1]) == [SAMPLE]
    run("restore", SAMPLES / "backup-2.jsonl")
    run("backup", tmp_path / "all")
    other = ("--data-dir", tmp_path / "other")
    run("restore", tmp_path / "all", *other)
    lines = [",".join(SAMPLE), ",".join(map(str, SAMPLE.values()))]
    assert run("visits", "--format", "csv", *other)[1].splitlines() == lines


def test_a_damaged_visit_is_left_out_and_told_of(tmp_path):
    shutil.copytree(SAMPLES / "history-5", tmp_path, dirs_exist_ok=True)
    with closing(sqlite3.connect(tmp_path / "history.sqlite3")) as file, file:
        file.execute("UPDATE visits SET utc_offset = 1440")
    with closing(Club(tmp_path)) as club:
        assert len(visits.as_csv(club).splitlines()) == 1
        assert club.notices


def test_a_duel_and_an_experiment_count_under_their_names(start):
    game = start(kiosk=KIOSK)
    arrive(game)
    game.use("experiment", "main")
    for _ in range(2):
        game.finish_round()
        game.use("main")
    walk_off(game)
    arrive(game)
    game.use("duel")
    game.drawing = False
    duels.touch(game, "seat0.main", "seat1.main", "seat1.main")
    while game.screen == "duel":
        duels.play_board(game, 0, 1)
        duels.move_on(game)
        game.wait()
    walk_off(game)
    assert [(visit.mode, visit.completed) for visit in counted(game)] == [
        ("experiment", True),
        ("duel", True),
    ]


def test_each_person_who_signs_in_turn_is_a_visit(start):
    game = start(kiosk=KIOSK, drawing=False)
    arrive(game)
    began = game.now
    turns = (("ANN", "easy"), ("BOB", "medium"), ("CAT", "easy"), ("DAN", "easy"), ("EVE", "medium"))
    for name, mode in (*turns, ("ANN", "easy")):
        game.use(mode)
        game.finish_round()
        game.profile.set_name(name)
        game.use("close")
    lasted = (game.now - began) // 1000
    walk_off(game)
    found = counted(game)
    assert [(visit.mode, visit.completed) for visit in found] == [(mode, True) for _, mode in turns]
    assert min(visit.seconds for visit in found) >= 10
    assert lasted - 10 <= sum(visit.seconds for visit in found) <= lasted + 1
