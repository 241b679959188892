"""Memory tests as they are stored: their trials, reports, a group's test, and those of release 1.1."""

import json
from contextlib import closing

import pytest

from game.club import Club
from game.club.experiment.reports import group_report, own_reports, save_trials
from game.club.kiosk import visitors
from game.logic.coach.tasks import TaskKind
from game.logic.round.challenge import Skill
from game.logic.round.history import VISITOR
from game.logic.round.round import COUNTDOWN_MS
from tests.support.experiment import begin_test, recall_boards
from tests.support.rounds import seat

TRIAL = ("run", "trial", "condition", "skill")


def trials(run):
    rows = json.loads(run("history", "--format", "json")[1])
    return [tuple(row[key] for key in TRIAL) for row in rows if row["mode"] != "practice"]


def as_in_release_1_1(club):
    """Its rounds said nothing of their trials, and there was no practice."""

    def change(connection):
        connection.execute("DELETE FROM rounds WHERE mode = 'practice'")
        paths = ", ".join(f"'$.{key}'" for key in TRIAL)
        connection.execute(f"UPDATE rounds SET rules = json_remove(rules, {paths}), checksum = NULL")

    club.database.write(change)
    club.worker.wait()


@pytest.fixture
def task(club):
    group = club.groups.create("4A")
    club.groups.enrol(group, ["Ada", "Bo", "Cy", "Di"])
    return club.tasks.set(group.id, TaskKind.TEST)


def test_a_test_stores_its_trials_after_a_practice_board_and_shows_no_result(club, session, run):
    test = begin_test(club, session.profile.player, skill=Skill.CLUB)
    recall_boards(test, 9, 3, most=3)
    assert (test.view().result, own_reports(club, session.profile.player.id)) == (None, [])
    recall_boards(test, 9, 3)
    assert [played.record.challenge.mode for played in club.history()] == ["practice", *["test"] * 8]
    runs, numbers, conditions, skills = zip(*trials(run), strict=True)
    assert (len(set(runs)), numbers, set(skills)) == (1, tuple(range(1, 9)), {"club"})
    assert sorted(conditions) == ["play"] * 4 + ["scattered"] * 4
    assert [report.finding.recalled for report in own_reports(club, session.profile.player.id)] == [(9, 3)]


def test_old_tests_get_their_trials_and_reports(club, session, run):
    player = session.profile.player
    for pieces, most in ((7, 9), (1, 4), (9, 9)):
        recall_boards(begin_test(club, player), pieces, 2, most)
    stored = trials(run)
    as_in_release_1_1(club)
    runs, numbers, conditions, _ = zip(*trials(run), strict=True)
    assert list(conditions) == [row[2] for row in stored]
    assert numbers == (*range(1, 9), None, None, None, *range(1, 9))
    assert runs == (*[runs[0]] * 8, "", "", "", *[runs[-1]] * 8)
    assert len({"", runs[0], runs[-1]}) == 3
    recall_boards(begin_test(club, player), 5, 2)
    assert [report.finding.recalled.play for report in own_reports(club, player.id)] == [7, 9, 5]


def test_a_kiosks_average_leaves_out_uncorrected_results(club, run):
    def visit(play):
        recall_boards(seat(club, "Guest", "experiment"), play, 2)
        for table in ("rounds", "tests"):
            club.database.write(
                lambda link, table=table: link.execute(f"UPDATE {table} SET player = ?", [VISITOR])
            )
        club.database.write(lambda link: link.execute("UPDATE rounds SET checksum = NULL"))

    visit(20)
    as_in_release_1_1(club)
    visit(6)
    assert visitors.mean_recalled(club) == ((6, 2), 1)
    assert [row[1] for row in trials(run)] == [1, 2, 1, 2]


def test_a_group_takes_the_same_boards_in_orders_of_their_own(club, task):
    pupils = club.groups.members(task.group)
    for index, pupil in enumerate(pupils):
        recall_boards(begin_test(club, pupil, task, Skill.CASUAL), 8 + index, 2, most=9 if index < 3 else 5)
    report = group_report(club, task)
    orders = [
        [each.record.challenge.fen for each in report.rounds if each.player == one.id] for one in pupils
    ]
    assert all(sorted(order) == sorted(step.fen for step in task.steps) for order in orders[:3])
    assert len(set(map(tuple, orders[:3]))) > 1
    assert (report.members, report.finding.by_skill[Skill.CASUAL].play.points) == (4, (8, 9, 10))
    assert [len(club.tasks.waiting(pupil.id)) for pupil in pupils] == [0, 0, 0, 1]
    assert club.tasks.set(task.group, TaskKind.TEST).steps != task.steps


def test_a_pupil_goes_on_after_the_board_that_she_left(club, task):
    pupil = club.groups.members(task.group)[0]
    first = begin_test(club, pupil, task, Skill.BEGINNER)
    recall_boards(first, 6, 2, most=4)
    first.begin(0)
    first.advance(COUNTDOWN_MS)
    first.walk_away(COUNTDOWN_MS + 500)
    second = begin_test(club, pupil, task)
    assert (second.mode.introduction(), second.mode.progress) == (None, (4, 8))
    recall_boards(second, 6, 2)
    report = group_report(club, task)
    assert [each.record.challenge.rules.trial for each in report.rounds] == list(range(1, 9))
    assert report.finding.by_skill[Skill.BEGINNER].recalled == (6, 2)


def test_the_saved_table_is_that_of_history(club, task, run, tmp_path):
    for pupil in club.groups.members(task.group)[:2]:
        club.time[0] += 1000
        recall_boards(begin_test(club, pupil, task, Skill.CLUB), 8, 2)
    saved = save_trials(club, group_report(club, task).rounds, tmp_path).read_text(encoding="utf-8-sig")
    printed = run("history", "--format", "csv")[1].splitlines()
    assert saved.splitlines() == [line for line in printed if ",practice," not in line]


def test_a_backup_carries_a_groups_test(club, task, run, tmp_path):
    for pupil in club.groups.members(task.group):
        recall_boards(begin_test(club, pupil, task, Skill.CLUB), 8, 2)
    assert run("backup", tmp_path / "copy")[0] == 0
    assert run("restore", tmp_path / "copy", "--data-dir", tmp_path / "other")[0] == 0
    with closing(Club(tmp_path / "other")) as other:
        assert other.tasks.of_group(task.group) == [task]
        assert group_report(other, task) == group_report(club, task)
