"""A pupil's way through each kind of task, from Today and back."""

import pytest

from game.logic.coach.tasks import TaskKind
from game.logic.journey import progress
from game.logic.players.achievements import level_key
from tests.support.lines import import_lines, wanted
from tests.support.rounds import achieve
from tests.support.tactics import BACK_RANK, import_puzzle


@pytest.fixture
def group(game):
    made = game.club.groups.create("4A")
    game.club.groups.add(made.id, [game.profile.player.id])
    return made.id


def finish_and_find_today_clear(game):
    assert game.screen == "summary"
    assert "Task done!" in game.texts
    assert "again" not in game.view.controls
    game.use("main")
    assert game.screen == "train"
    assert "task.0" not in game.view.controls


def test_the_rail_shows_that_a_task_waits_for_one_who_has_never_played(game, group):
    game.use("part.scores")
    before = game.pixels().subsurface(game.view.controls["part.train"].area).copy()
    game.club.tasks.set(group, TaskKind.JOURNEY)
    game.use("part.arcade", "part.scores")
    after = game.pixels().subsurface(game.view.controls["part.train"].area).copy()
    assert before.get_buffer().raw != after.get_buffer().raw


def test_puzzles(game, group):
    import_puzzle(game.club.folder, *BACK_RANK)
    game.club.tasks.set(group, TaskKind.PUZZLES, game.club.positions.find("Puzzles"))
    game.use("part.train", "task.0")
    game.finish_round()
    game.use("main")
    finish_and_find_today_clear(game)


def test_lines_go_on_where_they_were_left(game, group):
    import_lines(game.club.folder, name="Lines")
    game.club.tasks.set(group, TaskKind.LINES, game.club.positions.find("Lines"), (1, 3))
    game.use("part.train")
    for done, moves in ((0, 1), (1, 2)):
        assert f"{done} of 3" in game.texts
        game.use("task.0", "skip")
        for _ in range(moves):
            move = wanted(game)
            game.wait()
            game.tap(move.from_square)
            game.tap(move.to_square)
        if not done:
            game.use("close")
    assert wanted(game) is None
    game.use("main")
    finish_and_find_today_clear(game)


def test_levels_go_on_past_a_prize(game, group):
    achieve(game.profile, level_key(9), 3)
    game.club.tasks.set(group, TaskKind.JOURNEY, part=(10, 11))
    game.use("part.train", "task.0")
    for ways_on in (2, 1):
        assert game.screen == "level_intro"
        for _ in range(3):
            game.use("main")
            game.finish_round()
        game.use("main", *["main"] * ways_on)
    assert not any("%" in text for text in game.texts)
    finish_and_find_today_clear(game)
    assert progress.current_level(game.club.training.achievements(game.profile.player.id)).number == 12


def test_a_task_that_was_taken_back_meanwhile_opens_nothing(game, group):
    task = game.club.tasks.set(group, TaskKind.JOURNEY)
    game.use("part.train")
    game.club.tasks.take_back(task.id)
    game.use("task.0")
    assert game.screen == "train"
    assert "task.0" not in game.view.controls
