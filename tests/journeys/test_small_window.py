"""The window has a least size, and the game outlives a window manager that ignores it."""

import os
import shutil
import subprocess
import sys

import pygame
import pytest

from game.config.values import Config
from game.ui.engine.display import LEAST_SIZE
from tests.support.screen import virtual_screen


@pytest.fixture(autouse=True)
def ignored_least_size(monkeypatch):
    monkeypatch.setattr("game.ui.engine.display.Display._set_least_size", lambda self: None)
    # The window of an earlier test would keep its least size.
    pygame.display.quit()


@pytest.mark.parametrize("size", [(120, 90), (1, 1), (2000, 40), (40, 900)])
def test_a_round_goes_on_in_a_window_that_is_too_small(game, size):
    game.resize(size)
    assert pygame.display.get_window_size() == size
    assert game.view.frame.size == tuple(map(max, size, LEAST_SIZE))
    game.key("return")
    game.to_recall()
    game.resize((1280, 800))
    game.finish_round()
    assert game.session.result.played.record.score.accuracy == 100


def test_the_shrunk_picture_is_whole_and_takes_a_click_where_it_shows_the_button(game):
    game.resize((160, 120))
    x, y = game.where("main")
    at, fill = (x * 160 // 320, y * 120 // 320), (game.view.controls["main"].area.x + 12, y)
    shown = pygame.display.get_surface().get_at((fill[0] * 160 // 320, at[1]))
    assert tuple(shown)[:3] == pytest.approx(tuple(game.pixels().get_at(fill))[:3], abs=30)
    game.frame(game.mouse(pygame.MOUSEBUTTONDOWN, at), game.mouse(pygame.MOUSEBUTTONUP, at))
    assert game.screen == "study"


def test_a_turned_picture_shrinks_too(start):
    game = start(kiosk=Config()._replace(rotation=90))
    game.resize((500, 90))
    assert game.view.frame.size == (320, 500)


@pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xprop")), reason="needs Xvfb and xprop")
def test_the_window_manager_is_told():
    program = """
import subprocess, pygame
from game.ui.engine.display import Display
Display((800, 600), False)
subprocess.run(["xprop", "-id", str(pygame.display.get_wm_info()["window"]), "WM_NORMAL_HINTS"])
"""
    with virtual_screen("1280x800") as screen:
        said = subprocess.check_output([sys.executable, "-c", program], env=os.environ | screen, text=True)
    assert "minimum size: 320 by 320" in said
