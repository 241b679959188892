import errno
import os
import pickle
import sqlite3
from contextlib import closing
from random import Random

import pytest

from game.club import Club
from game.storage.leaderboard import leaderboard_file
from tests.support.rounds import notice_keys, play, seat

PICKLE, HISTORY = "leaderboard.pickle", "history.sqlite3"


@pytest.fixture
def reopen(tmp_path):
    clubs = []

    def open_club():
        clubs.append(Club(tmp_path))
        clubs[-1].open_for_play()
        return clubs[-1]

    club = open_club()
    seat(club, "Åse")
    for misses in range(3):
        play(club, misses)
    club.close()
    yield open_club
    for club in clubs:
        club.close()


def counts(club):
    return len(list(club.history())), len(club.leaderboards.read().entries("medium"))


class Hostile:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return os.mkdir, (str(self.path),)


DAMAGE = {
    "emptied": lambda data, folder: b"",
    "truncated": lambda data, folder: data[: len(data) // 2],
    "bit flipped": lambda data, folder: data.replace("Åse".encode(), "Åsd".encode()),
    "foreign": lambda data, folder: pickle.dumps({"scores": [1, 2]}),
    "hostile": lambda data, folder: pickle.dumps(Hostile(folder / "ran")),
    "memo bomb": lambda data, folder: b"\x80\x04]r\xff\xff\xff\x7f.",
    "deep key": lambda data, folder: b"\x80\x04})" + b"\x85" * 900_000 + b"Ns.",
    "huge": lambda data, folder: data + bytes(2_000_000),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_bad_leaderboard_is_set_aside_and_the_backup_used(tmp_path, reopen, kind):
    bad = DAMAGE[kind]((tmp_path / PICKLE).read_bytes(), tmp_path)
    (tmp_path / PICKLE).write_bytes(bad)
    club = reopen()
    assert notice_keys(club) == ["notice.leaderboard_restored"]
    assert counts(club) == (3, 3)
    assert (tmp_path / f"{PICKLE}.damaged-1").read_bytes() == bad
    assert not (tmp_path / "ran").exists()
    assert not reopen().notices


def test_with_a_bad_backup_too_both_are_kept(tmp_path, reopen):
    for name in (PICKLE, f"{PICKLE}.bak"):
        (tmp_path / name).write_bytes(b"junk")
    club = reopen()
    assert notice_keys(club) == ["notice.leaderboard_lost"]
    assert play(club).standing.rank == 1
    assert len(list(tmp_path.glob("*.damaged-1"))) == 2


def test_the_leaderboard_is_a_pickle_of_plain_types(tmp_path, reopen):
    content = pickle.loads((tmp_path / PICKLE).read_bytes())
    assert content["version"] == 1
    assert {type(value) for row in content["entries"] for value in row} == {str, int}


def test_newer_files_are_left_untouched(tmp_path, reopen):
    content = pickle.loads((tmp_path / PICKLE).read_bytes())
    (tmp_path / PICKLE).write_bytes(pickle.dumps({**content, "version": 99}))
    with closing(sqlite3.connect(tmp_path / HISTORY)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = [(tmp_path / name).read_bytes() for name in (PICKLE, HISTORY)]
    club = reopen()
    seat(club, "Åse")
    assert play(club).standing.rank == 1
    assert notice_keys(club) == ["notice.newer"] * 2
    assert not club.saved
    assert [(tmp_path / name).read_bytes() for name in (PICKLE, HISTORY)] == before


@pytest.mark.parametrize("keep", [0, 0.01, 0.5, 0.95])
def test_a_truncated_history_is_kept_and_play_goes_on(tmp_path, reopen, keep):
    data = (tmp_path / HISTORY).read_bytes()
    (tmp_path / HISTORY).write_bytes(data[: int(len(data) * keep)])
    club = reopen()
    assert notice_keys(club) == ["notice.history_damaged"]
    assert (tmp_path / f"{HISTORY}.damaged-1").read_bytes() == data[: int(len(data) * keep)]
    rescued = counts(club)[0]
    assert rescued == 3 or keep < 0.9
    play(club)
    assert club.saved
    assert counts(reopen())[0] == rescued + 1


def test_no_flipped_bit_in_the_history_stops_the_game(tmp_path, reopen):
    data, rng = (tmp_path / HISTORY).read_bytes(), Random(1)
    used = [index for index, byte in enumerate(data) if byte or index < 100]
    for index in rng.sample(used, 120):
        flipped = bytearray(data)
        flipped[index] ^= 1 << rng.randrange(8)
        (tmp_path / HISTORY).write_bytes(flipped)
        with closing(reopen()) as club:
            play(club)
            assert counts(club)[0] >= 1


def test_a_full_disk_is_playable_and_catches_up(reopen, monkeypatch):
    def full(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    club = reopen()
    with monkeypatch.context() as patch:
        patch.setattr(leaderboard_file, "write_whole", full)
        assert play(club).standing
        assert not club.saved
        assert counts(club) == (4, 4)
    play(club)
    assert club.saved
    assert counts(reopen()) == (5, 5)


def test_a_locked_history_is_playable_and_catches_up(tmp_path, reopen):
    club = reopen()
    with closing(sqlite3.connect(tmp_path / HISTORY, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        play(club)
        assert not club.saved
        assert counts(club) == (4, 4)
    club.close()
    assert counts(reopen()) == (4, 4)


def test_a_folder_that_cannot_be_made_is_playable(tmp_path):
    (tmp_path / "file").touch()
    with closing(Club(tmp_path / "file" / "data")) as club:
        seat(club, "Åse")
        assert play(club).standing.rank == 1
        assert counts(club) == (1, 1)
        assert not club.saved


def test_a_kill_between_history_and_leaderboard_is_made_good(reopen, monkeypatch):
    club = reopen()
    monkeypatch.setattr(club.leaderboards, "post", lambda: None)
    play(club)
    assert counts(reopen()) == (4, 4)


def test_two_games_on_one_folder_lose_nothing(reopen):
    first, second = reopen(), reopen()
    outcomes = [play(club, misses=1) for club in (first, second, first, second)]
    assert counts(reopen()) == (7, 7)
    assert outcomes[1].played.rating_before == outcomes[0].played.rating_after.value


def test_the_history_is_back_as_soon_as_a_lock_is_lifted(tmp_path, reopen):
    club = reopen()
    with closing(sqlite3.connect(tmp_path / HISTORY, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        club.training.due("anyone")
        assert not club.saved
    club.retry_saving()
    assert club.saved
    assert counts(club) == (3, 3)


def test_a_leaderboard_edit_waits_for_the_disk_and_spares_later_entries(reopen, monkeypatch):
    club = reopen()
    with monkeypatch.context() as patch:
        patch.setattr(leaderboard_file.LeaderboardFile, "update", lambda *arguments: False)
        assert club.leaderboards.reset("medium") == 3
        play(club)
        assert (club.saved, counts(club)) == (False, (4, 1))
    club.retry_saving()
    assert (club.saved, counts(reopen())) == (True, (4, 1))


@pytest.mark.skipif(os.name != "posix", reason="Windows syncs no folder")
def test_the_leaderboard_is_synced_before_it_is_renamed(tmp_path, reopen, monkeypatch):
    """What a power cut would test, and a kill cannot."""
    club, steps, replace = reopen(), [], os.replace
    monkeypatch.setattr(os, "fsync", lambda handle: steps.append(os.fstat(handle).st_ino))
    monkeypatch.setattr(os, "replace", lambda *paths: (steps.append("rename"), replace(*paths)))
    play(club)
    folder, main, backup = ((tmp_path / name).stat().st_ino for name in ("", PICKLE, f"{PICKLE}.bak"))
    assert steps == [main, "rename", folder, backup, "rename", folder]
    assert club.database.value("PRAGMA synchronous") >= 2
