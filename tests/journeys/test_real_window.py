"""The installed program in a real window, with real input."""

import json
import os
import shutil
import subprocess
import sys
import time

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


def test_a_round_by_mouse_and_keyboard(environment, tmp_path, run):
    def xdotool(*words):
        subprocess.run(["xdotool", *map(str, words)], env=environment, check=True, timeout=60)

    fen = run("generate", "--pieces", 2, "--seed", 3)[1].strip()
    keys = "".join(letter + chess.square_name(square) for square, letter in placement_of(fen).items())
    options = ["--data-dir", tmp_path, "--pieces", "2", "--seconds", "1", "--seed", "3", "--player", "Åse"]
    with subprocess.Popen([sys.executable, "main.py", *options], env=environment) as process:
        try:
            xdotool("search", "--sync", "--class", "chess-memory")
            xdotool("sleep", 2, "mousemove", 1030, 724, "click", 1, "sleep", 5, "type", keys)
            xdotool("key", "Return")
            for _ in range(100):
                if rows := json.loads(run("leaderboard", "--format", "json")[1]):
                    break
                time.sleep(0.1)
        finally:
            process.terminate()
    assert process.returncode == 0
    assert [(row["name"], row["correct"], row["study_ms"]) for row in rows] == [("Åse", 2, 1000)]
