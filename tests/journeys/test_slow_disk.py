"""No frame waits for the disk."""

import threading

import chess
import pytest

from game.logic.round.round_view import Phase
from game.storage.files.worker import Worker


@pytest.fixture
def hang(monkeypatch):
    """Stalls the game's worker until the event that it returns is set. A frame that waits for it fails."""
    released, wait = threading.Event(), Worker.wait

    def checked_wait(worker):
        assert released.is_set() or threading.current_thread() is not threading.main_thread()
        wait(worker)

    def stall(game):
        game.waits_for_disk = False
        game.club.worker.run(released.wait)
        monkeypatch.setattr(Worker, "wait", checked_wait)
        return released

    yield stall
    released.set()


def test_a_round_goes_on_and_its_result_appears_once_it_is_stored(game, hang):
    game.use("main")
    released = hang(game)
    game.to_recall()
    game.place({chess.E1: "K"})
    game.use("main", "main", "close", "tile.q", "board")
    assert (game.screen, game.session.result, game.view.modal) == ("recall", None, False)
    released.set()
    game.waits_for_disk = True
    game.frame()
    assert game.screen == "result"
    assert [played.record.attempt for played in game.club.history()] == ["8/8/8/8/8/8/8/4K3"]


@pytest.mark.parametrize(
    ("before", "key", "screen"),
    [
        ((), "main", "study"),
        ((), "part.train", "train"),
        ((), "part.scores", "leaderboard"),
        (("part.train", "drills"), "test", "introduction"),
        (("players", "add", "key.1"), "main", "players"),
        (("players", "delete"), "confirm", "players"),
    ],
)
def test_what_reads_stored_data_lets_frames_pass_meanwhile(game, hang, before, key, screen):
    game.use(*before)
    released = hang(game)
    game.use(key)
    game.wait()
    assert game.app.stage.scene.waiting
    released.set()
    game.waits_for_disk = True
    game.frame()
    assert game.screen == screen


def test_a_disk_that_hangs_stops_the_heartbeat(game, hang):
    hang(game)
    game.wait(19_000)
    assert not game.app.stalled
    game.wait(2000)
    assert game.app.stalled


def test_the_daily_position_shows_only_once_its_try_is_stored(game, hang):
    game.use("part.train", "daily")
    released = hang(game)
    game.wait(5000)
    assert game.session.round.phase is Phase.COUNTDOWN
    released.set()
    game.club.worker.wait()
    game.frame()
    assert game.session.round.phase is Phase.STUDY
