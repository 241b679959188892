"""The installed program in a real window, with real input."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial

import chess
import pytest

from game.logic import placement_of
from tests.support.screen import virtual_screen

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@pytest.fixture
def environment():
    with virtual_screen("1280x800") as screen:
        yield os.environ | screen


def xdotool(environment, *words):
    subprocess.run(["xdotool", *map(str, words)], env=environment, check=True, timeout=60)


@contextmanager
def a_perfect_round(environment, folder, run):
    """Runs the program, and gives the position that must be rebuilt and submitted meanwhile."""
    options = ["--data-dir", folder, "--pieces", "2", "--seconds", "1", "--seed", "3", "--player", "Åse"]
    # The program must name its window itself, whatever earlier tests have left in the environment.
    environment = {name: value for name, value in environment.items() if name != "SDL_VIDEO_X11_WMCLASS"}
    with subprocess.Popen([sys.executable, "main.py", *options], env=environment) as process:
        try:
            xdotool(environment, "search", "--sync", "--class", "chess-memory")
            time.sleep(2)
            yield placement_of(run("generate", "--pieces", 2, "--seed", 3)[1].strip())
            for _ in range(100):
                if rows := json.loads(run("leaderboard", "--format", "json")[1]):
                    break
                time.sleep(0.1)
        finally:
            process.terminate()
    assert process.returncode == 0
    assert [(row["name"], row["correct"], row["study_ms"]) for row in rows] == [("Åse", 2, 1000)]


def test_a_round_by_mouse_and_keyboard(environment, tmp_path, run):
    with a_perfect_round(environment, tmp_path, run) as placement:
        keys = "".join(letter + chess.square_name(square) for square, letter in placement.items())
        xdotool(environment, "mousemove", 1030, 724, "click", 1, "sleep", 5, "type", keys)
        xdotool(environment, "key", "Return")


def test_a_round_by_touch_with_a_sleeve_on_the_margin_and_a_slow_press(panel, recall, tmp_path, run):
    """`recall` is another game of the same size, which says where things are."""
    folder = tmp_path / "real"
    with a_perfect_round(panel.env, folder, partial(run, "--data-dir", folder)) as placement:
        panel.down(9, 1270, 300)
        panel.tap(*recall.where("main"))
        time.sleep(5)
        for square, letter in placement.items():
            panel.move(9, 1270, 300 + 5 * square)
            panel.tap(*recall.where(f"tile.{letter}"))
            panel.tap(*recall.where(square))
        panel.tap(*recall.where("main"), seconds=1.4)
