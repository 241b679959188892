"""`kiosk update` on a folder that stands for the machine. The copying and the going back are real."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import tomllib
from contextlib import closing
from pathlib import Path

import pytest

from game.cli.try_data import obstacle
from game.kiosk.install import machine, tree
from game.kiosk.install.errors import InstallError
from game.kiosk.install.update import BACKUPS, GO_BACK, GO_BACK_UNIT, Update
from game.storage.migrations import history_schema

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="a kiosk runs on Linux")

PROGRAM, DATA, CONFIG = (name.lstrip("/") for name in (tree.PROGRAM_FOLDER, tree.DATA, tree.CONFIG))
UNITS = "etc/systemd/system"
STEPS = ("replace_program", "try_data", "install", "watch_game")


class Kiosk(machine.Machine):
    """Each step of the new version changes files, and then does what `mishaps` has for it."""

    def __init__(self, root):
        super().__init__(lambda line: None)
        self.root, self.mishaps = root, {}

    def put(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)

    def step(self, name):
        self.mishaps.get(name, lambda: None)()

    def check_updatable(self):
        pass

    def replace_program(self, source):
        self.put(f"{PROGRAM}/game.py", "new")
        self.put(f"{PROGRAM}/added.py", "new")
        self.step("replace_program")

    def try_data(self):
        self.put(f"{DATA}/history.sqlite3", "upgraded")
        self.put(f"{DATA}/.added", "new")
        self.step("try_data")

    def run(self, *command):
        if command[0] != tree.PROGRAM:
            self.step(command[0])
            return super().run(*command)
        self.put(f"{UNITS}/{tree.GAME_UNIT}", "new")
        return self.step("install")

    def watch_game(self):
        self.step("watch_game")

    def update(self):
        Update(self, self.root).run()

    def go_back(self):
        self.run("sh", f"{self.root}{GO_BACK}")

    def files(self):
        return {
            name: (path.lstat().st_mode, path.readlink() if path.is_symlink() else path.read_bytes())
            for path in self.root.rglob("*")
            if path.is_symlink() or path.is_file()
            if not (name := str(path.relative_to(self.root))).startswith("var/backups")
        }

    def left(self, name):
        return [path.read_text() for path in (self.root / BACKUPS[1:]).glob(f"left-*/{name}")]

    def is_started(self):
        return (self.root.parent / "bin/log").read_text().splitlines()[-1].startswith("start")


@pytest.fixture
def kiosk(tmp_path, monkeypatch):
    (stubs := tmp_path / "bin").mkdir()
    for name, line in (("systemctl", f'echo "$@" >> {stubs}/log'), ("sync", "")):
        (stubs / name).write_text(f"#!/bin/sh\n{line}\n")
        (stubs / name).chmod(0o755)
    monkeypatch.setattr(machine, "_PATH", f"{stubs}:/usr/bin:/bin")
    kiosk = Kiosk(tmp_path / "a machine")
    tree.Tree(kiosk.root, lambda line: None).install()
    kiosk.put(f"{PROGRAM}/game.py", "old")
    kiosk.put(f"{DATA}/history.sqlite3", "rounds")
    kiosk.put(CONFIG, 'pin = "2468"')
    (kiosk.root / CONFIG).chmod(0o640)
    return kiosk


def fail():
    raise InstallError("it broke")


@pytest.mark.skipif(not shutil.which("systemd-tmpfiles"), reason="needs systemd")
def test_the_copy_is_deleted_when_it_is_old_and_nobody_goes_back_to_a_part_of_it(kiosk):
    def clean(age):
        rule = (tree.FILES_FOLDER / "tmpfiles.conf").read_text().splitlines()[-1].replace("30d", age)
        command = ["systemd-tmpfiles", "--clean", f"--root={kiosk.root}", "-"]
        subprocess.run(command, input=rule, text=True, check=True)
        return {path.name for path in copy.rglob("*")}

    kiosk.update()
    copy, updated = (kiosk.root / GO_BACK[1:]).parent, kiosk.files()
    assert {"whole", "history.sqlite3"} <= clean("30d")
    (copy / "whole").unlink()
    with pytest.raises(InstallError):
        kiosk.go_back()
    assert (clean("0"), kiosk.files()) == (set(), updated)


def test_an_update_keeps_a_private_copy_and_going_back_keeps_what_was_played_since(kiosk):
    kiosk.put("var/backups/chess-memory.tar", "made by hand")
    before = kiosk.files()
    kiosk.update()
    assert kiosk.files()[f"{PROGRAM}/game.py"][1] == b"new"
    assert not list((kiosk.root / UNITS).rglob(GO_BACK_UNIT))
    assert [path.stat().st_mode & 0o077 for path in (kiosk.root / "var/backups").iterdir()] == [0, 0]
    kiosk.put(CONFIG, "a_new_key = 1")
    kiosk.go_back()
    kiosk.go_back()
    assert (kiosk.files(), kiosk.is_started()) == (before, True)
    assert kiosk.left("data/history.sqlite3") == ["upgraded"]
    assert kiosk.left("chess-memory.toml") == ["a_new_key = 1"]


@pytest.mark.parametrize("step", STEPS)
def test_a_failure_at_any_step_goes_back(kiosk, step):
    before, kiosk.mishaps = kiosk.files(), {step: fail}
    with pytest.raises(InstallError, match="back as it was: it broke"):
        kiosk.update()
    assert (kiosk.files(), kiosk.is_started()) == (before, True)


@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP", "SIGTERM"])
def test_a_signal_goes_back_and_a_second_does_not_stop_that(kiosk, name):
    def send():
        signal.raise_signal(signal.Signals[name])

    before, kiosk.mishaps = kiosk.files(), {"try_data": send, "sh": send}
    with pytest.raises(InstallError, match="back as it was: it was interrupted"):
        kiosk.update()
    assert kiosk.files() == before


def test_a_killed_update_is_undone_at_boot_and_never_becomes_the_copy(kiosk):
    before, kiosk.mishaps = kiosk.files(), {"try_data": lambda: os._exit(0)}
    if not (child := os.fork()):
        try:
            kiosk.update()
        finally:
            os._exit(1)
    assert os.waitpid(child, 0)[1] == 0
    with pytest.raises(InstallError, match="cut off"):
        kiosk.update()
    unit = (kiosk.root / UNITS / "multi-user.target.wants" / GO_BACK_UNIT).read_text()
    assert f"ExecStart=/bin/sh {GO_BACK}\n" in unit
    kiosk.go_back()
    assert kiosk.files() == before


def test_without_room_for_a_copy_nothing_changes_and_the_earlier_copy_stays(kiosk):
    first = kiosk.files()
    kiosk.update()
    second, kiosk.mishaps = kiosk.files(), {"tar": fail}
    with pytest.raises(InstallError, match="nothing was updated"):
        kiosk.update()
    assert (kiosk.files(), kiosk.is_started()) == (second, True)
    kiosk.go_back()
    assert kiosk.files() == first


@pytest.mark.parametrize("name", [PROGRAM, DATA, CONFIG])
def test_what_a_link_leads_to_is_kept(kiosk, name):
    (kiosk.root / name).symlink_to((kiosk.root / name).rename(kiosk.root / "elsewhere"))
    before = kiosk.files()
    kiosk.update()
    kiosk.put(CONFIG, "a_new_key = 1")
    kiosk.go_back()
    assert kiosk.files() == before


def test_only_one_update_runs_at_a_time(kiosk):
    kiosk.mishaps = {"try_data": kiosk.update}
    with pytest.raises(InstallError, match="another update is running"):
        kiosk.update()


@pytest.mark.parametrize(
    ("starts", "state", "ids", "runs"),
    [
        (True, "active", "aa", True),
        (False, "active", "aa", False),
        (True, "active", "ab", False),
        (True, "activating", "aa", False),
    ],
)
def test_a_game_runs_if_it_starts_and_is_not_restarted(monkeypatch, starts, state, ids, runs):
    answers = {"InvocationID": iter(ids), "ActiveState": iter([state])}

    def systemctl(command, _):
        said = next(answers[command[-2]]) if "show" in command else ""
        return subprocess.CompletedProcess(command, int("start" in command and not starts), said)

    monkeypatch.setattr(machine, "_call", systemctl)
    monkeypatch.setattr(machine, "_WATCH_SECONDS", 0)
    if runs:
        machine.Machine(print).watch_game()
    else:
        with pytest.raises(InstallError, match="does not run"):
            machine.Machine(print).watch_game()


def test_data_in_which_the_new_version_could_not_save_is_noticed(tmp_path, monkeypatch):
    def no_room_on_disk(connection):
        if connection.execute("SELECT file FROM pragma_database_list").fetchone()[0]:
            raise OSError("no space left")

    shutil.copytree(Path(__file__).with_name("samples") / "history-5", data := tmp_path / "data")
    with monkeypatch.context() as patch:
        *earlier, last = history_schema.MIGRATIONS
        patch.setattr(history_schema, "MIGRATIONS", (*earlier, (*last, no_room_on_disk)))
        assert "cannot be upgraded" in obstacle(data)
    assert obstacle(data) is None
    with closing(sqlite3.connect(data / "history.sqlite3")) as connection:
        connection.execute("PRAGMA user_version = 99")
    assert "newer" in obstacle(data)


def test_an_update_needs_a_kiosk_that_runs(run, tmp_path):
    assert "does not go with --root" in run("kiosk", "update", "--root", tmp_path)[2]
    with pytest.raises(InstallError, match="no kiosk"):
        Kiosk(tmp_path).update()


def test_the_update_runs_on_the_libraries_that_every_release_installed():
    """A clone's `main.py` is run by the Python of the kiosk that it is to update."""
    program = """import sys
known = set(sys.modules)
from game.cli import main
main(["kiosk", "update", "--root", "."])
print(*(name for name in sys.modules.keys() - known if "site-packages" in str(sys.modules[name])))"""
    said = subprocess.check_output([sys.executable, "-c", program], cwd=Path(__file__).parents[1], text=True)
    assert {"chess"} <= {name.split(".")[0] for name in said.split()} <= {"chess", "fsrs", "platformdirs"}


def test_the_driver_is_the_extra_shared():
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["optional-dependencies"]["shared"] == [machine.DRIVER]
