"""A live game: what each seat may see, its clocks, and what it stores."""

import threading
from contextlib import closing

import chess
import pytest

from game.club import Club
from game.club.backup import restore_backup, write_backup
from game.club.decks.importer import Import
from game.club.experiment.reports import group_report, own_reports
from game.club.live.sources import deal, live_tasks
from game.i18n import translator
from game.logic.coach.tasks import TaskKind
from game.logic.commands import Clear, Done, Leave, Next, Peek, Put, StillHere, Submit, TellSkill
from game.logic.live.board import AWAY_MS, LAST_CALL_MS, QUIET_MS
from game.logic.live.plan import LivePlan, Source
from game.logic.live.views import HOST, LiveStage
from game.logic.position.fen import board_field
from game.logic.round.challenge import Skill
from game.logic.round.round_view import Phase
from game.storage.decks.decks import DeckGoneError
from tests.support.experiment import begin_test, recall_boards
from tests.support.live_game import Host

FOUR = LivePlan(boards=3, pieces=4)
FENS = [f"k7/8/8/8/8/8/{pawn}/K6R" for pawn in ("P7", "1P6", "2P5", "3P4", "4P3")]


@pytest.fixture
def group(club):
    made = club.groups.create("4A")
    club.groups.enrol(made, ["Ada", "Bo", "Cleo"])
    Import(club.folder, "\n".join(FENS), "Mine").advance(60)
    return made


def stored(club):
    return [(club.players.load(one.player).name, one.record.score.accuracy) for one in club.history()]


def column(club, group):
    results = club.tasks.results(group.id)
    (task,) = results.tasks
    standings = results.standings[task.id]
    return task, {club.players.load(player).name: standing for player, standing in standings.items()}


def test_pupils_rounds_are_stored_unrated_and_fill_a_column_and_guests_leave_nothing(club, group):
    before = club.players.everyone()
    host = Host(club, FOUR, group, guests=1)
    assert not club.tasks.of_group(group.id)
    host.play(4, 2, None, 3)
    host.play(3, None, None, 4)
    assert stored(club) == [("Ada", 100), ("Bo", 50), ("Ada", 75)]
    assert {(one.record.challenge.mode, one.change) for one in club.history()} == {("live", None)}
    assert club.players.everyone() == before
    task, standings = column(club, group)
    assert translator("en")(task.title) == f"Live, {translator('en').date(task.day, with_year=False)}"
    assert standings == {"Ada": (2, 2, 88), "Bo": (1, 1, 50), "Cleo": (0, 2, None)}
    assert [hard.score for hard in club.tasks.difficulty(task).steps] == [75, 75]
    assert not club.tasks.waiting(host.pupils[2].id)
    assert not live_tasks(club, group)


def test_a_days_games_share_a_column_and_a_backup_brings_it_whole(club, group, tmp_path):
    with closing(Club(tmp_path / "other")) as other:
        for right in (4, 2):
            Host(club, FOUR, group).play(right, None, None)
            write_backup(club, file := tmp_path / f"{right}.zip")
            restore_backup(other, file)
        assert column(other, group)[1]["Ada"] == column(club, group)[1]["Ada"] == (2, 2, 75)
    club.time[0] += 86_400_000
    Host(club, FOUR, group).play(1, None, None)
    assert [len(task.steps) for task in club.tasks.of_group(group.id)] == [2, 1]


def test_nothing_is_revealed_until_it_is_stored(club, group):
    host, disk = Host(club, FOUR, group), threading.Event()
    club.worker.go_background()
    club.worker.run(disk.wait)
    host.play(4, 3, 2)
    host.send(HOST, Next())
    seen = host.game.table().reveal, host.game.view(0).record, host.game.stage
    disk.set()
    assert seen == (None, None, LiveStage.SCORING)
    assert len(stored(club)) == 3
    host.wait(0)
    assert (host.game.table().reveal.percent, host.game.view(1).record.score.accuracy) == (75, 75)


@pytest.mark.parametrize("on_devices", [False, True])
@pytest.mark.parametrize("source", [Source.SIZE, Source.QUESTIONS, Source.TEST])
def test_a_device_has_the_position_only_when_it_may(club, source, on_devices):
    host, seen = Host(club, LivePlan(source, 2, seconds=1, on_devices=on_devices), guests=2), set()
    host.send(HOST, Next())
    position = board_field(host.board.fen)
    host.game.join(2)
    while host.game.stage is LiveStage.BOARD:
        host.send(1, Peek(), Done(), Next())
        phase = host.game.table().round.phase
        assert (position in repr(host.game.table())) == (phase is Phase.STUDY)
        seen |= {(seat, phase) for seat in range(4) if position in repr(host.game.view(seat))}
        host.wait(500)
    assert seen == ({(0, Phase.STUDY), (1, Phase.STUDY)} if on_devices else set())
    assert not any(position in repr(host.game.view(seat)) for seat in range(4))


def test_one_touch_changes_one_view_and_every_change_is_told(club):
    host = Host(club, FOUR._replace(teams=True, on_devices=True), guests=4)
    game, views = host.game, {}

    def changed():
        told = game.take_changed()
        now = {seat: game.view(seat) for seat in range(4)}
        assert {seat for seat in now if now[seat] != views.get(seat)} <= told
        views.update(now)
        return told

    assert changed() == {0, 1, 2, 3}
    for step in (host.to_study, lambda: host.send(HOST, Done())):
        step()
        assert changed() == {0, 1, 2, 3}
    for seat in (0, 1):
        host.place(seat, 2)
        host.send(seat, Submit())
        assert changed() == {seat}
    host.wait(100)
    assert (changed(), game.table().done, game.table().playing) == (set(), 2, 4)
    for step in (lambda: host.wait(QUIET_MS), lambda: host.place(2, 1)):
        step()
        assert changed() == {2, 3}
    host.send(HOST, Submit())
    assert changed() == {0, 1, 2, 3}


def test_a_silent_device_is_waited_for_briefly_and_a_touch_gives_the_time_back(club, group):
    host = Host(club, FOUR, group)
    host.to_recall()
    full = host.game.view(2).round.deadline
    host.place(2, 1)
    host.send(0, Submit())
    host.wait(QUIET_MS)
    assert host.game.view(2).round.deadline == full
    host.send(1, Submit())
    host.wait(QUIET_MS)
    assert host.game.view(2).round.deadline == host.now + LAST_CALL_MS
    host.send(2, StillHere())
    assert host.game.view(2).round.deadline == full
    host.wait(QUIET_MS)
    host.wait(LAST_CALL_MS)
    assert stored(club) == [("Ada", 0), ("Bo", 0), ("Cleo", 25)]


def test_a_lost_link_keeps_its_pieces_and_an_empty_board_is_not_stored(club, group):
    host = Host(club, FOUR, group)
    host.to_recall()
    host.place(1, 3)
    host.place(2, 1)
    host.send(2, Clear())
    for seat in range(3):
        host.game.set_away(seat, True)
    host.wait(20_000)
    host.game.set_away(0, False)
    assert len(host.game.view(1).round.attempt) == 3
    host.place(0, 4)
    host.send(0, Submit())
    host.wait(AWAY_MS)
    assert stored(club) == [("Ada", 100), ("Bo", 75)]
    assert (host.game.table().reveal.boards, host.game.view(2).place) == (2, None)


def test_a_late_joiner_gets_the_next_board_and_one_who_is_readmitted_her_points(club):
    host = Host(club, FOUR, guests=3)
    game = host.game
    game.join(3)
    host.play(4, 3, 2, 4)
    assert (game.view(3).record, game.table().top.rows[0].who) == (None, 0)
    game.leave(0)
    assert [row.who for row in game.table().top.rows] == [1]
    game.join(0)
    host.play(1, 3, 2, 4)
    assert [game.view(seat).place[1:] for seat in range(4)] == [
        (2, 125, 0),
        (1, 150, 1),
        (3, 100, 0),
        (3, 100, 0),
    ]


def test_the_game_ends_on_a_podium_and_only_the_host_steps_it(club):
    host = Host(club, FOUR._replace(boards=1), guests=7)
    host.play(4, 3, 2, 1, 0, 0, 0)
    host.send(0, Next(), Leave())
    assert [row.points for row in host.game.table().top.rows] == [100, 75, 50, 25]
    host.send(HOST, Next(), Next())
    assert (host.game.over, len(host.game.table().top.rows), host.game.view(4).place.place) == (True, 3, 5)


def test_stopping_half_way_keeps_what_was_handed_in(club, group):
    host = Host(club, FOUR, group)
    host.to_recall()
    for seat in (0, 1):
        host.place(seat, 2)
    host.send(0, Submit(), Submit(), Put(chess.A1, "Q"))
    host.game.walk_away(host.now)
    host.wait(0)
    assert (stored(club), host.game.over) == ([("Ada", 50)], True)


def test_a_board_that_is_stopped_leaves_the_podium_as_it_stood(club):
    host = Host(club, FOUR, guests=5)
    host.play(4, 3, 2, 1, 0)
    host.to_recall()
    host.place(2, 4)
    host.send(2, Submit())
    host.send(HOST, Leave())
    host.wait(0)
    assert host.game.over
    assert [(row.who, row.points) for row in host.game.table().top.rows] == [(0, 100), (1, 75), (2, 50)]


def test_a_pupil_who_is_merged_or_deleted_meanwhile_is_followed(club, group):
    host = Host(club, FOUR, group)
    club.players.merge(club.players.enrol("Dev"), host.pupils[0])
    club.players.delete(host.pupils[1].id)
    host.play(4, 3, 2)
    assert stored(club) == [("Dev", 100), ("Cleo", 50)]
    assert {one.name for one in club.players.everyone()} == {"Dev", "Cleo"}


def test_teams_take_the_big_screen_and_a_late_joiner_goes_to_the_smallest(club):
    host = Host(club, FOUR._replace(teams=True), guests=3)
    game = host.game
    assert [game.view(seat).team for seat in range(3)] == [0, 1, 1]
    host.play(3, 2, 2)
    assert (game.table().teams, game.table().top.rows) == (2, ((0, 1, 75, 0),))
    assert game.view(1).team_place == (1, 2, 50, 0)
    game.join(3)
    assert game.view(3).team == 0


def test_a_question_takes_one_tap_and_a_quicker_answer_more_points(club, group):
    host = Host(club, LivePlan(Source.QUESTIONS, 3), group)
    for _ in range(3):
        host.to_recall()
        question = host.board.question
        wrong = next(answer for answer in question.view.answers if answer != question.answer)
        for seat, answer in enumerate((question.answer, question.answer, wrong)):
            host.send(seat, Submit(), question.view.command_for(answer))
            host.wait(2000)
        assert host.game.table().reveal[2:] == (
            67,
            ((*question.answer, 67),),
            (*question.answer, wrong, 1, 1),
        )
    assert [host.game.view(seat).place.points for seat in range(3)] == [300, 285, 0]
    task, standings = column(club, group)
    assert (standings["Bo"].score, standings["Cleo"].score) == (100, 0)
    assert not club.tasks.difficulty(task).squares


def test_a_deck_goes_on_from_game_to_game_and_then_begins_again(club, group):
    plan = LivePlan(Source.DECK, 3, deck="Mine")

    def dealt(plan, group=None):
        return [board_field(board.fen) for board in deal(club, plan, group).boards]

    following = deal(club, plan).following
    assert (dealt(following), dealt(deal(club, following).following)) == (FENS[3:], FENS[:3])
    Host(club, plan, group).play(4, 4, 4)
    assert dealt(plan, group) == FENS[1:4]
    for gone in (plan._replace(deck="Gone"), LivePlan(Source.TASK, task="gone")):
        with pytest.raises(DeckGoneError):
            deal(club, gone, group)


def test_a_task_fills_its_own_column_and_the_rest_still_waits(club, group):
    task = club.tasks.set(group.id, TaskKind.DECK, club.positions.find("Mine"), seconds=7)
    for step in FENS[:2]:
        host = Host(club, LivePlan(Source.TASK, 1, task=task.id), group)
        assert (board_field(host.board.fen), host.board.seconds) == (step, 7)
        host.play(4, 2, None)
    assert column(club, group) == (task, {"Ada": (2, 5, 100), "Bo": (2, 5, 50), "Cleo": (0, 5, None)})
    assert len(club.tasks.waiting(host.pupils[0].id)[0].left) == 3


def test_the_memory_test_tells_nothing_until_its_end_and_fills_the_groups_chart(club, group):
    host = Host(club, LivePlan(Source.TEST, teams=True), group, guests=1)
    game = host.game
    host.send(0, TellSkill("beginner"), TellSkill("club"), TellSkill("genius"))
    assert (game.stage, game.table().done, game.view(1).asks_skill) == (LiveStage.READY, 1, True)
    for number in range(9):
        host.to_study()
        right = 9 if host.board.rules.condition == "play" else 2
        host.play(right, right, None if number == 3 else right, right)
        if number < 8:
            table, seen = game.table(), game.view(0)
            assert (table.stage, table.number, table.length) == (LiveStage.BETWEEN, number, 8)
            assert not any(
                (table.reveal, table.top.rows, table.finding, seen.record, seen.place, seen.finding)
            )
            host.send(1, TellSkill("casual"))
    assert game.over
    assert len(game.table().finding.everybody.play.points) == 3
    assert [bool(game.view(seat).finding) for seat in range(4)] == [True, True, False, True]
    task, _ = column(club, group)
    report = group_report(club, task)
    assert set(report.finding.by_skill) == {Skill.CLUB, Skill.CASUAL}
    assert {played.record.challenge.mode for played in report.rounds} == {"live"}
    assert [own.finding for own in own_reports(club, host.pupils[0].id)] == [game.view(0).finding]
    # The board that Cleo missed waits for her.
    recall_boards(begin_test(club, host.pupils[2], task), 9, 2, most=1)
    assert len(group_report(club, task).finding.everybody.play.points) == 3
    assert len(own_reports(club, host.pupils[2].id)) == 1


def test_a_memory_test_that_is_set_is_used_unless_somebody_has_seen_its_boards(club, group):
    task = club.tasks.set(group.id, TaskKind.TEST)
    assert deal(club, LivePlan(Source.TEST), group).task == task
    recall_boards(begin_test(club, club.players.find("Ada"), task), 9, 2, most=2)
    assert deal(club, LivePlan(Source.TEST), group).task.id != task.id
    assert deal(club, LivePlan(Source.TASK, task=task.id), group).task == task
