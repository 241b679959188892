"""The coach's grid: first tries, pupil by task, and the pages behind it."""

import csv
import json

import pytest

from game.club.decks.importer import Import
from game.logic.coach.tasks import TaskKind
from game.logic.train.progress import analyse
from game.ui.scenes.players.group_faces import take_seat
from tests.club.test_tasks import play_lines
from tests.support.rounds import play, seat
from tests.support.tour.grid import do_task, mid_term

_PLAYED = ("Ada", "Bo", "Cleo", "Emma")


@pytest.fixture
def tasks(game):
    found = mid_term(game.club)
    game.use("part.together", "coach")
    return found


def row(game, name):
    """The texts on a pupil's line of the list, after her name."""
    _, top, _, height = next(label.area for label in game.view.labels if label.text == name)
    rows = game.view.controls["list"].area
    beside = (one for one in game.view.labels if abs(one.area[1] - top) < height and rows.contains(one.area))
    return [label.text for label in beside][1:]


def order(game):
    return [text for text in game.texts if text in _PLAYED]


def again(game):
    game.use("close", "coach")


def test_a_cell_is_a_score_a_count_or_a_dash_and_repeats_change_none(game, tasks):
    expected = [["92 %", "–", "1000", "Today"], ["1/4", "–", "1000", "Today"], ["–", "–", "1000", "–"]]
    assert [row(game, name) for name in ("Ada", "Cleo", "Dev")] == expected
    assert {"24 pupils", "3 done", "0 done"} <= set(game.texts)
    session = seat(game.club, "Ada")
    session.profile.change_settings(deck="Back rank")
    for _ in range(4):
        play(session, mode="deck")
    again(game)
    assert row(game, "Ada") == expected[0]


def test_a_task_sorts_the_grid_with_the_finished_first_and_the_order_outlasts_a_look_at_a_pupil(game, tasks):
    game.use(f"task.{tasks[0].id}", "sort")
    assert order(game) == ["Ada", "Bo", "Emma", "Cleo"]
    game.use(f"task.{tasks[0].id}", "sort")
    game.pick("Bo")
    game.use("close")
    assert order(game) == ["Cleo", "Emma", "Bo", "Ada"]


def test_a_name_opens_her_progress_and_nothing_is_played_as_her(game, tasks):
    coach = game.profile.player.id
    game.pick("Emma")
    assert (game.screen, "Emma" in game.texts) == ("progress", True)
    game.use("tab.rounds")
    game.pick("22 %")
    assert game.screen == "progress"
    game.use("close")
    game.pick("Dev")
    assert ("Nothing played yet." in game.texts, "main" in game.view.controls) == (True, False)
    assert game.profile.player.id == coach


def test_a_heading_opens_the_hardest_boards_and_who_is_missing_and_takes_the_task_back(game, tasks):
    game.use(f"task.{tasks[0].id}")
    assert [text for text in game.texts if text.startswith("#")] == ["#3", "#1", "#4"]
    assert {"Done: 3 of 24", "Dev"} <= set(game.texts)
    assert not order(game)
    game.use("boards.right")
    assert [text for text in game.texts if text.startswith("#")] == ["#2"]
    game.use("tab.squares")
    assert {"100", "0"} <= set(game.texts)
    game.use("sort", f"task.{tasks[0].id}", "take_back", "confirm")
    assert (game.screen, "Back rank" in game.texts, row(game, "Ada")[0]) == ("coach", False, "–")
    assert len(list(game.club.history())) == 13


def test_a_task_whose_deck_is_gone_keeps_its_results_and_says_so(game, tasks):
    game.club.positions.file_of("Back rank").unlink()
    again(game)
    assert row(game, "Ada")[0] == "92 %"
    game.use(f"task.{tasks[0].id}")
    assert any("The deck is gone" in text for text in game.texts)


@pytest.mark.parametrize(("device", "select", "back"), [("key", "space", "escape"), ("pad", "a", "b")])
def test_keys_and_a_stick_open_a_pupil_and_a_task(game, tasks, device, select, back):
    def press(*names):
        for name in names:
            game.wait()
            getattr(game, device)(name)

    game.app.stage.show_focus = True
    press("down", select)
    assert (game.screen, "Bo" in game.texts) == ("progress", True)
    press(back, "up", "up", select)
    assert game.screen == "task_page"


@pytest.mark.parametrize("size", [(1280, 800), (480, 800)])
def test_a_term_of_tasks_opens_on_the_newest_and_pages_to_every_one(game, tasks, size):
    tasks += [game.club.tasks.set(tasks[0].group, TaskKind.JOURNEY, part=(at, at)) for at in range(1, 13)]
    game.resize(size)
    again(game)
    assert f"task.{tasks[-1].id}" in game.view.controls
    seen = set(game.view.controls)
    while game.view.controls["columns.left"].command:
        game.use("columns.left")
        seen |= set(game.view.controls)
    assert {f"task.{task.id}" for task in tasks} <= seen
    game.pad("left shoulder")
    assert "sort.last_played" in game.view.controls


def test_the_tabs_follow_groups_that_come_and_go(game, tasks):
    game.use("group.1")
    assert ("Emma" in game.texts, "Back rank" in game.texts) == (True, False)
    game.use("group.new")
    game.type("5C")
    game.use("main", "close")
    assert {"5C", "Add names"} <= set(game.texts)
    for name in ("5C", "4A"):
        game.club.groups.archive(game.club.groups.find(name).id)
    game.use("pupils", "close")
    assert ("4A" in game.texts, "Pupil 1" in game.texts) == (False, True)
    game.use("group.1")
    assert ("25 players" in game.texts, "Ada" in game.texts) == (True, False)


def test_the_saved_grid_has_each_task_and_no_formula(game, tasks, tmp_path):
    club, group = game.club, game.club.groups.find("4A")
    Import(club.folder, "k7/8/8/8/8/8/8/K7", "=1+1").advance(60)
    club.groups.enrol(group, ["@Eve"])
    task = club.tasks.set(group.id, TaskKind.DECK, club.positions.find("=1+1"))
    do_task(club, "@Eve", task, 1)
    again(game)
    game.use("save")
    game.pick("Home")
    game.use("main")
    [saved] = tmp_path.glob("class-*.csv")
    heading, *rows = csv.reader(saved.read_text("utf-8-sig").splitlines())
    assert heading[:3] + heading[5:7] == [
        *("name", "1. Back rank (%)", "1. Back rank (/4)"),
        *("3. =1+1 (%)", "3. =1+1 (/1)"),
    ]
    cells = {name: figures[:2] + figures[4:6] for name, *figures in rows}
    assert (len(cells), cells["Cleo"], cells["'@Eve"]) == (25, ["67", "1", "", "0"], ["", "0", "50", "1"])


def test_lines_count_as_play_and_repeats_do_not_raise_the_first_try(game, tasks, run):
    club = game.club
    play_lines(club, tasks[1], "Dev")
    moves = len(tasks[1].steps)
    Import(club.folder, "k7/8/8/8/8/8/8/K7", "Kings").advance(60)
    session = seat(club, "Fay")
    session.profile.change_settings(deck="Kings")
    for misses in (1, *[0] * 9):
        play(session, misses, mode="deck")
    session = seat(club, "Gus")
    play(session, 3, mode="classic")
    session.retry()
    play(session)
    game.use("group.2")
    assert row(game, "Dev")[:2] == ["0", str(moves)]
    assert "Today" in row(game, "Dev")
    assert row(game, "Fay")[:4] == ["10", "0", "50 %", "2 pieces"]
    rows = {one["name"]: one for one in json.loads(run("players", "--format", "json")[1])}
    assert (rows["Dev"]["moves"], rows["Dev"]["last_played"]) == (moves, rows["Ada"]["last_played"])
    keys = ("accuracy", "first_try", "pieces")
    assert [[rows[name][key] for key in keys] for name in ("Fay", "Gus")] == [[95, 50, 2], [75, 50, 6]]


def test_a_pupils_progress_does_not_speak_to_the_coach(game, tasks, monkeypatch):
    monkeypatch.setattr(
        "game.club.train.progress.analyse", lambda tries: analyse(tries)._replace(weakness="rook")
    )
    game.pick("Emma")
    assert {"The player is told: “You miss rooks most.”", "Nothing to show yet."} <= set(game.texts)


def test_a_pupil_opens_on_today_while_a_task_waits(game, tasks):
    take_seat(game.app.stage.scene, game.club.players.find("Dev"))
    game.wait()
    assert game.screen == "train"
