"""Input methods: on in a text field alone, with what is being composed in sight."""

import os

import chess
import pygame
import pytest

from game.ui.engine.display import Display


def editing(text, start=0, length=0):
    return pygame.Event(pygame.TEXTEDITING, text=text, start=start, length=length)


def committed(text):
    return pygame.Event(pygame.TEXTINPUT, text=text)


def key_down(key, unicode="", mod=0):
    return pygame.Event(pygame.KEYDOWN, key=key, unicode=unicode, mod=mod)


@pytest.fixture
def system(monkeypatch):
    """What SDL was last told."""
    told = {}
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: told.update(on=True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: told.update(on=False))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", lambda rect: told.update(rect=rect))
    return told


@pytest.fixture
def naming(system, game):
    game.use("players", "add")
    game.wait()
    return game


def test_it_is_on_in_a_field_alone(system, game):
    assert not system["on"]
    game.use("players", "add")
    assert system["on"]
    assert os.environ["SDL_IME_SHOW_UI"] == "1"
    game.key("escape")
    assert not system["on"]


def test_the_composition_stands_at_the_caret_with_the_candidates_by_it(system, naming):
    naming.type("Aiko")
    naming.key("left")
    naming.frame(editing("やま"))
    (label,) = (label for label in naming.view.labels if label.text == "Aikやまo")
    word = pygame.Rect(label.area)
    assert word.left + word.w / 4 < system["rect"].left < word.centerx
    assert system["rect"].top < word.top and word.bottom < system["rect"].bottom
    assert naming.app.stage.scene.entry.get_text() == "Aiko"
    naming.frame(committed("山"))
    assert "Aik山o" in naming.texts


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_BACKSPACE])
@pytest.mark.parametrize("key_first", [True, False])
def test_a_key_that_ends_a_composition_does_nothing_else(naming, key, key_first):
    naming.type("Ai")
    naming.frame(editing("こ"))
    outcome = [editing(""), *([committed("子")] if key == pygame.K_RETURN else [])]
    naming.frame(*([key_down(key), *outcome] if key_first else [*outcome, key_down(key)]))
    naming.key("return")
    assert naming.profile.player.name == ("Ai子" if key == pygame.K_RETURN else "Ai")


def test_a_tap_takes_the_last_syllable_once(naming):
    naming.frame(committed("민"), editing("수"))
    at = naming.where("main")
    naming.frame(naming.finger(pygame.FINGERDOWN, at))
    naming.frame(committed("수"), naming.finger(pygame.FINGERUP, at))
    assert naming.profile.player.name == "민수"


def test_a_long_composition_comes_in_parts(naming):
    naming.frame(editing("あ" * 10, 0, 10), editing("いい", 10, 2))
    assert "あ" * 10 + "いい" in naming.texts


def test_the_candidates_follow_a_turned_picture():
    display = Display((800, 600), False, rotation=90)
    rect = display.to_window((10, 20, 200, 40))
    assert pygame.Rect(10, 20, 200, 40).collidepoint(display.from_mouse(rect.center))
    assert rect.size == (40, 200)


@pytest.mark.parametrize(
    "rank",
    [
        key_down(pygame.K_1, "1"),
        key_down(pygame.K_1, "1", pygame.KMOD_LSHIFT),
        key_down(pygame.K_KP1, "", pygame.KMOD_NUM),
    ],
    ids=["plain", "French", "keypad"],
)
def test_keys_alone_place_a_piece(recall, rank):
    recall.frame(key_down(pygame.K_k, "K", pygame.KMOD_LSHIFT), key_down(pygame.K_e, "e"), rank)
    assert recall.attempt == {chess.E1: "K"}


def test_the_sign_of_mate_is_no_rank(game):
    keys = [key_down(pygame.K_7, "7"), key_down(pygame.K_3, "3", pygame.KMOD_LSHIFT), key_down(ord("ø"))]
    assert [typed.text for key in keys for typed in game.app.text_input.of_key(key)] == ["7", "ø"]
