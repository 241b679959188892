"""No file is made, repaired or replaced while another copy of the game holds the folder."""

from contextlib import closing

import pytest

from game.club import Club
from game.storage.files import files
from tests.support.rounds import play, seat


@pytest.fixture(autouse=True)
def short_wait(monkeypatch):
    monkeypatch.setattr(files, "LOCK_WAIT_SECONDS", 0.01)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != "lock"}


def test_the_history_is_made_only_once_the_folder_is_free(tmp_path):
    with closing(Club(tmp_path)) as club:
        with files.folder_lock(tmp_path):
            play(seat(club, "Åse"))
            assert (contents(tmp_path), club.saved) == ({}, False)
        club.retry_saving()
    with closing(Club(tmp_path)) as club:
        assert len(list(club.history())) == 1


@pytest.mark.parametrize("name", ["history.sqlite3", "leaderboard.pickle", "leaderboard.pickle.bak"])
def test_a_damaged_file_is_replaced_only_once_the_folder_is_free(tmp_path, name):
    with closing(Club(tmp_path)) as club:
        play(seat(club, "Åse"))
    (tmp_path / name).write_bytes(b"junk")
    before = contents(tmp_path)
    with files.folder_lock(tmp_path), closing(Club(tmp_path)) as club:
        club.open_for_play()
        assert len(club.leaderboards.read().entries("medium")) == 1
    assert contents(tmp_path) == before
    with closing(Club(tmp_path)) as club:
        club.open_for_play()
    assert contents(tmp_path)[f"{name}.damaged-1"] == b"junk"
