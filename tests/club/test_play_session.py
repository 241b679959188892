import pickle
import sqlite3
from contextlib import closing

import pytest

from game.club import Club
from game.logic.modes.base import Opens
from game.logic.players.rating import Rating, rate
from game.logic.position.fen import placement_of
from game.logic.round.round import COUNTDOWN_MS
from game.storage.files import files
from game.storage.leaderboard import outbox
from tests.support.rounds import play, seat

DAY_MS = 86_400_000


def test_two_seats_play_side_by_side(club):
    club.worker.go_background()
    left, right = seat(club, "Åse"), seat(club, "Bo", mode="climb")
    rounds = [session.begin_round(0) for session in (left, right)]
    for current in rounds:
        current.advance(COUNTDOWN_MS)
        current.end_study(5000)
    for square, letter in placement_of(rounds[0].challenge.fen).items():
        rounds[0].put(square, letter, 6000)
    right.submit(7000)
    left.submit(8000)
    club.worker.wait()
    with closing(Club(club.folder)) as other:
        stored = {player.name: player for player in other.players.everyone()}
        assert list(other.history()) == [right.result.played, left.result.played]
        assert [entry.name for entry in other.leaderboards.read().entries("medium")] == ["Åse"]
    assert (stored["Åse"], stored["Bo"]) == (left.profile.player, right.profile.player)
    assert (stored["Åse"].streak, stored["Bo"].streak, right.mode.lives) == (1, 0, (2, 3))


def test_the_rating_uses_the_time_used(session):
    after = play(session, misses=2, study_ms=2000).played.rating_after
    assert after == rate(Rating(), 6, 2, 67) != rate(Rating(), 6, 10, 67)


@pytest.mark.parametrize(("first", "second", "streak"), [(0, 6, 1), (0, 0, 1), (6, 0, 0)])
def test_a_retry_leaves_the_streak_alone(club, session, first, second, streak):
    play(session, misses=first)
    session.retry()
    assert play(session, misses=second).streak == club.players.latest().streak == streak


def test_todays_leaderboard_starts_empty_each_day(club, session):
    def today():
        return [
            entry.correct for entry in club.leaderboards.read().entries("medium", club.leaderboards.today)
        ]

    play(session)
    assert today() == [6]
    club.time[0] += DAY_MS
    assert today() == []
    play(session, misses=1)
    assert (today(), len(club.leaderboards.read().entries("medium"))) == ([5], 2)


def test_the_leaderboard_is_not_written_while_another_copy_holds_the_folder(club, session, monkeypatch):
    monkeypatch.setattr(files, "LOCK_WAIT_SECONDS", 0.01)
    play(session)
    before = (club.folder / "leaderboard.pickle").read_bytes()
    with files.folder_lock(club.folder):
        play(session)
        assert ((club.folder / "leaderboard.pickle").read_bytes(), club.saved) == (before, False)
    club.retry_saving()
    assert club.saved


def test_a_round_is_stored_whole_or_not_at_all(club, session, monkeypatch):
    def fail(*arguments):
        raise sqlite3.ProgrammingError

    monkeypatch.setattr(outbox, "add", fail)
    with pytest.raises(sqlite3.ProgrammingError):
        play(session, misses=1)
    club.time[0] += DAY_MS
    player = club.players.latest()
    assert (list(club.history()), player.rating, club.training.due(player.id)) == ([], Rating(), [])


def test_a_leaderboard_of_a_later_version_is_carried_along(club, session, run, tmp_path_factory):
    play(session)
    path = club.folder / "leaderboard.pickle"
    content = pickle.loads(path.read_bytes())
    # More than this version keeps, in an order and with scores that it would not accept.
    later = [[f"id{n}", "knights", "Bo", 2, n % 3, 0, 1, 1, 1, "p"] for n in range(250)]
    path.write_bytes(pickle.dumps({**content, "entries": content["entries"] + later}))
    play(session)
    backup, elsewhere = (tmp_path_factory.mktemp("later") / name for name in ("backup", "data"))
    assert run("backup", backup)[0] == run("restore", backup, "--data-dir", elsewhere)[0] == 0
    for folder in (club.folder, elsewhere):
        rows = pickle.loads((folder / "leaderboard.pickle").read_bytes())["entries"]
        assert ([row for row in rows if row[1] == "knights"], len(rows)) == (later, 252)
    assert not club.notices


def leave_during_study(session):
    current = session.begin_round(0)
    current.advance(COUNTDOWN_MS)
    session.abandon(COUNTDOWN_MS + 1000)
    return current.challenge


def test_a_round_that_is_left_counts_but_does_not_come_back_for_review(club, session):
    fen = leave_during_study(session).fen
    assert [played.record.abandoned for played in club.history()] == [True]
    assert club.training.card(session.profile.player.id, fen) is None


def test_a_retry_that_is_left_goes_back_to_the_result(session):
    result = play(session, misses=1)
    session.retry()
    leave_during_study(session)
    assert session.result == result


def test_a_retry_is_no_round_of_the_run(session):
    first = play(session, misses=1, mode="workout")
    session.retry()
    play(session)
    assert session.mode.records == [first.played.record]


@pytest.mark.parametrize(
    ("mode", "allowed"),
    [("classic", True), ("workout", True), ("climb", False), ("test", False), ("daily", False)],
)
def test_which_modes_allow_a_retry(session, mode, allowed):
    play(session, misses=1, mode=mode)
    assert session.may_retry == allowed


def test_a_stopped_climb_is_entered_once_with_the_largest_position_rebuilt(club, session):
    session.start("climb")
    assert [play(session, misses).played.record.challenge.pieces for misses in (0, 0, 1)] == [3, 4, 5]
    session.stop_run()
    session.walk_away(0)
    assert [(entry.pieces, entry.correct) for entry in club.leaderboards.read().entries("climb")] == [(4, 11)]


def test_leaving_in_the_countdown_gives_the_daily_try_back(session):
    session.start("daily")
    session.begin_round(0)
    session.abandon(100)
    assert session.offer("daily").opens is Opens.ROUND


def test_only_a_round_that_can_be_reviewed_reads_the_review_queue(club, session, monkeypatch):
    reads, waiting = [], club.training.waiting
    monkeypatch.setattr(club.training, "waiting", lambda player: reads.append(player) or waiting(player))
    play(session, misses=1)
    assert len(reads) == 1
    session.retry()
    play(session, misses=1)
    assert len(reads) == 1
