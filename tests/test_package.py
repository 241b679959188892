"""The parts of a build that need no PyInstaller. `python -m tools.package` tries the whole."""

import io
import os
import re
import struct
import subprocess
import sys
import time
from ctypes.util import find_library

import pygame
import pytest

from tools.package import icons, launcher
from tools.package.archive import CHECKOUT, add_desktop_entry
from tools.package.modules import named_in, needed_modules
from tools.package.notices import write_notices

# As a desktop does it. `gio launch` would not tell the entry where it is.
LAUNCH = """
import ctypes, os, sys
gio = ctypes.CDLL("libgio-2.0.so.0")
gio.g_desktop_app_info_new_from_filename.restype = ctypes.c_void_p
entry = gio.g_desktop_app_info_new_from_filename(os.fsencode(sys.argv[1]))
sys.exit(not gio.g_app_info_launch(ctypes.c_void_p(entry), None, None, None))
"""


def test_the_readmes_commands_suit_powershell_and_ci_runs_its_test_command():
    blocks = re.findall(r"```(\w+)\n(.+\n)```", (CHECKOUT / "README.md").read_text("utf-8"))
    assert [shell for shell, _ in blocks] == ["sh", "powershell"] * 2
    assert not [line for shell, line in blocks if shell == "powershell" and "&&" in line]
    assert (CHECKOUT / ".ci/run").read_text("utf-8").endswith(blocks[2][1])


def test_each_picture_of_the_windows_icon_has_the_size_that_its_table_says():
    icon = icons.ico()
    entries = list(struct.iter_unpack("<4B2H2I", icon[6 : 6 + 16 * icon[4]]))
    sides = [pygame.image.load(io.BytesIO(icon[at : at + size])).width for *_, size, at in entries]
    assert sides == [entry[0] or 256 for entry in entries] == [16, 24, 32, 48, 64, 256]


def test_notices_give_a_text_and_a_source_and_name_what_they_do_not_know(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("tools.package.notices._LOADER", "chess")
    folder = tmp_path / "licences"
    write_notices(folder, ["pygame.font", "pygame_gui", "json"], ["SDL2.dll", "libpq-2d.so.5", "libodd.so"])
    index = (folder / "INDEX.txt").read_text("utf-8")
    texts = {name for line in re.findall("Text: (.*)", index) for name in line.split(", ")}
    assert texts >= {"lgpl-2.1.txt", "sdl.txt", "postgresql.txt", "pygame_gui/NotoSans-LICENSE.txt"}
    assert all((folder / name).stat().st_size > 500 for name in texts)
    assert "https://github.com/pygame-community/pygame-ce" in index
    assert capsys.readouterr().err.endswith("no licence for libodd.so\n")


@pytest.mark.parametrize(
    "line",
    [
        "import late.part",
        "from late.part import thing",
        'importlib.import_module("late.part")',
        'find_spec("late.part")',
        'resolve_name("late.part:")',
        'resolve_name("late.part:Thing")',
        'table = {1: "late.part:thing"}',
    ],
)
def test_a_module_is_found_however_late_it_is_imported(line):
    assert list(named_in(f"def later():\n    print('other')\n    {line}")) == ["late.part"]


def test_a_build_loads_each_needed_module_and_fails_on_one_that_it_lacks(tmp_path, monkeypatch):
    assert {"game.system.speech_service", "game.ui.scenes", "glin_profanity", "fsrs"} <= {*needed_modules()}
    (tmp_path / "modules.txt").write_text("json\ngame.left_out")
    monkeypatch.setattr(sys, "argv", ["chess-memory", launcher.LOAD_FLAG, str(tmp_path / "modules.txt")])
    with pytest.raises(ModuleNotFoundError, match="left_out"):
        launcher.start()


def test_without_a_console_a_mistake_is_shown_in_a_box(monkeypatch):
    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _title, text, **_: shown.append(text))
    for name, value in {"stdout": None, "stderr": None, "argv": ["Chess Memory", "--pieces", "99"]}.items():
        monkeypatch.setattr(sys, name, value)
    assert launcher.start() == 2
    assert len(shown) == 1 and "--pieces" in shown[0]


@pytest.mark.parametrize("users", [None, "/opt/mine"])
def test_a_program_that_a_build_starts_gets_the_users_library_path(monkeypatch, users):
    ask = [sys.executable, "-c", "import os; print(os.environ.get('LD_LIBRARY_PATH'))"]
    monkeypatch.setenv("LD_LIBRARY_PATH", "/build/_internal")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", users or "")
    monkeypatch.setattr(launcher, "main", lambda: subprocess.check_output(ask, text=True).strip())
    assert launcher.start() == str(users)


@pytest.mark.skipif(sys.platform != "linux" or not find_library("gio-2.0"), reason="needs Linux with GLib")
@pytest.mark.parametrize(
    "entry", ["Åse's $games 100%/chess-memory.desktop", "applications/chess-memory.desktop"]
)
def test_the_desktop_entry_starts_the_program_from_its_folder_and_from_the_menu(tmp_path, entry):
    folder, started = tmp_path / "Åse's $games 100%", tmp_path / "started"
    folder.mkdir()
    add_desktop_entry(folder)
    (folder / "chess-memory").write_text(f"#!/bin/sh\ntouch {started}\n")
    (folder / "chess-memory").chmod(0o755)
    environment = {"PATH": os.environ["PATH"], "XDG_DATA_HOME": str(tmp_path), "LANG": "C.UTF-8"}
    for command in ([folder / "add-to-menu.sh"], [sys.executable, "-c", LAUNCH, tmp_path / entry]):
        subprocess.run(command, env=environment, check=True, timeout=60)
    for _ in range(500):
        if not started.exists():
            time.sleep(0.02)
    assert started.exists()
