"""After a removal, a name's bytes are in no dump of the server and in no file of any machine."""

import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from game.club import Profile
from game.club.backup import restore_backup, write_backup
from game.club.public_names.public_names import PublicNames, remove_name
from game.config.error_log import log
from tests.shared.test_exchange import FACTS, settle

SAMPLES = Path(__file__).parents[1] / "samples"
NAME = "Zoë Hidden"


def holders(name, server=None, *machines):
    """The files that have the name in any case, as text or in JSON."""
    forms = {form for each in (name, name.upper(), name.lower()) for form in (each, json.dumps(each)[1:-1])}
    forms |= {form.replace("\\", "\\\\") for form in forms}
    files = {"dump": server.dump().encode()} if server else {}
    for each in machines:
        paths = filter(Path.is_file, each.folder.rglob("*"))
        files |= {f"{each.folder.name}/{path.name}": path.read_bytes() for path in paths}
    return {file for file, content in files.items() if any(form.encode() in content for form in forms)}


@pytest.fixture(autouse=True)
def sqlite_that_keeps_what_is_deleted(monkeypatch):
    """As most builds do. Debian's does not."""
    connect = sqlite3.connect

    def careless(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA secure_delete = OFF")
        return connection

    monkeypatch.setattr(sqlite3, "connect", careless)


def play_and_litter(machine):
    """Leave the name in every place that a machine by itself has."""
    player = machine.club.players.enrol(NAME)
    machine.play(NAME.upper(), leaderboard="easy")
    machine.enter(*(machine.entry(NAME, number)._replace(player=player.id) for number in range(30)))
    machine.play(*(f"Other {number}" for number in range(100)), leaderboard="climb")
    machine.boards.reset("easy")
    for name in ("history.sqlite3", "leaderboard.pickle"):
        content = (machine.folder / name).read_bytes()
        (machine.folder / f"{name}.damaged-1").write_bytes(content[1:])
    shutil.copy(machine.folder / "history.sqlite3", machine.folder / "history.sqlite3.tmp")
    log(machine.folder, f"KeyError: '{NAME}'")
    with closing(sqlite3.connect(machine.folder / "history.sqlite3", isolation_level=None)) as earlier:
        # The free pages that an earlier release has left.
        earlier.execute("INSERT INTO state VALUES ('gone', ?)", (NAME * 30_000,))
        earlier.execute("DELETE FROM state WHERE key = 'gone'")
    return player


def test_a_machine_by_itself_keeps_a_removed_name_only_as_its_players(machine):
    alone = machine("alone", "")
    player = play_and_litter(alone)
    assert len(holders(NAME, None, alone)) == 8
    assert remove_name(alone.club, NAME) == 31
    assert (alone.club.players.load(player.id).name, len(alone.names("climb"))) == (NAME, 100)
    assert holders(NAME, None, alone) == {"alone/history.sqlite3"}
    assert (alone.folder / "history.sqlite3").read_bytes().count(NAME.encode()) == 1
    assert "KeyError: '***" in (alone.folder / "errors.log").read_text("utf-8")


def test_no_dump_and_no_file_of_three_machines_has_a_removed_name(machine, server):
    home, desk, away = machine("home", ""), machine("desk"), machine("away", "")
    for each in (home, away):
        play_and_litter(each)
        each.restart(database=server.url())
    settle(home, desk, away)
    shutil.copy(desk.folder / "shared.sqlite3", desk.folder / "shared.sqlite3.damaged-1")
    desk.boards.reset("medium")
    away.play(NAME, leaderboard="hard", ago=200)
    assert {"dump", "desk/shared.sqlite3", "away/leaderboard-own.pickle.bak"} < holders(
        NAME, server, desk, away
    )

    assert remove_name(desk.club, NAME) == 60
    assert holders(NAME, None, desk) == set()
    desk.sync()
    home.sync()
    assert holders(NAME, server, home, desk) == set()

    server.sql(f"ALTER TABLE {FACTS} ADD CONSTRAINT never_sent CHECK (body NOT LIKE '%Hidden%')")
    away.restart()
    away.sync()
    late = machine("late")
    settle(home, desk, away, late)
    assert holders(NAME, server, home, desk, away, late) == set()
    assert (late.names(), late.names("hard"), len(late.names("climb"))) == ([], [], 200)


@pytest.mark.parametrize("loss", ["old dump", "DELETE"])
def test_a_name_does_not_outlive_the_servers_loss_of_its_removal(machine, server, tmp_path, loss):
    a, b = machine("a"), machine("b")
    a.play(NAME, "Eva")
    settle(a, b)
    dump = server.dump()
    write_backup(a.club, tmp_path / "backup")
    b.boards.remove_name(NAME)
    b.sync()
    server.sql(dump if loss == "old dump" else f"DELETE FROM {FACTS}")
    settle(a, b)
    restore_backup(a.club, tmp_path / "backup")
    settle(a, b)
    assert (holders(NAME, server, a, b), b.names()) == (set(), ["Eva"])


def test_a_name_is_erased_from_entries_that_bore_it_once_or_later(machine, server):
    a, b = machine("a"), machine("b")
    players = [a.club.players.enrol(name) for name in (NAME, "Plain")]
    a.enter(*(a.entry(player.name)._replace(player=player.id) for player in players))
    settle(a, b)
    for player, name in zip(players, ("Renamed", NAME), strict=True):
        Profile(a.club, player).set_name(name)
    settle(a, b)
    assert b.boards.remove_name(NAME) == 1
    late = machine("late")
    settle(b, a, late)
    assert (holders(NAME, server, a, b, late), late.names()) == (set(), ["Renamed"])


def test_a_deleted_player_and_a_single_removed_entry_leave_no_name(machine, server):
    a, b = machine("a"), machine("b")
    player = a.club.players.enrol(NAME)
    a.enter(a.entry(NAME)._replace(player=player.id), a.entry("Kim Single")._replace(player="visitor"))
    settle(a, b)
    a.club.players.delete(player.id)
    b.boards.remove(lambda entry: entry.name == "Kim Single")
    settle(a, b)
    assert holders(NAME, server, a, b) | holders("Kim Single", server, a, b) == set()


def test_initials_go_under_an_avatar_that_only_an_offline_machine_has_seen(machine, server):
    a, b = machine("a"), machine("b")
    a.play("♞ QZQ")
    settle(a, b)
    b.play("♛ QZQ", ago=200)
    time.sleep(0.3)
    remove_name(a.club, "QZQ")
    settle(a, b)
    assert holders("QZQ", server, a, b) == set()


def test_a_removal_from_one_board_leaves_the_player_and_the_other_boards(machine):
    a, b = machine("a"), machine("b")
    player = a.club.players.enrol(NAME)
    a.enter(*(a.entry(NAME, leaderboard=board)._replace(player=player.id) for board in ("easy", "hard")))
    settle(a, b)
    b.boards.remove_name(NAME, "easy")
    settle(b, a)
    assert (a.names("easy"), a.names("hard"), a.club.players.load(player.id).name) == ([], [NAME], NAME)


def test_what_1_1_stored_opens_whole_and_what_it_only_hid_is_erased(machine, server, tmp_path):
    server.sql((SAMPLES / "server-1.sql").read_text("utf-8"))
    shutil.copytree(SAMPLES / "shared-1", tmp_path / "hall")
    assert holders(NAME, server) == {"dump"}
    new, hall = machine("new"), machine("hall")
    settle(new, hall)
    assert (new.names(), hall.names(own=True)) == (
        ["Rob", "Unsent", "Åse", "王小明"],
        ["Rob", "Unsent", "Åse"],
    )
    assert [(visit.language, label) for visit, label in new.club.shared.visits()] == [("nb", "hall")]
    assert holders(NAME, server, new, hall) | holders("Kim Single", server, new, hall) == set()
    assert (hall.boards.undo_reset("hard"), hall.names("hard"), hall.club.notices) == ((1, 0), ["Runner"], [])


def test_what_2_0_stored_opens_whole(machine, server, tmp_path):
    server.sql((SAMPLES / "server-2.sql").read_text("utf-8"))
    shutil.copytree(SAMPLES / "shared-2", tmp_path / "hall")
    new, hall = machine("new"), machine("hall")
    settle(new, hall)
    assert hall.names(own=True) == ["Rob", "Unsent", "Åse"]
    for each in (new, hall):
        assert (each.names(), each.names("easy")) == (["Rob", "Unsent", "Åse", "王小明"], ["Walker"])
        assert [(visit.language, label) for visit, label in each.club.shared.visits()] == [("nb", "hall")]
        assert PublicNames(each.club, each.config).shown([NAME, "王小明", "王大明"]) == ["", "王小明", "王."]
    assert (hall.boards.undo_reset("hard"), hall.names("hard"), hall.club.notices) == ((1, 0), ["Runner"], [])


@pytest.mark.parametrize("name", [NAME, "Kim Single"])
def test_a_new_machine_erases_what_1_1_only_hid_on_the_server(machine, server, name):
    server.sql((SAMPLES / "server-1.sql").read_text("utf-8"))
    new = machine("new")
    new.sync()
    assert holders(name, server, new) == set()


def test_the_query_of_1_1_is_told_to_update(machine, server):
    machine("a").sync()
    with pytest.raises(RuntimeError, match=r"update this machine to 2\.0"):
        server.sql("SELECT place, token::text, id, kind, at, body FROM kiosk.chess_memory_facts")
