import itertools
import shlex
import sqlite3
from contextlib import closing

import pytest

from game.cli import main
from game.club import Club
from game.logic.players.player import Player
from tests.support.driver import EPOCH_MS
from tests.support.rounds import play, seat


def machine(folder, start_ms, *names):
    with closing(Club(folder, clock=itertools.count(start_ms, 1000).__next__)) as club:
        for name in names:
            session = seat(club, name)
            session.profile.change_settings(volume=3)
            play(session, misses=1, mode="daily")
            play(session, misses=2, mode="classic")
    return folder


def contents(folder):
    with closing(sqlite3.connect(folder / "history.sqlite3")) as connection, closing(Club(folder)) as club:
        return sorted(connection.iterdump()), club.leaderboards.read().all_time


@pytest.fixture
def backup(tmp_path_factory):
    source = machine(tmp_path_factory.mktemp("source"), EPOCH_MS + 500_000, "Åse", "=王")
    assert main(["--data-dir", str(source), "backup", str(source / "all.backup")]) == 0
    return source / "all.backup"


def test_everything_moves_and_twice_is_the_same_as_once(run, tmp_path, backup):
    assert run("restore", backup)[:2] == (0, "new players: 2, new rounds: 4\nnew entries: 2\n")
    assert contents(tmp_path) == contents(backup.parent)
    assert run("restore", backup)[1] == "new players: 0, new rounds: 0\n"
    assert contents(tmp_path) == contents(backup.parent)


def test_a_namesake_stays_apart_until_the_offered_command_is_run(run, tmp_path, backup):
    machine(tmp_path, EPOCH_MS, "åse", "Bo")
    counts, _, offer = run("restore", backup)[1].splitlines()
    assert counts == "new players: 2, new rounds: 4"
    with closing(Club(tmp_path)) as club:
        assert [player.name for player in club.players.everyone()] == ["åse", "Bo", "Åse (2)", "=王"]
        names = {entry.name for entry in club.leaderboards.read().entries("medium")}
        assert (len(list(club.history())), names) == (8, {"åse", "Bo", "Åse (2)", "=王"})
        assert club.players.latest().name == "Bo"
    assert run("restore", backup)[1] == "new players: 0, new rounds: 0\n"
    assert run(*shlex.split(offer.partition("run: chess-memory ")[2]))[:2] == (0, "merged Åse (2) into åse\n")
    assert run("restore", backup)[1] == "new players: 0, new rounds: 0\n"
    with closing(Club(tmp_path)) as club, closing(Club(backup.parent)) as source:
        assert [player.name for player in club.players.everyone()] == ["åse", "Bo", "=王"]
        assert club.players.find("Åse").rating == source.players.find("Åse").rating


@pytest.mark.parametrize(
    "arguments", [("--merge", "Bo"), ("--merge", "Bo", "--into", "bo"), ("--merge", "Bo", "--into", "Cy")]
)
def test_a_merge_needs_two_players(run, tmp_path, arguments):
    before = contents(machine(tmp_path, EPOCH_MS, "Bo", "Åse"))
    assert (run("players", *arguments)[0], contents(tmp_path)) == (2, before)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_saved_again_on_windows(run, tmp_path, backup, encoding):
    backup.write_bytes(backup.read_text("utf-8").replace("\n", "\r\n\r\n").encode(encoding))
    assert run("restore", backup)[0] == 0
    assert contents(tmp_path) == contents(backup.parent)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "not a Chess Memory backup"),
        (lambda data: b"\x80\x04K\x01.", "not a Chess Memory backup"),
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: data[: data.rindex(b'{"kind": "end"')], "cut short"),
        (lambda data: data.replace(b'"solve_ms": 4000', b'"solve_ms": 4001'), "checksum"),
        (lambda data: data.replace(b'"solve_ms": 4000', b'"solve_ms": "x"'), "line 4: solve_ms"),
        (lambda data: data.replace(b'"version": ', b'"version": 9'), "newer version"),
        (lambda data: data + data, "after the end"),
    ],
)
def test_a_bad_file_changes_nothing_and_names_the_cause(run, tmp_path, backup, spoil, cause):
    before = contents(machine(tmp_path, EPOCH_MS, "Bo"))
    backup.write_bytes(spoil(backup.read_bytes()))
    status, out, err = run("restore", backup)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert contents(tmp_path) == before


def test_a_backup_overwrites_nothing_but_a_backup(run, tmp_path, backup):
    (tmp_path / "notes.txt").write_text("mine")
    assert run("backup", tmp_path / "notes.txt")[0] == run("restore", tmp_path / "missing")[0] == 2
    assert (tmp_path / "notes.txt").read_text() == "mine"
    assert "nothing to back up" in run("backup", backup)[2]
    machine(tmp_path, EPOCH_MS, "Bo")
    assert run("backup", backup)[0] == 0


def test_an_unrated_round_does_not_replace_a_rating_and_a_renamed_player_stays_one(run, tmp_path, backup):
    with closing(Club(tmp_path)) as club, closing(Club(backup.parent)) as source:
        club.players.select(Player(source.players.find("Åse").id, "Åse"))
        play(club, mode="blindfold")
    run("restore", backup)
    with closing(Club(tmp_path)) as club, closing(Club(backup.parent)) as source:
        assert club.players.latest().rating == source.players.find("Åse").rating
        seat(club).profile.set_name("Åselill")
    assert run("restore", backup)[1] == "new players: 0, new rounds: 0\n"


def test_on_a_machine_that_was_only_opened_the_backups_player_takes_over(run, tmp_path, backup):
    with closing(Club(tmp_path)) as club:
        profile = seat(club).profile
        profile.change_settings(volume=9)
        profile.save_settings()
    run("restore", backup)
    with closing(Club(tmp_path)) as club:
        assert (club.players.latest().name, len(club.players.everyone())) == ("=王", 2)


def test_an_older_backup_sets_back_neither_rating_nor_settings_nor_positions(run, tmp_path, tmp_path_factory):
    path, clock = tmp_path_factory.mktemp("older") / "backup", itertools.count(EPOCH_MS, 1000).__next__

    def sitting(volume):
        with closing(Club(tmp_path, clock=clock)) as club:
            session = seat(club, "Åse")
            session.profile.change_settings(volume=volume)
            play(session)
            play(session, mode="play")

    sitting(volume=3)
    assert run("backup", path)[0] == 0
    sitting(volume=9)
    before = contents(tmp_path)
    assert run("restore", path)[0] == 0
    assert contents(tmp_path) == before


def test_a_score_that_waits_for_a_name_moves_too(run, tmp_path, tmp_path_factory):
    source = tmp_path_factory.mktemp("unnamed")
    with closing(Club(source)) as club:
        play(club)
    assert run("backup", source / "backup", "--data-dir", source)[0] == 0
    assert run("restore", source / "backup")[0] == 0
    with closing(Club(tmp_path)) as club:
        seat(club).profile.set_name("Åse")
        assert [entry.name for entry in club.leaderboards.read().entries("medium")] == ["Åse"]
