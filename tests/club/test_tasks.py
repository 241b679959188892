"""Tasks: what counts as a first try, and what a task outlasts."""

import json
from contextlib import closing
from functools import partial

import chess
import pytest

from game.club import Club
from game.club.backup import restore_backup, write_backup
from game.club.decks.importer import Import
from game.club.lines.choices import turn_deck
from game.club.lines.sitting import ChosenLine, Learner
from game.club.lines.task_sitting import TaskSitting
from game.i18n import translator
from game.logic.coach.tasks import MOST, TaskKind
from game.logic.commands import Leave
from game.logic.journey.levels import level_at
from game.logic.modes.journey import Journey
from game.logic.modes.task import TaskRun, report_of
from game.logic.round.round import COUNTDOWN_MS
from game.storage.checks import BadDataError
from game.storage.coach import tasks
from tests.club.test_lines import play as play_line
from tests.support.lines import import_lines
from tests.support.rounds import play, seat, send, sql
from tests.support.tactics import BACK_RANK, import_puzzle

FENS = ("k7/8/8/8/8/8/8/K7", "k7/8/8/8/8/8/P7/K6R", "k7/p7/8/8/8/8/P7/K6Q")


@pytest.fixture
def group(club):
    made = club.groups.create("4A")
    club.groups.enrol(made, ["Ada", "Bo"])
    Import(club.folder, "\n".join(FENS), "Mine").advance(60)
    return made.id


def standing(club, task, name="Ada"):
    return club.tasks.results(task.group).standings[task.id][club.players.find(name).id]


def set_deck(club, group, kind=TaskKind.DECK, name="Mine", **options):
    return club.tasks.set(group, kind, club.positions.find(name), **options)


def set_lines(club, group, **options):
    import_lines(club.folder, name="Lines")
    return set_deck(club, group, TaskKind.LINES, "Lines", **options)


def begin(club, task, name="Ada"):
    session = seat(club, name)
    session.start_with(partial(TaskRun, own=club.tasks.own(session.profile.player.id, task)))
    return session


def play_lines(club, task, name="Ada", forgets=False):
    profile = seat(club, name).profile
    own = club.tasks.own(profile.player.id, task)
    sitting = TaskSitting(Learner(profile), club.positions.find(task.deck), own)
    while drill := sitting.next_drill():
        play_line(drill, lambda: forgets and not drill.shown and drill.ply not in drill.tries)


def leave(session):
    session.begin(0)
    session.advance(COUNTDOWN_MS)
    send(session, COUNTDOWN_MS + 500, Leave())


def test_only_the_first_try_counts_however_and_whenever_it_was_played(club, group):
    ada = seat(club, "Ada")
    ada.profile.change_settings(deck="Mine")
    play(ada, 1, "deck")
    task = set_deck(club, group)
    assert standing(club, task) == (1, 3, 50)
    ada.retry()
    play(ada)
    ada.profile.change_settings(fen=f"{FENS[0]} w - - 0 9")
    # Neither does a clock that was set back make a repeat the first.
    club.time[0] -= 3_600_000
    for _ in range(9):
        play(ada, mode="given")
    assert standing(club, task) == (1, 3, 50)
    ada.profile.change_settings(fen=f"{FENS[2]} w - - 0 9")
    play(ada, mode="given")
    assert (standing(club, task), standing(club, task, "Bo")) == ((2, 3, 75), (0, 3, None))


def test_a_task_goes_on_where_it_was_left_and_a_board_that_was_seen_is_spent(club, group):
    task = set_deck(club, group, seconds=7)
    first = begin(club, task)
    assert play(first).played.record.challenge.seconds == 7
    leave(first)
    assert standing(club, task) == (2, 3, 50)
    assert [own.task for own in club.tasks.waiting(first.profile.player.id)] == [task]
    second = begin(club, task)
    assert play(second).played.record.challenge.fen.startswith(FENS[2])
    assert translator("en")(second.summary.ending.headline) == "67 %"
    assert not club.tasks.waiting(second.profile.player.id)
    assert club.tasks.results(group).finished(task) == 1


def test_solving_a_position_and_rebuilding_it_are_two_tries(club, group):
    import_puzzle(club.folder, *BACK_RANK)
    solve, rebuild = (set_deck(club, group, kind, "Puzzles") for kind in (TaskKind.PUZZLES, TaskKind.DECK))
    play(begin(club, solve), misses=1)
    assert (standing(club, solve), standing(club, rebuild)) == ((1, 1, 0), (0, 1, None))
    play(begin(club, rebuild))
    assert (standing(club, solve), standing(club, rebuild)) == ((1, 1, 0), (1, 1, 100))
    assert club.tasks.difficulty(solve).squares == [(chess.D8, 1, 1)]


def test_the_hardest_positions_and_squares(club, group):
    task = set_deck(club, group)
    for name, misses in (("Ada", (0, 4, 0)), ("Bo", (0, 4, 5))):
        session = begin(club, task, name)
        for count in misses:
            play(session, count)
    steps, squares = club.tasks.difficulty(task)
    assert [(hard.number, hard.score, hard.pupils) for hard in steps] == [(2, 0, 2), (3, 50, 2), (1, 100, 2)]
    assert set(squares[:2]) == {(chess.H1, 3, 4), (chess.A2, 3, 4)}


def test_lines_count_beyond_the_days_new_moves_and_never_twice(club, group):
    task, ada = set_lines(club, group), seat(club, "Ada").profile
    ada.change_settings(new_moves=5)
    ada.save_settings()
    play_lines(club, task, forgets=True)
    assert standing(club, task) == (17, 17, 0)
    deck = club.positions.find("Lines")
    for name in ("Ada", "Bo"):
        line = ChosenLine(Learner(seat(club, name).profile), deck, club.positions.lines(deck, 0)[0])
        play_line(drill := line.next_drill())
    assert (standing(club, task), standing(club, task, "Bo")) == ((17, 17, 0), (len(drill.tries), 17, 100))
    assert len(report_of(club.tasks.own(ada.player.id, task)).bars) == 5


def test_lines_that_the_deck_no_longer_asks_wait_for_nobody(club, group):
    whole = set_lines(club, group)
    set_lines(club, group, part=(1, 2))
    turn_deck(club.positions.find("Lines"), chess.BLACK)
    shorter, whites = club.tasks.of_group(group)
    assert shorter.steps == tuple(step for step in whole.steps if " b " in step.fen)
    assert whites.deck_gone
    assert [own.task for own in club.tasks.waiting(club.players.find("Ada").id)] == [shorter]


def test_a_damaged_first_try_does_not_keep_a_task_waiting(club, group):
    task = set_deck(club, group, part=(1, 1))
    play(begin(club, task), misses=1)
    sql(club.folder / "history.sqlite3", "UPDATE rounds SET accuracy = 99")
    assert standing(club, task) == (0, 1, None)
    play(begin(club, task))
    assert standing(club, task) == (1, 1, 100)
    assert club.notices


@pytest.mark.parametrize(("level", "on_the_map"), [(1, True), (5, False), (10, False)])
def test_a_level_that_she_has_not_reached_leaves_her_map_alone(club, group, level, on_the_map):
    task, ada = club.tasks.set(group, TaskKind.JOURNEY, part=(level, level)), seat(club, "Ada")
    ada.start_with(partial(Journey, level=level_at(level), for_task=task.id))
    while not ada.mode.finished:
        play(ada)
    assert (ada.summary.ending.stars, ada.summary.ending.prize) == (3, None)
    assert bool(club.training.achievements(ada.profile.player.id)) == on_the_map
    assert standing(club, task) == (3, 3, 100)


def test_a_level_counts_by_the_first_try_at_each_of_its_boards(club, group):
    task, ada = club.tasks.set(group, TaskKind.JOURNEY, part=(4, 5)), seat(club, "Ada")
    level = partial(Journey, level=level_at(4))
    ada.start_with(level)
    play(ada, misses=1)
    assert ada.mode.second_try_due
    play(ada)
    leave(ada)
    assert standing(club, task) == (2, 6, 25)
    ada.start_with(level)
    while not ada.mode.finished:
        play(ada)
    assert standing(club, task) == (3, 6, 50)
    assert [(hard.number, hard.score, hard.pupils) for hard in club.tasks.difficulty(task).steps] == [
        (4, 50, 1)
    ]


def test_a_large_deck_is_set_in_parts(club, group):
    rows = [f"{FENS[0]} w - - 0 1"]
    for square in range(8, 48):
        for letter in "Nn":
            board = chess.Board(rows[0])
            board.set_piece_at(square, chess.Piece.from_symbol(letter))
            rows += [board.fen()] * (not board.is_check() and board.is_valid())
    Import(club.folder, "\n".join(rows), "Large").advance(60)
    titles = [translator("en")(set_deck(club, group, name="Large").title) for _ in range(5)]
    assert titles == [f"Large {part}" for part in ("1–20", "21–40", "41–60", f"61–{len(rows)}", "1–20")]
    assert len(club.tasks.of_group(group)) == 4
    with pytest.raises(ValueError, match="up to 50"):
        set_deck(club, group, name="Large", part=(1, MOST[TaskKind.DECK] + 1))


def test_a_task_outlasts_what_becomes_of_its_deck(club, group):
    task = set_deck(club, group)
    play(ada := begin(club, task))
    club.positions.rename(club.positions.find("Mine"), "Ours")
    Import(club.folder, "k7/8/8/8/8/8/8/K5N1", "Ours").advance(60)
    assert [own.task for own in club.tasks.waiting(ada.profile.player.id)] == [task._replace(deck="Ours")]
    club.positions.remove(club.positions.find("Ours"))
    assert club.tasks.of_group(group)[0].deck_gone
    assert (standing(club, task), club.tasks.waiting(ada.profile.player.id)) == ((1, 3, 100), [])


def test_nothing_waits_from_an_archived_group_and_a_deleted_one_leaves_no_task(club, group):
    set_deck(club, group)
    club.groups.archive(group)
    assert not club.tasks.waiting(club.players.find("Ada").id)
    assert club.groups.loss(group).tasks == 1
    club.groups.delete(group)
    assert not club.tasks.of_group(group)


@pytest.mark.parametrize("keep", ["Ada", "Bo"])
def test_after_a_merge_the_earlier_try_holds(club, group, keep):
    boards, lines = set_deck(club, group), set_lines(club, group, part=(1, 4))
    for name, misses in (("Ada", 1), ("Bo", 0)):
        club.time[0] += 60_000
        play(begin(club, boards, name), misses)
        play_lines(club, lines, name, forgets=bool(misses))
    club.players.merge(club.players.find(keep), club.players.find("Bo" if keep == "Ada" else "Ada"))
    assert (standing(club, boards, keep), standing(club, lines, keep)) == ((1, 3, 50), (4, 4, 0))
    club.players.delete(club.players.find(keep).id)
    assert not club.database.value("SELECT count(*) FROM first_moves")


def test_a_backup_carries_tasks_and_first_tries_but_revives_no_task(club, group, tmp_path):
    import_puzzle(club.folder, *BACK_RANK)
    boards, lines = set_deck(club, group), set_lines(club, group, part=(2, 5))
    set_deck(club, group, TaskKind.PUZZLES, "Puzzles")
    club.tasks.set(group, TaskKind.JOURNEY)
    play(begin(club, boards), 1)
    play_lines(club, lines, forgets=True)
    play(seat(club, "Bo", "journey"))
    write_backup(club, file := tmp_path / "all.jsonl")
    with closing(Club(tmp_path / "other")) as other:
        for _ in range(2):
            restore_backup(other, file)
            assert other.tasks.results(group) == club.tasks.results(group)
    club.tasks.take_back(boards.id)
    restore_backup(club, file)
    assert len(club.tasks.of_group(group)) == 3
    assert standing(club, set_deck(club, group)) == (1, 3, 50)


_FEN = f"{FENS[0]} w - - 0 1"


@pytest.mark.parametrize(
    ("subject", "steps"),
    [
        *(("deck", steps) for steps in (7, {"a": 1}, [7], [[]], "text", [["other", _FEN, "", ""]])),
        ("puzzles", [[f"{FENS[0]} w", _FEN, "", "a1h8"]]),
        ("puzzles", [[f"{FENS[0]} w", _FEN, "", ""]]),
        *(("lines", [[key, _FEN, "", "a1a2"]]) for key in ("a1a2", "x a1a2", f"{2**70} a1a2", "1 a1b1")),
        ("journey", []),
        ("essay", []),
    ],
)
def test_a_damaged_task_is_refused(subject, steps):
    with pytest.raises(BadDataError):
        tasks.from_row(("id", "group", subject, "2026-05-12", "Mine", 0, 0, 10, json.dumps(steps)))
