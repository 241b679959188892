"""What a workout mixes, how long it takes, and what Today makes of it."""

from collections import Counter
from contextlib import closing

import pytest

from game.club import Club
from game.club.backup import restore_backup, write_backup
from game.club.train.progress import Progress
from game.club.train.today import Today
from game.logic.modes.workout import Exercise
from game.logic.players.rating import Rating
from game.logic.round.round import COUNTDOWN_MS
from tests.support.due import miss_a_deck
from tests.support.lines import DAY_MS
from tests.support.rounds import attend, play


def exercise_of(challenge):
    rules = challenge.rules
    kinds = {"random": rules.rated, "play": rules.play_rated, "moves": challenge.line, "due": rules.is_review}
    kinds["tactics"] = challenge.tactic and not rules.is_review
    (kind,) = filter(kinds.get, kinds)
    return kind


def work_out(session, solve_ms=60_000):
    session.start_with(Today(session.profile).workout().mode)
    while not session.mode.finished:
        play(session, solve_ms=solve_ms, study_ms=10_000)
    return session.mode.records


def switch_on(session, names):
    session.profile.change_settings(**{exercise.setting: exercise in names for exercise in Exercise})


@pytest.mark.parametrize(
    "names", ["random", "play", "moves", "tactics", "due", "play due", "random play moves tactics due"]
)
def test_it_mixes_evenly_what_is_switched_on_and_nothing_else(club, session, names):
    miss_a_deck(session, "Mine", 4)
    club.time[0] += DAY_MS
    switch_on(session, names.split())
    counts = Counter(exercise_of(record.challenge) for record in work_out(session))
    assert sorted(counts) == sorted(names.split())
    assert max(counts.values()) - min(counts.values()) <= 1


@pytest.mark.parametrize(("solve_ms", "rounds"), [(12_000, 20), (42_000, 10), (3_600_000, 5)])
def test_ten_minutes_hold_more_rounds_for_a_quick_player_and_a_pause_does_not_end_them(
    session, solve_ms, rounds
):
    switch_on(session, ["random"])
    assert len(work_out(session, solve_ms)) == rounds


def test_there_is_no_workout_of_nothing(session):
    switch_on(session, ["due"])
    assert Today(session.profile).workout() is None


def test_positions_from_play_follow_their_own_rating(session):
    switch_on(session, ["play"])
    sizes = [record.challenge.pieces for record in work_out(session)]
    assert (sizes[0] < sizes[-1], session.profile.player.rating) == (True, Rating())


def test_only_a_finished_workout_is_done_and_only_for_its_day(club, session):
    play(session, mode="workout")
    session.begin_round(0).advance(COUNTDOWN_MS)
    session.walk_away(COUNTDOWN_MS + 1)
    texts = [session.offer("workout").text.key]
    work_out(session)
    texts.append(session.offer("workout").text.key)
    club.time[0] += DAY_MS
    assert [*texts, session.offer("workout").text.key] == ["about.workout", "workout.done", "about.workout"]


def test_progress_has_each_figure_once_it_is_earned(club, session):
    progress = Progress(club, session.profile.player)
    assert (progress.play_rating, progress.depth) == (None, None)
    work_out(session)
    progress = Progress(club, club.players.latest())
    assert min(progress.rating.value, progress.play_rating.value) > 1000
    assert progress.depth > 2


def test_a_day_without_rounds_keeps_the_streak_also_in_a_backup(club, session, tmp_path):
    play(session)
    club.time[0] += DAY_MS
    attend(session.profile)
    club.time[0] += DAY_MS
    play(session)
    write_backup(club, tmp_path / "backup")
    with closing(Club(tmp_path / "other", clock=club.clock)) as other:
        restore_backup(other, tmp_path / "backup")
        for one in (club, other):
            progress = Progress(one, one.players.latest())
            assert (progress.streaks.current, progress.rounds, one.notices) == (3, 2, [])
