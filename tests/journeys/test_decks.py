import pygame
import pytest

from game.club.decks.importer import Import
from game.logic.players.player import settings_from
from game.logic.position.sourced import Sourced, with_comment
from game.storage.decks import pack
from game.ui.engine import clipboard

FEN = pack.position(9, 0, 0).fen


def finish_import(game):
    for _ in range(200):
        game.frame()
    assert game.screen == "import_files"


def test_a_file_dropped_in_mid_round_waits_and_is_then_played_with_its_source(recall, tmp_path):
    (tmp_path / "mine.fen").write_text(f"{FEN} <b>Lucena & co")
    recall.drop(tmp_path / "mine.fen")
    recall.submit()
    recall.use("close")
    finish_import(recall)
    recall.use("main", "main")
    assert recall.session.round.challenge.fen == FEN
    recall.finish_round()
    recall.use("tab.source")
    assert "to move\n<b>Lucena & co · move " in "\n".join(recall.texts)
    recall.use("main", "main", "remove", "confirm", "close")
    assert (recall.screen, recall.club.positions.decks()) == ("menu", [])


def test_a_pasted_fen_becomes_a_deck(game, monkeypatch):
    monkeypatch.setattr(clipboard, "get", lambda: FEN)
    game.key("v", pygame.KMOD_LCTRL)
    finish_import(game)
    assert "Pasted: 1 added, 0 already there" in game.texts


def add_deck(game, name="Mine", sizes=(5, 9, 5, 9, 5)):
    lines = [pack.position(pieces, turn, 0).fen for turn, pieces in enumerate(sizes)]
    Import(game.club.folder, "\n".join(lines), name).advance(60)


@pytest.mark.parametrize("shuffled", [False, True])
def test_a_deck_counts_on_from_where_it_was_left_and_ends_with_a_summary(game, shuffled):
    add_deck(game)
    game.profile.change_settings(deck="Mine", deck_fewest=5, deck_most=5, deck_shuffled=shuffled)
    game.use("part.train", "deck", "main")
    game.finish_round()
    game.use("main")
    game.finish_round()
    game.use("close", "confirm")
    assert (game.screen, "2 of 3" in game.texts) == ("summary", True)
    game.use("main", "main")
    assert "Deck · 3 of 3 · 5 pieces" in game.texts
    game.finish_round()
    game.use("main")
    assert "You reached the end of the deck." in game.texts
    assert len({played.record.challenge.fen for played in game.club.history()}) == 3
    game.use("again")
    assert "Deck · 1 of 3 · 5 pieces" in game.texts


def test_a_deck_has_a_study_time_of_its_own(game):
    add_deck(game)
    game.profile.change_settings(seconds=3)
    game.use("part.train", "deck", "seconds.more", "main")
    assert (game.session.round.challenge.seconds, game.profile.settings.seconds) == (11, 3)


def test_the_deck_study_time_of_an_earlier_player_is_the_one_that_they_had():
    assert settings_from({"seconds": 25}).deck_seconds == 25


def test_a_preview_reaches_the_last_position_and_keeps_the_place(game):
    game.drawing = False
    add_deck(game, sizes=[9] * 52 + [5])
    game.use("part.train", "deck", "preview", *["next"] * 54)
    assert "53 of 53" in game.texts
    assert any(text.endswith("to move · 5 pieces") for text in game.texts)
    game.use("main", "main")
    assert "Deck · 1 of 53 · 9 pieces" in game.texts


def test_a_deck_is_renamed_but_not_to_the_name_of_another(game):
    add_deck(game, "A")
    add_deck(game, "Ab")
    game.use("part.train", "deck", "rename")
    game.type("b")
    game.use("main")
    assert "Another deck has that name." in game.texts
    game.type("c")
    game.use("main")
    assert [deck.name for deck in game.club.positions.decks()] == ["Ab", "Abc"]
    assert (game.screen, game.profile.settings.deck) == ("decks", "Abc")


def test_the_result_shows_the_side_to_move_and_a_tap_gives_the_whole_comment(game, monkeypatch):
    add_deck(game)
    position = Sourced("k7/8/8/8/8/8/8/K7 b - - 0 1", with_comment("Lesson", "Opposition. " * 30 + "End"))
    monkeypatch.setattr("game.club.decks.positions.Dealer.from_deck", lambda *_: position)
    game.use("part.train", "deck", "main")
    game.finish_round()
    game.use("tab.source")
    assert "Black to move · Lesson" in game.texts
    assert any(text.startswith("Opposition.") for text in game.texts)
    game.use("comment")
    assert any(text.endswith("End") for text in game.texts)


@pytest.mark.parametrize("right", [True, False])
def test_a_run_ends_with_a_trophy_only_if_it_has_a_star(game, right):
    add_deck(game)
    game.drawing = False
    game.use("part.train", "deck", "main")
    while game.screen != "summary":
        game.finish_round(0 if right else game.session.round.challenge.pieces - 1)
        game.use("main")
    assert game.session.mode.finished
    assert any("trophy" in element.arguments for element in game.view.elements) == right
