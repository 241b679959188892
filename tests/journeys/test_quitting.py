import pygame
import pytest

from game.club import Club

UNSAVED = "could not be written"


def close_window(game):
    game.frame(pygame.Event(pygame.QUIT))


def test_closing_the_window_on_the_menu_asks_nothing(game):
    close_window(game)
    assert not game.app.running


def test_closing_the_window_in_mid_round_asks_and_the_question_outlasts_the_study_time(game):
    game.use("main")
    game.wait(1600)
    close_window(game)
    game.to_recall()
    assert game.app.running
    assert "Quit Chess Memory?" in game.texts
    game.use("main")
    assert (game.app.running, game.view.modal) == (True, False)
    close_window(game)
    game.use("confirm")
    assert not game.app.running
    game.app.shut_down(game.now)
    assert [played.record.abandoned for played in game.club.history()] == [True]


@pytest.mark.parametrize("keys", [(), ("settings",), ("players", "add"), ("main",)])
def test_closing_the_window_with_unsaved_results_warns(game, monkeypatch, keys):
    game.use(*keys)
    monkeypatch.setattr(Club, "saved", False)
    close_window(game)
    assert UNSAVED in " ".join(game.texts)
    game.key("escape")
    assert (game.app.running, game.view.modal) == (True, False)
    close_window(game)
    game.use("confirm")
    assert not game.app.running


def test_the_quit_button_warns_of_unsaved_results(game, monkeypatch):
    monkeypatch.setattr(Club, "saved", False)
    game.use("quit")
    assert UNSAVED in " ".join(game.texts)
