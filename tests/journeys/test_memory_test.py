"""The memory test on screen."""

import io

from game.club.coach.class_table import ClassTable, write_table
from game.club.coach.reports import pupil_reports
from game.club.pin_lock import choose_pin
from game.logic.coach.tasks import TaskKind
from game.logic.round.challenge import Skill
from tests.support.experiment import begin_test, recall_boards

GIVEAWAYS = ("sense", "scatter", "from play", "game", "%", "correct", "recalled")


def says_nothing(game):
    return not any(word in text.lower() for text in game.texts for word in GIVEAWAYS)


def take_boards(game, count):
    for _ in range(count):
        from_play = game.session.round.challenge.rules.condition == "play"
        game.finish_round(game.session.round.challenge.pieces - (8 if from_play else 2))
        assert says_nothing(game)
        game.use("main")


def test_nothing_is_given_away_until_the_report_which_can_be_reopened(game):
    recall_boards(begin_test(game.club, game.profile.player), 5, 3)
    game.use("part.train", "drills", "test")
    assert says_nothing(game)
    game.use("main", "skill.club")
    take_boards(game, 9)
    report = game.texts
    assert "You recalled more when the position made sense." in report
    assert any("+3.0 / −1.0" in text and "scattered" in text for text in report)
    game.use("main", "test", "reports")
    assert game.texts == report
    game.use("previous")
    assert {"5.0", "3.0"} <= set(game.texts)
    game.use("close")
    assert game.screen == "introduction"


def test_a_groups_test_waits_on_today_and_goes_on_where_it_was_left(game):
    group = game.club.groups.create("4A")
    game.club.groups.add(group.id, [game.profile.player.id])
    game.club.tasks.set(group.id, TaskKind.TEST)
    game.use("part.train", "main", "main", "skill.beginner")
    take_boards(game, 3)
    game.finish_round(22)
    game.use("close", "confirm")
    assert game.screen == "train"
    game.use("main")
    take_boards(game, 5)
    assert (game.screen, game.club.tasks.waiting(game.profile.player.id)) == ("summary", [])


def test_the_tasks_heading_opens_the_chart_which_saves_and_leads_to_the_task(game, tmp_path):
    club = game.club
    choose_pin(club)
    group = club.groups.create("4A")
    task = club.tasks.set(group.id, TaskKind.TEST)
    for pupil in club.groups.enrol(group, ["Ada", "Bo", "Cy", "Di"])[:3]:
        recall_boards(begin_test(club, pupil, task, Skill.CLUB), 12, 2)
    game.use("part.together", "coach")
    assert game.texts.count("8/8") == 3
    game.use(f"task.{task.id}")
    assert {"3 of 4 have finished", "Club player (3)"} <= set(game.texts)
    assert "The group recalled more when the position made sense." in game.texts
    game.use("save")
    game.pick(game.app.context.tr("files.home"))
    game.use("main", "main", "task")
    (saved,) = tmp_path.glob("memory-test-*.csv")
    assert (game.screen, len(saved.read_text(encoding="utf-8-sig").splitlines())) == ("task_page", 25)
    game.use("close")
    assert game.screen == "coach"


def test_no_other_figure_of_a_pupil_holds_the_tests_uncorrected_scores(game):
    club, out = game.club, io.StringIO()
    group = club.groups.create("4A")
    task = club.tasks.set(group.id, TaskKind.TEST)
    recall_boards(begin_test(club, club.groups.enrol(group, ["Ada"])[0], task, Skill.CLUB), 20, 20)
    (report,), table = pupil_reports(club, group), ClassTable(club, group)
    assert report.tasks[0][1] == (8, 8, None)
    assert (report.analysis.rounds, table[0].first_try.pieces) == (0, 12)  # Of the practice board.
    write_table(club, out, "csv", table, [(task, "Test")])
    assert out.getvalue().startswith("name,1. Test (/8),rounds,")
