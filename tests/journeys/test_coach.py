"""A coach adds a class, reads its table, and guards it with a PIN."""

import csv
import json
import time
from collections import Counter
from contextlib import closing

import pygame
import pytest

from game.club import Club
from game.club.coach.class_list import add_players
from game.club.train.progress import Progress
from game.logic.players.player import Settings
from game.storage.decks import pack
from game.storage.decks.deck_writer import DeckWriter
from game.ui import entrances
from tests.support.monkey import monkey
from tests.support.rounds import play, seat
from tests.support.tour.coach import drop_text, enter_pin

DAY_MS = 86_400_000


def names(game):
    return sorted(player.name for player in game.club.players.everyone())


def shown(game, *wanted):
    return [text for text in game.texts if text in wanted]


def make_deck(folder):
    with closing(DeckWriter(folder, "Pins")) as writer:
        writer.add(pack.position(8, 0, 0))
        writer.commit()


def test_a_pasted_class_is_added_only_after_the_preview(game):
    game.use("part.together", "coach")
    drop_text(game, "1. Anna\n2. Ben\n3. åse\n4. Carl")
    assert (game.screen, names(game), "Add 3 players" in game.texts) == ("add_class", ["Åse"], True)
    game.pick("Ben")
    game.wait()
    game.key("return")
    assert (game.screen, names(game), game.profile.player.name) == ("coach", ["Anna", "Carl", "Åse"], "Åse")
    assert "3 players" in game.texts


def test_the_preview_names_the_encoding_and_a_tap_takes_a_doubted_heading_in(game, tmp_path):
    (path := tmp_path / "list").write_text("Cher\nJürgen Weiß\nLeo Park\nIda Voss", "cp1252")
    game.use("part.together", "coach")
    game.drop(path)
    game.wait()
    assert {"Left out", "Jürgen Weiß", "Add 3 players"} <= set(game.texts)
    assert "Read as Windows-1252." in " ".join(game.texts)
    game.pick("Cher")
    assert "Add 4 players" in game.texts


def test_tapped_columns_make_two_classes_in_one_go(game):
    game.use("part.together", "coach")
    drop_text(game, "Berg;Anna;Owls;9\nLi;Ben;Foxes;8\nÅs;Åse;Owls;9")
    game.use("column.0", "column.0", "column.0", "column.2", "column.2")
    assert {"Anna Berg", "Name 2", "Foxes (1) · Owls (2)"} <= set(game.texts)
    game.use("main")
    groups = game.club.groups
    assert {one.name: [*groups.called(one).values()] for one in groups.all()} == {
        "Foxes": ["Ben Li"],
        "Owls": ["Anna Berg", "Åse Ås"],
    }


def test_a_second_tap_says_that_a_namesake_is_the_same_player(game):
    game.use("part.together", "coach")
    drop_text(game, "Class,Name\n4A,åse\n4A,Ben")
    for note in ("New namesake", "Left out"):
        game.pick(note)
        game.wait()
    game.use("main")
    assert (names(game), len(game.club.groups.of(game.profile.player.id))) == (["Ben", "Åse"], 1)


def test_a_file_is_chosen_without_a_keyboard_or_dropped(game, tmp_path):
    (tmp_path / "5b.csv").write_text("Anna, Ben\nCarl, Dora", encoding="utf-8")
    game.use("part.together", "coach", "main", "file")
    game.pick("Home")
    game.pick("5b.csv")
    game.use("main", "reading.by_cell", "main")
    assert (game.screen, names(game)) == ("coach", ["Anna", "Ben", "Carl", "Dora", "Åse"])
    game.drop(tmp_path / "5b.csv")
    game.use("close")
    assert (game.screen, len(names(game)), game.club.positions.decks()) == ("coach", 5, [])


def test_the_figures_count_deck_rounds_and_the_last_four_weeks(tmp_path, run):
    make_deck(tmp_path)
    now = time.time_ns() // 1_000_000 - 29 * DAY_MS
    with closing(Club(tmp_path, clock=lambda: now)) as club:
        add_players(club, ["Zofia"], Settings())
        play(seat(club, "Émile"), misses=3)
        before = club.players.find("Émile").rating.value
        now += 2 * DAY_MS
        play(seat(club, "Émile"))
        after = club.players.find("Émile").rating.value
        session = seat(club, "Anna")
        session.profile.change_settings(deck="Pins")
        play(session, misses=2, mode="deck")
        progress = Progress(club, session.profile.player)
        assert (progress.rounds, progress.analysis.by_count_from_play) == (1, {8: 75})
        assert progress.past_round(0).record.challenge.deck == "Pins"
        day = progress.past_round(0).day.isoformat()
    rows = json.loads(run("players", "--format", "json")[1])
    assert (
        " ".join(rows[0])
        == "name rounds accuracy rating stars change last_played moves first_try pieces groups"
    )
    assert [tuple(row.values()) for row in rows] == [
        ("Anna", 1, 75, 1000, 0, None, day, 0, 75, 8, []),
        ("Émile", 2, 75, round(after), 0, round(after) - round(before), day, 0, 75, 6, []),
        ("Zofia", 0, None, 1000, 0, None, None, 0, None, None, []),
    ]
    assert run("players")[1].splitlines()[-1].split() == ["Zofia", "0", "1000", "0", "0"]


def test_the_table_sorts_by_finger_and_stick_and_is_saved_in_that_order(game, tmp_path):
    for name, misses in (("=Ben", 3), ("Carl", 0)):
        play(seat(game.club, name), misses)
    game.use("part.together", "coach")
    for order in (["Carl", "=Ben", "Åse"], ["=Ben", "Carl", "Åse"]):
        game.wait()
        game.tap("sort.first_try")
        assert shown(game, *order) == order
    game.pad("right shoulder")
    assert shown(game, "Carl", "=Ben", "Åse") == ["Carl", "Åse", "=Ben"]
    for _ in range(2):
        game.use("save")
        game.pick("Home")
        game.use("main")
        assert "The table is saved" in game.texts
        game.use("main")
    second, first = sorted(tmp_path.glob("class-*.csv"))
    assert first.read_bytes() == second.read_bytes()
    rows = csv.DictReader(first.read_text("utf-8-sig").splitlines())
    assert [row["name"] for row in rows] == ["Carl", "Åse", "'=Ben"]


@pytest.fixture
def locked(game):
    add_players(game.club, ["Ben"], Settings())
    make_deck(game.club.folder)
    game.club.pin.set("2468")
    return game


@pytest.mark.parametrize(
    ("steps", "then"),
    [
        (("players", "delete"), "players"),
        (("players", "rename"), "name"),
        (("players", "merge"), "merge_players"),
        (("settings", "restore"), "browser"),
        (("settings", "backup"), "browser"),
        (("part.train", "deck", "remove"), "decks"),
        (("part.train", "deck", "rename"), "deck_name"),
    ],
)
def test_the_pin_is_asked_for_each_time(locked, steps, then):
    locked.use(*steps)
    enter_pin(locked, "1357")
    assert (locked.screen, "Wrong PIN." in locked.texts) == ("pin", True)
    enter_pin(locked, "2468")
    assert (locked.screen, "confirm" in locked.view.controls) == (then, then in ("players", "decks"))
    locked.wait()
    locked.key("escape")
    locked.use(steps[-1])
    assert locked.screen == "pin"


@pytest.mark.parametrize(
    ("steps", "then"),
    [(("settings", "restore"), "pin"), (("players", "delete"), "pin"), (("players", "rename"), "name")],
)
def test_a_player_without_a_name_needs_the_pin_for_all_but_taking_one(start, steps, then):
    game = start()
    play(game.session, mode="classic")
    game.club.pin.set("2468")
    game.use(*steps)
    assert (game.profile.player.name, game.screen) == ("", then)


def test_a_delete_and_a_class_go_through_behind_the_pin(locked):
    locked.use("players", "delete", "close")
    assert (locked.screen, "confirm" in locked.view.controls) == ("players", False)
    locked.use("delete")
    enter_pin(locked, "2468")
    locked.use("confirm", "close", "part.together", "coach")
    drop_text(locked, "Anna")
    assert (locked.screen, names(locked)) == ("pin", ["Ben"])
    enter_pin(locked, "2468")
    locked.use("main")
    assert (locked.screen, names(locked)) == ("coach", ["Anna", "Ben"])


def test_the_coach_gives_the_pin_once_a_stay_and_show_needs_none(locked):
    locked.use("part.together", "coach")
    assert ("Ben" in locked.texts, set(locked.view.controls)) == (False, {"close", "show", "main"})
    locked.use("show")
    assert locked.screen == "show_set_up"
    locked.use("close", "main")
    enter_pin(locked, "1357")
    locked.use("close")
    assert "Ben" not in locked.texts
    locked.use("main")
    enter_pin(locked, "2468")
    assert "Ben" in locked.texts
    for key, screen in (("save", "browser"), ("pin", "new_pin"), ("groups", "groups")):
        locked.use(key)
        assert locked.screen == screen
        locked.use("close")
    locked.use("close", "coach")
    assert "Ben" not in locked.texts
    locked.use("close", "part.play", "players", "delete")
    assert locked.screen == "pin"


@pytest.mark.parametrize(
    ("listed", "asks"),
    [
        ("Name,Class\nAnna,4A\nBen,4A", True),
        ("\n".join(f"P0{n}" for n in range(9)), True),
        ("Anna\nBen", False),
    ],
    ids=["group", "long list", "family"],
)
def test_a_coach_is_asked_for_a_pin_once_there_is_a_class(game, listed, asks):
    game.use("part.together", "coach")
    drop_text(game, listed)
    game.use("main")
    assert game.screen == ("new_pin" if asks else "coach")
    if asks:
        enter_pin(game, "2468")
        enter_pin(game, "2468")
        assert (game.screen, "save" in game.view.controls) == ("coach", True)
        game.use("close", "coach")
        assert set(game.view.controls) == {"close", "show", "main"}


def test_the_pin_is_offered_on_each_stay_until_it_is_declined_and_again_once_forgotten(game, run):
    game.club.groups.create("4A")
    game.use("part.together", "coach", "close", "pupils", "close")
    assert game.screen == "coach"
    game.use("close", "coach", "decline", "close", "coach")
    assert (game.screen, game.club.pin.is_set) == ("coach", False)
    game.use("pin", *"2468", "main", *"2468", "main", "close")
    run("players", "--remove-pin")
    game.use("coach")
    assert game.screen == "new_pin"


@pytest.mark.parametrize("steps", [(), ("part.train", "deck"), ("part.together", "coach")])
def test_what_is_dropped_needs_the_pin_and_is_forgotten_when_the_pad_is_closed(locked, steps):
    locked.use(*steps)
    before = locked.screen
    drop_text(locked, "k7/8/8/8/8/8/P7/K6R w - - 0 1")
    assert locked.screen == "pin"
    locked.use("close")
    locked.wait()
    assert (locked.screen, len(locked.club.positions.decks())) == (before, 1)


def test_a_file_changes_a_deck_only_behind_the_pin(locked, tmp_path):
    (file := tmp_path / "Pins.fen").write_text("k7/8/8/8/8/8/P7/K6R w - - 0 1")
    locked.use("part.train", "deck")
    locked.frame(pygame.Event(pygame.DROPFILE, file=str(file)))
    enter_pin(locked, "1357")
    size = locked.club.positions.find("Pins").size()
    enter_pin(locked, "2468")
    locked.wait()
    assert (size, locked.screen, locked.club.positions.find("Pins").size()) == (1, "import_files", 2)


def test_leaving_the_pad_does_not_end_the_wait(locked):
    locked.use("players", "delete")
    for _ in range(3):
        enter_pin(locked, "1")
    locked.use("close", "rename")
    enter_pin(locked, "2468")
    assert locked.screen == "pin"


def test_a_pin_is_typed_twice_stored_salted_and_removed(game, tmp_path):
    game.use("part.together", "coach", "pin")
    for digits in ("24681357", "24681350"):
        enter_pin(game, digits)
    assert (game.screen, game.club.pin.is_set) == ("new_pin", False)
    for _ in range(2):
        enter_pin(game, "24681357")
    stored = (tmp_path / "coach.pin").read_bytes()
    game.club.pin.set("24681357")
    assert b"24681357" not in stored
    assert stored != (tmp_path / "coach.pin").read_bytes()
    game.use("pin", "remove")
    assert (game.screen, game.club.pin.is_set) == ("coach", False)
    assert game.view.controls["pin"].tip.key == "class.pin_off"


def test_commands_need_no_pin_and_one_removes_a_forgotten_or_damaged_one(tmp_path, run):
    with closing(Club(tmp_path)) as club:
        play(seat(club, "Anna"))
    club.pin.set("2468")
    assert [run(command, tmp_path / "all.backup")[0] for command in ("backup", "restore")] == [0, 0]
    assert club.pin.matches("2468")
    (tmp_path / "coach.pin").write_bytes(b"")
    assert (club.pin.is_set, club.pin.matches("2468")) == (True, False)
    assert (run("players", "--remove-pin"), club.pin.is_set) == ((0, "PIN removed\n", ""), False)


def test_random_input_on_a_coachs_screens_changes_nobody(locked):
    seen, before = Counter(), {(player.id, player.name) for player in locked.club.players.everyone()}
    for seed in range(16):
        locked.app.stage.show(locked.app.flow.restart())
        if seed % 4:
            locked.club.pin.remove()
        locked.app.stage.show(locked.app.flow.follow(entrances.COACH))
        locked.club.pin.set("2468")
        locked.wait()
        if seed % 4 == 1:
            drop_text(locked, "Anna, Ben\nCarl, Dora")
        elif seed % 4 == 2:
            locked.use(("pin", "save")[seed // 8])
        seen += monkey(locked, 50, seed)
    assert {"coach", "add_class", "pin", "new_pin", "browser"} <= seen.keys()
    assert before <= {(player.id, player.name) for player in locked.club.players.everyone()}
    assert not locked.club.notices


def test_a_row_with_two_groups_is_previewed_for_each_and_adds_one_pupil(game, tmp_path):
    (file := tmp_path / "list.csv").write_text("Name,Clubs\nMia Holt,4A; Chess\nLeo Park,4A", "utf-8")
    game.use("part.together", "coach")
    game.drop(file)
    game.use("column.1", "column.1")
    assert {"4A (2) · Chess (1)", "Add 2 players"} <= set(game.texts)
