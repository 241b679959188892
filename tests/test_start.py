"""What a start at home leaves unloaded, and that it ends by collecting garbage again."""

import hashlib
import json
import subprocess
import sys

import pytest

from game.logic import hashing

HEAVY = (
    *("_hashlib", "ssl", "asyncio", "socket", "logging.handlers", "tomllib", "chess.pgn", "chess.engine"),
    *("chardet", "fpdf", "fontTools", "PIL", "prism", "psycopg", "python_calamine", "segno", "websockets"),
    *("game.importing", "game.kiosk", "game.live", "game.printing", "game.club.shared", "game.config.file"),
    *("game.club.public_names.name_filter", "game.logic.live.seating", "game.ui.scenes.coach"),
)
AT_THE_MENU = """
import gc, json, sys, threading, pygame
from game.cli import main
from game.system import speech_thread
# The tests' silent speaker would never load anything. This is the real one, but for its service.
speech_thread.system_speaker = lambda report: speech_thread.SpeechThread(lambda: None, report)
looks = iter(range(12))
def get():
    if next(looks, None) is not None:
        return []
    speaking = "speech" in [thread.name for thread in threading.enumerate()]
    print(json.dumps({"modules": list(sys.modules), "collecting": gc.isenabled(), "speaking": speaking}))
    return [pygame.Event(pygame.QUIT)]
pygame.event.get = get
main(["--size", "800x480", "--seed", "1", "--data-dir", *sys.argv[1:]])"""


def at_the_menu(*arguments):
    output = subprocess.check_output([sys.executable, "-c", AT_THE_MENU, *arguments], text=True)
    return json.loads(output.splitlines()[-1])


def test_the_menu_loads_nothing_heavy_that_a_round_does_not_need(tmp_path):
    found = at_the_menu(tmp_path)
    assert "game.ui.scenes.home.menu" in found["modules"]
    assert [name for name in HEAVY if name in found["modules"]] == []
    assert found["collecting"] and not found["speaking"]


def test_speech_starts_at_the_menu_for_a_player_who_listens(tmp_path):
    assert at_the_menu(tmp_path, "--speak")["speaking"]


def test_a_command_runs_with_the_collector_on(tmp_path):
    script = """
import gc, sys
from game.cli import main
from game.cli.commands import decks
decks.run = lambda options: print(gc.isenabled())
main(["decks", "--data-dir", sys.argv[1]])"""
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True).strip() == "True"


@pytest.mark.parametrize(("name", "settings"), [("sha256", {}), ("blake2b", {"digest_size": 8, "key": b"k"})])
def test_the_lean_hashes_are_hashlibs(name, settings):
    ours, theirs = (getattr(module, name)("Åse".encode(), **settings) for module in (hashing, hashlib))
    assert ours.hexdigest() == theirs.hexdigest()
