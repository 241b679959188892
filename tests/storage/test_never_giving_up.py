"""A history that cannot be written or read for a long time."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.club import BackupError, Club, PlaySession, Profile, UnreadableError
from game.club.backup import restore_backup, write_backup
from game.club.coach.class_table import ClassTable
from game.club.kiosk import visits
from game.club.train.progress import Progress
from game.storage.files import reserve, sqlite_file
from game.storage.history import database, history_file, state
from tests.support.rounds import notice_keys, play, seat


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    monkeypatch.setattr(database, "_WAIT_AT_START", 0.01)
    monkeypatch.setattr(database, "_WAIT_TO_CATCH_UP", 0)
    monkeypatch.setattr(database, "connect", lambda path: sqlite_file.connect(path, 0.01))


@pytest.fixture
def club(open_club):
    club = open_club()
    play(seat(club, "Åse"))
    return club


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / database.FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


def test_six_thousand_waiting_changes_are_all_saved(club, open_club):
    with locked(club.folder):
        for number in range(6000):
            club.database.write(lambda connection, key=str(number): state.put(connection, key, "kept"))
        assert not club.saved
    club.retry_saving()
    assert club.saved
    assert open_club().database.value("SELECT count(*) FROM state WHERE value = 'kept'") == 6000


def test_what_is_played_under_a_lock_from_the_start_is_saved_once_it_is_lifted(club, open_club, tmp_path):
    with locked(club.folder):
        late = open_club()
        play(seat(late, "Åse"))
        assert (late.saved, notice_keys(late)) == (False, ["notice.history_waits"])
    play(late)
    assert late.saved
    again = open_club()
    assert {one.name: Progress(again, one).rounds for one in again.players.everyone()} == {"Åse": 3}
    write_backup(late, tmp_path / "all.backup")
    assert restore_backup(late, tmp_path / "all.backup").rounds == 0


def test_a_damaged_history_that_could_not_be_replaced_at_first_is_replaced_later(
    club, open_club, monkeypatch
):
    def refuse(*arguments):
        raise OSError

    with (club.folder / database.FILE_NAME).open("ab") as file:
        file.write(b"x")
    with monkeypatch.context() as patch:
        patch.setattr(history_file, "replace_damaged", refuse)
        play(damaged := open_club())
        assert not damaged.saved
    damaged.retry_saving()
    assert (damaged.saved, len(list(open_club().history()))) == (True, 2)


@pytest.mark.parametrize("export", [visits.as_csv, ClassTable])
def test_an_export_from_a_locked_history_is_an_error(club, export):
    with locked(club.folder), pytest.raises(UnreadableError):
        export(club)
    assert export(club)


def test_a_backup_from_a_locked_history_leaves_the_old_one(club, tmp_path):
    write_backup(club, file := tmp_path / "all.backup")
    before = file.read_bytes()
    with locked(club.folder), pytest.raises(BackupError, match="cannot be read"):
        write_backup(club, file)
    assert [path.read_bytes() for path in tmp_path.glob("all.*")] == [before]


@pytest.mark.parametrize("command", ["history", "visits", "players", "leaderboard"])
def test_a_command_prints_nothing_from_a_locked_history(club, run, command):
    with locked(club.folder):
        status, out, err = run(command, "--format", "csv")
    assert (status, out, "history.sqlite3 cannot be read" in err) == (2, "", True)


def test_a_read_that_fails_in_memory_too_is_an_error_even_in_play(club, monkeypatch):
    class Failing(sqlite3.Connection):
        def execute(self, query, *values):
            if "FROM rounds" in query:
                raise OSError
            return super().execute(query, *values)

    monkeypatch.setattr(database, "connect", lambda path: sqlite3.connect(path, factory=Failing))
    club.database._use(database.connect(club.folder / database.FILE_NAME), on_disk=True)
    with pytest.raises(UnreadableError):
        list(club.history())


def test_a_leaderboard_file_that_can_be_read_again_is_backed_up(tmp_path):
    with closing(Club(tmp_path / "data")) as club:
        play(seat(club, "Ada"))
        file = club.folder / "leaderboard.pickle"
        aside = file.rename(tmp_path / "aside")
        file.mkdir()
        with pytest.raises(BackupError, match=r"leaderboard\.pickle"):
            write_backup(club, tmp_path / "all.backup")
        file.rmdir()
        aside.rename(file)
        write_backup(club, tmp_path / "all.backup")
    assert '"entry"' in (tmp_path / "all.backup").read_text()


def test_a_history_that_cannot_be_upgraded_is_told_of_and_catches_up(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "samples/history-5", folder := tmp_path / "old")
    with closing(sqlite3.connect(folder / database.FILE_NAME, isolation_level=None)) as other:
        # It can be read, but not written.
        other.execute("BEGIN IMMEDIATE")
        club = Club(folder)
        before = len(list(club.history()))
        assert (before > 0, notice_keys(club)) == (True, ["notice.not_upgraded"])
        play(seat(club, "Newcomer"))
        assert not club.saved
    club.close()
    with closing(Club(folder)) as again:
        assert (len(list(again.history())), again.notices) == (before + 1, [])


def test_a_name_typed_under_a_lock_is_the_stored_player_of_that_name(club, open_club):
    with locked(club.folder):
        late = open_club()
        play(session := PlaySession(Profile(late, late.players.latest())), 0, "classic")
        session.profile.set_name("åse")
        play(session)
    late.close()
    again = open_club()
    assert [(one.name, Progress(again, one).rounds) for one in again.players.everyone()] == [("Åse", 3)]
    assert {entry.name for entry in again.leaderboards.read().everything()} == {"Åse"}


def test_a_named_player_who_takes_a_name_in_use_under_a_lock_stays_apart(club, open_club):
    session = seat(club, "Bo")
    with locked(club.folder):
        play(session)
        session.profile.set_name("Åse")
    club.retry_saving()
    assert [one.name for one in open_club().players.everyone()] == ["Åse", "Åse (2)"]


def test_only_so_many_changes_wait_and_those_saved_have_no_gap(club, open_club, monkeypatch):
    def put(key):
        club.database.write(lambda connection: state.put(connection, key, "kept"))

    monkeypatch.setattr(database, "MOST_WAITING", 2)
    with locked(club.folder):
        for key in "abcd":
            put(key)
    assert "notice.too_many_wait" in notice_keys(club)
    club.retry_saving()
    put("e")
    assert open_club().database.value("SELECT group_concat(key) FROM state WHERE value = 'kept'") == "a,b,e"


def test_a_full_disk_gets_the_reserve_step_by_step_and_is_told_of(club, monkeypatch):
    def left():
        return (club.folder / reserve.FILE_NAME).stat().st_size // reserve.STEP

    disk = SimpleNamespace(free=10**9)
    monkeypatch.setattr(reserve, "SIZE", 2 * reserve.STEP)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: disk)
    club.open_for_play()
    play(club)
    assert (left(), club.notices) == (2, [])
    disk.free = 0
    club.database.write(lambda connection: None)
    assert (left(), notice_keys(club)) == (1, ["notice.disk_full"])
    club.open_for_play()
    assert left() == 0
    disk.free = 10**9
    club.open_for_play()
    assert left() == 2
