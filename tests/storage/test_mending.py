"""Backups that lose nothing, restores that mend, wrong clocks, and two copies of the game."""

import json
import os
import subprocess
import sys

import pytest

from game.club import DeckError, deck_positions
from game.club.backup import restore_backup, write_backup
from game.club.decks.importer import Import
from game.club.train.progress import Progress
from game.storage.decks import pack
from game.storage.decks.decks import deck_path
from tests.support.driver import EPOCH_MS
from tests.support.rounds import notice_keys, play, seat, sql
from tools.simulation import fill_history

DAY_MS = 86_400_000
IN_2099 = 4_080_000_000_000
FENS = [pack.position(8, turn, 0).fen for turn in range(3)]


@pytest.fixture
def club(open_club, tmp_path):
    """Åse has played three rounds and Bo one, and there is a deck."""
    club = open_club()
    for name, misses in (("Bo", 2), ("Åse", 0), ("Åse", 1), ("Åse", 3)):
        play(seat(club, name), misses)
    Import(tmp_path, "\n".join(FENS), "Mine").advance(60)
    return club


@pytest.fixture
def file(club, tmp_path_factory):
    write_backup(club, path := tmp_path_factory.mktemp("stick") / "all.backup")
    return path


def records(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()[1:-1]]


def test_a_fuller_backup_is_kept_and_no_neighbour_is_touched(run, file, open_club):
    before, new = file.read_bytes(), file.with_name("new machine")
    (neighbour := file.with_name("all.backup.tmp")).write_text("mine")
    play(seat(open_club(new), "Cy"))
    status, _, err = run("backup", file, "--data-dir", new)
    assert (status, "all.backup.earlier-1" in err, "restore" in err) == (0, True, True)
    assert (file.with_name("all.backup.earlier-1").read_bytes(), neighbour.read_text()) == (before, "mine")
    assert len(list(file.parent.iterdir())) == 4


@pytest.mark.parametrize(("change", "files"), [("play", 1), ("remove deck", 2), ("cut", 2)])
def test_a_backup_is_replaced_only_by_one_that_holds_it_all(club, file, change, files):
    if change == "play":
        play(club)
    elif change == "cut":
        file.write_bytes(file.read_bytes()[:-30])
    else:
        club.positions.remove(club.positions.find("Mine"))
    write_backup(club, file)
    assert len(list(file.parent.iterdir())) == files


def test_a_players_backup_holds_nobody_else(run, club, tmp_path):
    assert run("backup", tmp_path / "bo", "--player", "bo")[::2] == (0, "")
    bo = club.players.find("Bo").id
    assert {record.get("player", record.get("id")) for record in records(tmp_path / "bo")} == {bo}
    assert {record["kind"] for record in records(tmp_path / "bo")} >= {"player", "round", "card", "entry"}
    assert run("backup", tmp_path / "x", "--player", "Nobody")[0] == 2


def test_an_ignored_option_gets_a_warning(run):
    assert run("history", "--seed", 1, "--format", "json") == (
        0,
        "[]\n",
        "chess-memory: warning: history ignores --seed\n",
    )
    assert run("generate", "--pieces", 4, "--seed", 1)[2] == ""


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE rounds SET attempt = 'x' WHERE rowid = 2",
        "UPDATE rounds SET solve_ms = 77 WHERE rowid = 2",
        "UPDATE rounds SET player = 'lost' WHERE rowid = 2",
        "UPDATE rounds SET turn_ms = 'x' WHERE rowid = 2",
        "UPDATE players SET rating = 'x'",
        "UPDATE rounds SET id = 'x' WHERE rowid = 2",
        "UPDATE rounds SET deck = 'x', turn_ms = 7 WHERE rowid = 2",
        "UPDATE players SET rating = rating / 2, streak = 9, play_rating = 3",
        "UPDATE players SET name = 'Bp', settings = '{\"volume\": 1}' WHERE name = 'Bo'",
        "UPDATE players SET id = 'x' WHERE name = 'Bo'",
        "UPDATE players SET checksums = replace(checksums, 'a', 'b')",
        "UPDATE cards SET due = 'x'",
        "DELETE FROM players",
        "DELETE FROM cards; DELETE FROM days",
    ],
)
def test_restore_mends(club, file, open_club, damage):
    def everything(club):
        players = club.players.everyone()
        return (
            list(club.history()),
            players,
            [(Progress(club, one).rounds, club.training.due(one.id)) for one in players],
        )

    club.time[0] += DAY_MS
    before = everything(club)
    sql(club.folder / "history.sqlite3", damage)
    restore_backup(club, file)
    assert everything(again := open_club()) == before
    assert not again.notices


def test_rounds_that_lost_their_player_get_them_back_beside_one_who_took_the_name(club, file):
    last = play(seat(club, "Åse")).played
    sql(club.folder / "history.sqlite3", "DELETE FROM players")
    seat(club, "Åse")
    restore_backup(club, file)
    player = club.players.find("Åse (2)")
    assert (Progress(club, player).rounds, player.rating) == (4, last.rating_after)
    assert Progress(club, club.players.find("Åse")).rounds == 0


@pytest.mark.parametrize("damage", ["junk", "row"])
def test_a_damaged_deck_blocks_nothing(run, club, file, damage):
    def spoil():
        if damage == "junk":
            path.write_bytes(b"junk")
        else:
            sql(path, "UPDATE positions SET fen = 'x' WHERE place = 2")

    path = deck_path(club.folder, "Mine")
    spoil()
    status, _, err = run("backup", club.folder / "partial")
    assert (status, "Mine" in err or path.name in err) == (0, True)
    saved = [record["fen"] for record in records(club.folder / "partial") if record["kind"] == "position"]
    assert saved == ([] if damage == "junk" else FENS[::2])
    assert run("restore", file)[0] == 0
    assert run("decks", "--show", "Mine")[1].splitlines() == FENS
    assert path.with_name(f"{path.name}.damaged-1").exists()
    spoil()
    assert (run("decks", "--remove", "Mine")[:2], path.exists()) == ((0, "removed: Mine\n"), False)


def test_an_unreadable_decks_folder_is_named(club, tmp_path):
    (tmp_path / "decks").rename(tmp_path / "moved")
    (tmp_path / "decks").touch()
    write_backup(club, tmp_path / "backup")
    assert notice_keys(club) == ["notice.decks_unreadable"]


@pytest.mark.skipif(os.name != "posix", reason="needs ulimit")
def test_many_decks_restore_with_few_open_files(club, tmp_path):
    for number in range(60):
        Import(tmp_path, FENS[0], f"Deck {number}").advance(60)
    write_backup(club, tmp_path / "backup")
    command = [sys.executable, "main.py", "restore", tmp_path / "backup", "--data-dir", tmp_path / "new"]
    subprocess.run(["sh", "-c", 'ulimit -n 32 && exec "$@"', "sh", *command], check=True)
    assert len(list((tmp_path / "new" / "decks").iterdir())) == 61


def test_a_reader_that_pauses_stops_no_writer(club, open_club):
    fill_history(seat(club).profile, 1200, different=5)
    reader = open_club().history()
    next(reader)
    play(club)
    assert club.saved
    assert len(list(reader)) == 1203


@pytest.mark.skipif(os.name != "posix", reason="needs head")
def test_a_closed_pipe_is_no_error(club):
    fill_history(seat(club).profile, 1200, different=5)
    command = [sys.executable, "main.py", "history", "--format", "csv", "--data-dir", club.folder]
    result = subprocess.run(["sh", "-c", '"$@" | head -1', "sh", *command], capture_output=True, text=True)
    assert (result.stderr, result.stdout.count("\n")) == ("", 1)


def test_a_clock_that_was_once_far_ahead_does_no_lasting_harm(open_club, tmp_path):
    club = open_club()
    session, played = seat(club, "Åse"), []
    for time in (EPOCH_MS - DAY_MS, EPOCH_MS, IN_2099):
        club.time[0] = time
        played.append(play(session, misses=2).played)
    write_backup(club, tmp_path / "backup")
    club.time[0] = EPOCH_MS + 2 * DAY_MS
    player = session.profile.player.id
    assert len(club.training.due(player)) == 3
    session.start("review")
    played += [play(session).played for _ in range(3)]
    played.append(play(session, mode="classic").played)
    for _ in range(2):
        restore_backup(club, tmp_path / "backup")
    assert list(club.history()) == played
    assert (club.players.latest().rating, club.training.due(player)) == (played[-1].rating_after, [])
    assert Progress(club, session.profile.player).streaks.current == 3
    club.time[0] += 30 * DAY_MS
    assert Progress(club, session.profile.player).streaks.current == 0


def test_a_rename_in_one_copy_holds_in_the_other(club, open_club):
    here, there = seat(club, "Bo"), seat(open_club(), "Bo")
    there.profile.set_name("Bosse")
    here.profile.change_settings(volume=1)
    play(here)
    assert [player.name for player in club.players.everyone()] == ["Bosse", "Åse"]
    assert {entry.name for entry in club.leaderboards.read().everything()} == {"Bosse", "Åse"}


def test_a_delete_in_one_copy_holds_in_the_other_until_a_restore(club, file, open_club):
    here = seat(club, "Bo")
    open_club().players.delete(here.profile.player.id)
    here.profile.change_settings(volume=1)
    play(here)
    assert [player.name for player in club.players.everyone()] == ["Åse", ""]
    assert {entry.name for entry in club.leaderboards.read().everything()} == {"Åse"}
    restore_backup(club, file)
    assert Progress(club, club.players.find("Bo")).rounds == 1


def test_merged_players_stay_one_through_a_restore(club, file):
    club.time[0] += 1000
    last = play(elsewhere := seat(club, "Bo"), misses=1).played
    club.players.merge(club.players.find("Åse"), club.players.find("Bo"))
    restore_backup(club, file)
    (player,) = club.players.everyone()
    assert (player.name, player.rating, Progress(club, player).rounds) == ("Åse", last.rating_after, 5)
    assert {(entry.name, entry.player) for entry in club.leaderboards.read().everything()} == {
        ("Åse", player.id)
    }
    assert play(elsewhere).played.player == player.id


def test_a_renamed_deck_keeps_its_positions_and_the_players_place(club):
    session = seat(club, "Åse")
    session.profile.change_settings(deck="Mine")
    play(session, mode="deck")
    Import(club.folder, FENS[0], "Other").advance(60)
    with pytest.raises(DeckError, match="name_taken"):
        club.positions.rename(club.positions.find("Mine"), "OTHER")
    club.positions.rename(club.positions.find("Mine"), "Endings")
    assert [deck.name for deck in club.positions.decks()] == ["Endings", "Other"]
    assert [fen for fen, _ in deck_positions(club.positions.find("Endings"))] == FENS
    session.profile.change_settings(deck="Endings")
    assert play(session, mode="deck").played.record.challenge.fen == FENS[1]


def test_a_commit_is_synced_as_sqlite_asks_for_a_power_cut(club):
    assert [club.database.value(f"PRAGMA {name}") for name in ("synchronous", "fullfsync")] == [3, 1]
