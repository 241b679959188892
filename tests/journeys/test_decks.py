import pygame

from game.club import pack_position
from game.ui.engine import clipboard

FEN = pack_position(9, 0, 0).fen


def finish_import(game):
    for _ in range(200):
        game.frame()
    assert game.screen == "import_files"


def test_a_file_dropped_in_mid_round_waits_and_is_then_played_with_its_source(recall, tmp_path):
    (tmp_path / "mine.fen").write_text(f"{FEN} <b>Lucena & co")
    recall.drop(tmp_path / "mine.fen")
    recall.use("main", "close")
    finish_import(recall)
    recall.use("main", "main")
    assert recall.session.round.challenge.fen == FEN
    recall.finish_round()
    assert any(text.startswith("<b>Lucena & co · move ") for text in recall.texts)
    recall.use("close", "remove", "confirm", "close")
    assert (recall.screen, recall.club.positions.decks()) == ("menu", [])


def test_a_pasted_fen_becomes_a_deck(game, monkeypatch):
    monkeypatch.setattr(clipboard, "get", lambda: FEN)
    game.key("v", pygame.KMOD_LCTRL)
    finish_import(game)
    assert "Pasted: 1 added, 0 already there" in game.texts


def test_a_second_memory_test_shows_the_change(game):
    game.drawing = False
    game.use("train", "test")
    for misses in (24, 22):
        for _ in range(8):
            game.finish_round(misses)
            game.use("main")
        texts = game.texts
        game.use("again")
    assert "+2.0 / +2.0" in texts
