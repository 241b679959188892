"""Import, backup and restore without a terminal."""

import os
import threading

import pygame
import pytest

from game.club import backup, folders
from game.club.folders import Item, ItemKind
from game.storage.decks import pack
from tests.support.driver import Driver
from tests.support.rounds import play, seat
from tests.support.tour.files import backup_from_elsewhere

FEN = pack.position(9, 0, 0).fen


@pytest.fixture
def stick(tmp_path_factory):
    return tmp_path_factory.mktemp("stick")


def plug_in(game, stick):
    game.app.context.places = lambda: [Item("STICK", stick, ItemKind.DRIVE)]


def browse(game, stick, *keys):
    plug_in(game, stick)
    game.use(*keys)
    game.pick("STICK")


def finish_import(game):
    while "list" not in game.view.controls:
        game.frame()


def test_a_finger_adds_a_file_and_sees_only_what_can_be_added(game, stick):
    (stick / "club").mkdir()
    for name in ("Mine.FEN", ".hidden.fen", "photo.jpg"):
        (stick / "club" / name).write_text(FEN)
    browse(game, stick, "part.train", "deck", "main")
    game.pick("club")
    assert not {".hidden.fen", "photo.jpg"} & set(game.texts)
    game.pick("Mine.FEN")
    game.use("main")
    finish_import(game)
    game.use("main", "close")
    assert (game.screen, [deck.name for deck in game.club.positions.decks()]) == ("train", ["Mine"])


def test_a_stick_goes_in_and_out_of_folders_and_adds_a_file(game, stick):
    for name in "ab":
        (stick / name).mkdir()
    (stick / "b" / "mine.fen").write_text(FEN)
    plug_in(game, stick)
    game.use("part.train", "deck", "main")
    for button in ("a", "a", "b", "down", "a", "b", "a", "start"):
        game.wait()
        game.pad(button)
    assert game.screen == "import_files"
    finish_import(game)
    assert [deck.name for deck in game.club.positions.decks()] == ["mine"]


def test_a_whole_folder_is_added(game, stick):
    for n in range(2):
        (stick / f"{n}.fen").write_text(pack.position(9, n, 0).fen)
    browse(game, stick, "part.train", "deck", "main")
    game.use("folder")
    finish_import(game)
    assert sum(deck.size() for deck in game.club.positions.decks()) == 2


def test_a_backup_carries_a_player_to_a_new_machine(recall, stick, tmp_path_factory):
    recall.submit()
    recall.use("close")
    browse(recall, stick, "settings", "backup")
    recall.use("main")
    assert "The backup is saved." in recall.texts
    recall.use("main", "main")
    assert recall.screen == "menu"
    new = Driver(tmp_path_factory.mktemp("new"))
    browse(new, stick, "settings", "restore")
    new.pick(next(stick.iterdir()).name)
    new.use("main")
    assert "New players: 1 · New rounds: 1" in new.texts
    new.use("main")
    new.pick("Åse")
    new.use("main")
    assert (new.screen, new.profile.player.rating) == ("menu", recall.profile.player.rating)
    new.close()


@pytest.mark.parametrize("name", ["", "Emma"])
def test_a_new_machine_goes_on_as_the_backups_player(name, stick, tmp_path, tmp_path_factory):
    old = Driver(tmp_path)
    if name:
        old.profile.set_name(name)
    play(old.session, mode="classic")
    backup.write_backup(old.club, stick / "old.backup")
    player = old.profile.player
    old.close()
    new = Driver(tmp_path_factory.mktemp("new"))
    browse(new, stick, "settings", "restore")
    new.pick("old.backup")
    new.use("main", "main")
    assert (new.screen, new.texts.count("Guest")) == ("players", not name)
    assert (new.profile.player.id, new.profile.player.rating) == (player.id, player.rating)
    new.close()


def restore_namesakes(game, stick, elsewhere):
    play(seat(game.club, "Emma"))
    play(game.session, mode="classic")
    backup_from_elsewhere(elsewhere, stick / "club.backup", "Åse", "Emma", "Bo")
    browse(game, stick, "settings", "restore")
    game.pick("club.backup")
    game.use("main")
    game.wait()


def rounds_by_name(club):
    owners = [played.player for played in club.history()]
    return {player.name: owners.count(player.id) for player in club.players.everyone()}


def test_each_namesake_in_a_backup_is_merged_only_after_a_yes(game, stick, tmp_path_factory):
    restore_namesakes(game, stick, tmp_path_factory.mktemp("elsewhere"))
    assert "Merge Åse (2) into Åse?" in game.texts
    game.use("confirm")
    game.wait()
    assert "Merge Emma (2) into Emma?" in game.texts
    game.key("return")
    assert rounds_by_name(game.club) == {"Åse": 2, "Emma": 1, "Emma (2)": 1, "Bo": 1}
    assert {"New players: 2 · New rounds: 3", "Scores: 3"} <= set(game.texts)
    assert {entry.name for entry in game.club.leaderboards.read().everything()} == set(
        rounds_by_name(game.club)
    )
    game.use("main", "restore")
    game.pick("STICK")
    game.pick("club.backup")
    game.use("main")
    game.wait()
    assert ("New players: 0 · New rounds: 0" in game.texts, game.view.modal) == (True, False)


def test_a_double_tap_does_not_answer_for_the_next_namesake(game, stick, tmp_path_factory):
    restore_namesakes(game, stick, tmp_path_factory.mktemp("elsewhere"))
    at = game.where("confirm")
    for _ in range(2):
        game.frame(game.finger(pygame.FINGERDOWN, at), game.finger(pygame.FINGERUP, at), after=150)
        game.frame()
    assert rounds_by_name(game.club) == {"Åse": 2, "Emma": 1, "Emma (2)": 1, "Bo": 1}


def test_a_file_that_is_no_backup_is_refused_and_another_can_be_chosen(game, stick):
    (stick / "notes.txt").write_text("Hello")
    browse(game, stick, "settings", "restore")
    game.pick("notes.txt")
    game.use("main")
    assert "That file is not a Chess Memory backup." in game.texts
    game.use("main")
    assert (game.screen, "notes.txt" in game.texts) == ("browser", True)


def test_a_stick_that_was_pulled_out_is_said_to_be_unreadable(game, stick):
    browse(game, stick / "gone", "settings", "backup")
    assert "This folder cannot be read." in game.texts
    assert game.view.main is None


def test_a_folder_that_hangs_can_be_left(game, stick, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(folders, "contents", lambda *_: released.wait(10) and [])
    plug_in(game, stick)
    game.use("settings", "restore")
    game.waits_for_disk = False
    game.pick("STICK")
    game.wait()
    assert "Reading the folder…" in game.texts
    game.club.worker.wait()
    game.use("close")
    assert game.screen == "settings"
    released.set()


def test_frames_pass_while_a_backup_is_written(game, stick, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(backup, "write_backup", lambda *_: released.wait(10) and None)
    browse(game, stick, "settings", "backup")
    game.waits_for_disk = False
    game.use("main")
    game.wait()
    assert "Writing the backup…" in game.texts
    released.set()
    game.waits_for_disk = True
    game.wait()
    assert "The backup is saved." in game.texts


@pytest.mark.skipif(
    not hasattr(os, "uname") or os.uname().sysname != "Linux", reason="needs any bytes in a name"
)
def test_odd_names_are_drawn_and_a_pipe_is_not_offered(game, stick):
    (stick / os.fsdecode(b"sj\xe5kk\n<b>{x}.pgn")).touch()
    os.mkfifo(stick / "pipe.pgn")
    browse(game, stick, "settings", "restore")
    assert [text for text in game.texts if text.endswith(".pgn")] == ["sj\ufffdkk <b>{x}.pgn"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has drive letters")
def test_the_places_are_the_folders_that_exist_and_what_is_mounted(tmp_path, monkeypatch):
    sticks = [tmp_path / "media/usb0", tmp_path / "media/åse/STICK"]
    for folder in (*sticks, tmp_path / "media/cdrom", tmp_path / "home/Downloads"):
        folder.mkdir(parents=True)
    for name in [name for name in os.environ if name.startswith("XDG_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setattr(folders, "MOUNT_POINTS", (tmp_path / "media", tmp_path / "none"))
    monkeypatch.setattr(os.path, "ismount", sticks.__contains__)
    assert [item.path.name for item in folders.places()] == ["home", "Downloads", "usb0", "STICK", ""]
