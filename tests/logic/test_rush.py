"""The rules of Rush, and what simulated players score."""

from itertools import pairwise
from random import Random
from statistics import mean, median

import pytest

from game.logic.arcade.rush import LENGTH_MS, RushRun, Target, next_to_beat
from game.logic.commands import Done
from game.logic.leaderboard.boards import Entry, ranked
from game.logic.round.question import BLANK_MS, Answered
from game.logic.round.round import COUNTDOWN_MS
from game.logic.round.round_view import Phase, RoundView
from tests.support.rush import a_wrong_answer
from tools.simulated_rush import PLAYERS, play, scores


def asked(run, now):
    while not run.view().asked:
        run.advance(now + 1)
        run.advance(now := max(now + 1, run.view().deadline))
    return now


def answer(run, now, right=True):
    now, question = asked(run, now), run.round.challenge.question
    run.obey(question.view.command_for(question.answer if right else a_wrong_answer(question)), now)
    return now


@pytest.mark.parametrize("name", ["random, at once", "random, 1 s"])
def test_random_tapping_scores_about_nothing(name):
    runs = scores(PLAYERS[name], 100)
    assert mean(runs) < 1 and median(runs) == 0


def test_a_better_memory_scores_more_at_the_same_speed():
    means = [mean(scores(PLAYERS["holds 3, 2 s"]._replace(span=span), 15)) for span in (0, 2, 4, 7)]
    assert all(more > less + 1 for less, more in pairwise(means))


def test_a_perfect_player_who_takes_no_time_is_done_within_two_minutes():
    run = RushRun(Random(1), 0)
    steps = [(now, seen.question) for now, seen in play(run, PLAYERS["perfect, at once"], Random(1))]
    assert run.tally.wrong == 0 and LENGTH_MS < steps[-1][0] < 2 * LENGTH_MS
    phases = [(now, seen.phase) for now, seen in steps if isinstance(seen, RoundView)]
    assert [phase for _, phase in phases].count(Phase.COUNTDOWN) == 1
    assert all(end - now >= BLANK_MS for (now, phase), (end, _) in pairwise(phases) if phase is Phase.BLANK)


def test_five_running_add_time_and_a_miss_costs_time_and_size():
    run, now, changes, sizes = RushRun(Random(2), 0), 0, [], []
    for right in (True, True, True, True, False, True, True, True, True, True, True):
        now, before = asked(run, now), run.view().ends_at
        sizes.append(run.round.challenge.pieces)
        now = answer(run, now, right)
        changes.append(run.view().ends_at - before)
    assert changes == [0, 0, 0, 0, -3000, 0, 0, 0, 0, 5000, 0]
    assert sizes == [3, 3, 4, 4, 5, 3, 4, 4, 5, 5, 6]
    assert run.tally[1:4] == (6, 10, 1)


def test_nothing_counts_before_the_question_twice_or_after_the_bell():
    run = RushRun(Random(3), 0)
    question = run.round.challenge.question
    right = question.view.command_for(question.answer)
    run.advance(COUNTDOWN_MS)
    for command in (Done(), right):
        run.obey(command, COUNTDOWN_MS)
    assert (run.round.phase, run.view().asked, run.tally.correct) == (Phase.STUDY, None, 0)
    now = asked(run, COUNTDOWN_MS)
    run.obey(right, run.view().ends_at)
    assert run.tally.correct == 0
    for _ in range(2):
        run.obey(right, now)
    assert run.tally.correct == 1


def test_the_miss_that_takes_the_last_seconds_is_shown_and_ends_the_run():
    run = RushRun(Random(4), 0)
    asked(run, 0)
    now = answer(run, run.view().ends_at - 1, right=False)
    run.advance(now + 100)
    assert isinstance(run.view().question, Answered) and not run.is_over
    run.advance(run.view().deadline)
    assert run.is_over


@pytest.mark.parametrize(("score", "name"), [(0, "Bo"), (3, "Bo"), (4, "Dad"), (14, "Dad"), (15, None)])
def test_a_score_is_beaten_only_by_a_higher_one(score, name):
    target = next_to_beat([Target(0), Target(14, "Dad"), Target(3, "Bo")], score)
    assert (target and target.name) == name


def test_the_leaderboard_ranks_by_score_then_misses_then_speed():
    rows = [("d", 9, 4, 0, 1, 1), ("c", 3, 5, 2, 1, 1), ("b", 3, 5, 1, 1, 9), ("a", 3, 5, 1, 99, 8)]
    assert [entry.name for entry in ranked(Entry(row[0], "rush", *row, 0) for row in rows)] == list("abcd")
