"""A coach makes and edits a deck on screen."""

import sqlite3

import chess
import pygame
import pytest

from game.club.decks.editing import DeckEditor
from game.club.decks.importer import Import
from game.storage.decks import deck_edits, pack
from game.ui.engine import clipboard
from tests.support.tour.editor import play, write

FENS = [pack.position(9, turn, 0).fen for turn in range(90)]
MATE = "Kg1Re1Re2kg8rd8pf7pg7ph7"


def held(game):
    return DeckEditor(game.club, "Mine").entries(0, 100)


@pytest.fixture
def blank(game):
    game.use("part.train", "deck", "new")
    write(game, "Mine")
    game.use("main")
    return game


@pytest.fixture
def imported(game):
    Import(game.club.folder, "\n".join(FENS), "Mine").advance(60)
    game.use("part.train", "deck", "edit")
    return game


def test_a_position_made_by_finger_is_a_puzzle_for_tactics(blank):
    blank.wait()
    blank.place({chess.G1: "K", chess.E1: "R", chess.G8: "k", chess.F7: "p", chess.G7: "p", chess.H7: "p"})
    blank.use("caption")
    write(blank, "<b>Back rank")
    blank.use("main", "solution")
    play(blank, "e1d8", "e1e7")
    blank.use("undo")
    blank.type("Re8")
    blank.use("main", "main")
    assert (blank.screen, [(one.caption, one.moves) for one in held(blank)]) == (
        "edit_deck",
        [("<b>Back rank", ("e1e8",))],
    )
    blank.use("close")
    assert (blank.screen, blank.club.positions.find("Mine").puzzles) == ("decks", 1)


def test_an_impossible_position_is_told_of_and_can_be_mended_or_kept(blank):
    blank.use("main")
    assert "The board is empty" in blank.texts
    blank.use("main")
    write(blank, "Nd4")
    blank.use("solution")
    assert "Each side needs exactly one king." in blank.texts
    blank.use("main", "side.black", "main", "confirm")
    assert [one.fen for one in held(blank)] == ["8/8/8/8/3N4/8/8/8 b - - 0 1"]


def test_leaving_or_quitting_with_unsaved_work_asks(blank):
    write(blank, MATE)
    for opened in ([], ["solution"], ["caption"]):
        blank.use(*opened)
        blank.frame(pygame.Event(pygame.QUIT))
        assert "Leave without saving?" in blank.texts
        blank.use("main", *["close"] * len(opened))
    blank.key("escape")
    assert "Leave without saving?" in blank.texts
    blank.use("confirm")
    assert (blank.screen, blank.club.positions.decks()) == ("decks", [])


def test_a_duplicate_or_a_full_disk_is_told_of_and_loses_no_work(imported, monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError

    imported.use("main")
    monkeypatch.setattr(clipboard, "get", lambda: FENS[57])
    imported.key("v", pygame.KMOD_LCTRL)
    imported.use("main")
    assert "The deck already has this as position 58." in imported.texts
    imported.use("main", "clear")
    write(imported, MATE)
    with monkeypatch.context() as patch:
        patch.setattr(deck_edits.DeckEdit, "_order_puzzles", full)
        imported.use("main")
    assert ("Not saved: cannot write to disk" in imported.texts, len(held(imported))) == (True, 90)
    imported.use("main", "main")
    assert {"91 positions", "91"} <= set(imported.texts)


def test_an_imported_deck_is_reordered_and_thinned(imported):
    imported.use("down", "down", "up")
    imported.pick("1")
    imported.use("delete", "confirm")
    assert [one.fen for one in held(imported)] == [FENS[0], *FENS[2:]]


def test_the_last_deletion_leads_back_to_the_decks(blank):
    blank.use("start", "main", "delete", "confirm")
    assert (blank.screen, blank.club.positions.decks()) == ("decks", [])


def test_the_pin_is_asked_once_a_stay(imported):
    imported.club.pin.set("2468")
    imported.use("close", "new")
    assert imported.screen == "pin"
    imported.use("close", "edit", *"2468", "main", "down", "delete", "confirm", "main", "start", "main")
    assert (imported.screen, len(held(imported))) == ("edit_deck", 90)
    imported.use("close", "edit")
    assert imported.screen == "pin"


@pytest.mark.parametrize("way", ["show", "task"])
def test_a_lesson_is_made_on_the_coachs_way_to_show_or_set_it_with_one_pin(game, way):
    game.club.groups.enrol(game.club.groups.create("4A"), ["Ada"])
    game.club.pin.set("2468")
    game.use("part.together", "coach", "main", *"2468", "main", way, "decks", "new")
    write(game, "Mine")
    game.use("main", "start", "main", "close", "close")
    assert game.screen == ("show_set_up" if way == "show" else "set_task")
    assert {"Mine", "1 position"} <= set(game.texts)


def test_a_held_button_carries_a_position_far(imported):
    imported.wait()
    spot = imported.where("down")
    imported.frame(imported.finger(pygame.FINGERDOWN, spot))
    for _ in range(40):
        imported.wait(60)
    imported.frame(imported.finger(pygame.FINGERUP, spot))
    imported.wait()
    fens = [entry.fen for entry in held(imported)]
    assert fens.index(FENS[0]) > 5
    assert [fen for fen in fens if fen != FENS[0]] == FENS[1:]
