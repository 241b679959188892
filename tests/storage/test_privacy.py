"""No other user of the machine can read what the game stores."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.club import Club
from game.config.error_log import LOG_BYTES, log
from game.storage.files.export import new_csv_file
from game.storage.files.files import replacing, set_aside
from tests.support.rounds import play, seat

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Windows has no modes")
FEN = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"


@pytest.fixture(autouse=True)
def lax_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def mode(path):
    return path.stat().st_mode & 0o777


def open_to_others(folder):
    paths = (folder, *folder.rglob("*"))
    return [path.name for path in paths if mode(path) != (0o700 if path.is_dir() else 0o600)]


def fill(folder):
    with closing(Club(folder)) as club:
        session = seat(club, "Åse")
        session.start_for("easy")
        play(session)
        club.pin.set("1234")
        for board in {entry.leaderboard for entry in club.leaderboards.read().everything()}:
            club.leaderboards.reset(board)
    Club(folder, shared=True).close()
    for _ in range(12):
        log(folder, "x" * LOG_BYTES)
    (folder / "leaderboard.pickle").write_bytes(b"damaged")
    with closing(Club(folder)) as club:
        club.open_for_play()


def as_an_earlier_release_left_it(folder):
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o755 if path.is_dir() else 0o644)


def test_a_new_folder_is_private_with_all_in_it(tmp_path):
    folder = tmp_path / "above" / "data"
    fill(folder)
    names = {path.name for path in folder.iterdir()}
    assert {"errors.log.1", "leaderboard.pickle.before-reset-1", "leaderboard.pickle.damaged-1"} <= names
    assert open_to_others(folder) == []
    assert mode(folder.parent) == 0o755


def test_a_folder_that_an_import_makes_is_private(tmp_path, run):
    (tmp_path / "endings.fen").write_text(FEN)
    assert run("import", tmp_path / "endings.fen", "--data-dir", tmp_path / "data")[0] == 0
    assert open_to_others(tmp_path / "data") == []


def test_a_journal_is_private(tmp_path):
    fill(tmp_path)
    with closing(sqlite3.connect(tmp_path / "history.sqlite3")) as connection:
        connection.execute("DELETE FROM rounds")
        assert mode(tmp_path / "history.sqlite3-journal") == 0o600


def test_an_earlier_folder_is_closed_on_opening(tmp_path, tmp_path_factory, run):
    source = tmp_path_factory.mktemp("files") / "endings.fen"
    source.write_text(FEN)
    assert run("import", source)[0] == 0
    fill(tmp_path)
    as_an_earlier_release_left_it(tmp_path)
    Club(tmp_path).close()
    assert list((tmp_path / "decks").iterdir())
    assert open_to_others(tmp_path) == []


def test_a_folder_that_holds_other_things_keeps_its_mode_and_theirs(tmp_path):
    fill(tmp_path)
    (tmp_path / "decks").mkdir()
    for name in ("lock.txt", "decks/magic.txt"):
        (tmp_path / name).touch()
    (tmp_path / "errors.log.2").symlink_to("lock.txt")
    as_an_earlier_release_left_it(tmp_path)
    Club(tmp_path).close()
    assert set(open_to_others(tmp_path)) == {tmp_path.name, "decks", "lock.txt", "magic.txt", "errors.log.2"}


def test_what_is_saved_elsewhere_is_private_and_its_folder_stays(tmp_path):
    tmp_path.chmod(0o755)
    with new_csv_file(tmp_path, "class") as (_, out):
        out.write("Åse")
        assert open_to_others(tmp_path) == [tmp_path.name]
    (tmp_path / "backup").touch()
    assert set_aside(tmp_path / "backup", "earlier").name == "backup.earlier-1"
    assert open_to_others(tmp_path) == [tmp_path.name]


def test_a_drive_without_modes_is_still_written(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    fill(tmp_path)
    as_an_earlier_release_left_it(tmp_path)
    with replacing(tmp_path / "backup", in_data_folder=False) as draft:
        draft.write_text("whole")
        draft.chmod(0o755)
        monkeypatch.setattr(Path, "chmod", refuse)
    assert (tmp_path / "backup").read_text() == "whole"
    with closing(Club(tmp_path)) as club:
        play(club)
        assert club.saved
