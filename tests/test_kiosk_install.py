import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.config.file import example, load_config, parse_config
from game.kiosk.install import machine, source, tree
from game.kiosk.install.errors import InstallError

pytestmark = pytest.mark.skipif(os.name != "posix", reason="a kiosk's files need links, modes and users")

CONFIG = "etc/chess-memory.toml"
SPEECH = b'speech = "lessons"'
DATABASE = b'database = "postgresql://localhost/scores"'
UNIT = "etc/systemd/system/chess-memory.service"


@pytest.fixture
def root(tmp_path):
    return tmp_path / "image"


@pytest.fixture
def kiosk(run, root, monkeypatch):
    """Runs `kiosk ACTION --root`, which may start no program. `typed` are the answers at a terminal."""

    def run_kiosk(action, typed=()):
        answers = list(typed)
        with monkeypatch.context() as patch:
            patch.setattr(subprocess, "Popen", lambda *command, **_: pytest.fail(f"ran {command}"))
            patch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: bool(typed)))
            patch.setattr("game.cli.commands.kiosk.getpass", lambda _: answers.pop(0))
            outcome = run("kiosk", action, "--root", root)
        assert not answers
        return outcome

    return run_kiosk


def contents(root):
    return {
        path.relative_to(root).as_posix(): path.readlink() if path.is_symlink() else path.read_bytes()
        for path in root.rglob("*")
        if path.is_symlink() or path.is_file()
    }


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def test_an_install_enables_the_game_and_a_second_changes_nothing(kiosk, root):
    status, _, err = kiosk("install")
    assert (status, "no PIN" in err) == (0, True)
    first = contents(root)
    assert first["etc/systemd/system/multi-user.target.wants/chess-memory.service"] == Path("/", UNIT)
    assert first["etc/systemd/system/ctrl-alt-del.target"] == Path("/dev/null")
    assert first[CONFIG].decode() == example()
    command = f"ExecStart={tree.PROGRAM} --kiosk --config {tree.CONFIG} --data-dir {tree.DATA}\n"
    assert command in first[UNIT].decode()
    assert len(kiosk("install")[1].splitlines()) == 1
    assert contents(root) == first


def test_only_the_config_is_private_whatever_the_umask(kiosk, root):
    earlier = os.umask(0o077)
    try:
        kiosk("install")
    finally:
        os.umask(earlier)
    modes = {path: path.stat().st_mode & 0o777 for path in root.rglob("*") if not path.is_symlink()}
    assert modes.pop(root / CONFIG) == 0o640
    assert set(modes.values()) == {0o644, 0o755}


def test_the_user_may_restart_and_shut_down_and_no_more(kiosk, root):
    kiosk("install")
    rules = (root / "etc/polkit-1/rules.d/50-chess-memory.rules").read_text()
    assert set(re.findall(r'"org\.freedesktop\.(.*)"', rules)) == {
        f"login1.{verb}{case}" for verb in ("reboot", "power-off") for case in ("", "-multiple-sessions")
    }


def test_a_new_kiosk_offers_all_languages_and_no_key_reboots_it(kiosk, root):
    kiosk("install")
    assert load_config(root / CONFIG).languages == ()
    # 4 is the keyboard's own functions, which the way to a console needs.
    assert (root / "etc/sysctl.d/60-chess-memory.conf").read_text().endswith("\nkernel.sysrq = 4\n")


def test_uninstalling_keeps_the_config_the_data_and_files_of_others(kiosk, root):
    put(root / "var/lib/chess-memory/history.sqlite3", b"rounds")
    kiosk("install", ["2468", "2468"])
    put(root / "etc/X11/xorg.conf.d/10-kiosk.conf", b"# The museum's own")
    before = contents(root)
    assert kiosk("uninstall")[0] == kiosk("uninstall")[0] == 0
    kept = (CONFIG, "var/lib/chess-memory/history.sqlite3", "etc/X11/xorg.conf.d/10-kiosk.conf")
    assert contents(root) == {name: before[name] for name in kept}


def test_a_unit_made_by_hand_is_set_aside_and_one_of_an_earlier_install_replaced(kiosk, root):
    put(root / UNIT, b"by hand")
    kiosk("install")
    installed = contents(root)
    assert installed[f"{UNIT}.old-1"] == b"by hand"
    put(root / UNIT, installed[UNIT].replace(b"RestartSec=2", b"RestartSec=9"))
    kiosk("install")
    assert contents(root) == installed


def test_a_pin_is_asked_for_until_it_is_sound_and_typed_twice_and_never_again(kiosk, root):
    _, out, err = kiosk("install", ["12", '1234"#', "١٢٣٤", "1234", "1235", "0042", "0042"])
    assert load_config(root / CONFIG) == parse_config(example().encode())._replace(pin="0042")
    assert "0042" not in out.replace(str(root), "")
    assert "PIN" not in err + kiosk("install")[2]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("line", ["", 'pin = ""\r\n', "  'pin'='' # none\r\n"])
def test_a_pin_is_added_to_the_operators_config(kiosk, root, encoding, line):
    text = f'title = "Sjakk på museet"\r\n{line}[bindings]\r\nmain = "key:5"\r\n'
    put(root / CONFIG, text.encode(encoding))
    kiosk("install", ["2468", "2468"])
    assert load_config(root / CONFIG) == parse_config(text.encode())._replace(pin="2468")


def test_a_database_without_its_driver_is_named(kiosk, root):
    assert "driver;" not in kiosk("install")[2]
    put(root / CONFIG, b'database = "postgresql://kiosk:secret@localhost/scores"')
    status, _, err = kiosk("install")
    assert (status, "driver;" in err, "no PIN" in err, "secret" in err) == (0, True, True, False)
    put(root / "opt/chess-memory/lib/python3.11/site-packages/psycopg/__init__.py", b"")
    assert "driver;" not in kiosk("install")[2]


@pytest.mark.parametrize("config", [b"", DATABASE, b"volme = 3\n" + DATABASE, SPEECH, b'speech = "off"'])
def test_an_install_adds_the_driver_or_voice_that_is_needed_and_goes_on_if_it_cannot(
    run, root, monkeypatch, config
):
    def call(command, _):
        commands.append(command)
        fails = machine.DRIVER in command or "speech-dispatcher" in command
        return subprocess.CompletedProcess(command, int(fails), "")

    commands, set_up = [], tree.Tree.__init__
    put(root / CONFIG, config)
    monkeypatch.setattr(machine, "_call", call)
    monkeypatch.setattr(machine.Machine, "check", lambda _: None)
    # On the class itself, so that no way of importing it can lead to this machine's own root.
    monkeypatch.setattr(tree.Tree, "__init__", lambda self, _, say: set_up(self, root, say))
    status, _, err = run("kiosk", "install")
    asked = (f"{tree.PROGRAM_FOLDER}/bin/pip", "install", machine.DRIVER) in commands
    assert (status, asked, "driver;" in err) == (0, DATABASE in config, DATABASE in config)
    asked = ("apt-get", "install", "--yes", *machine.VOICE_PACKAGES) in commands
    assert (asked, "no voice;" in err) == (config == SPEECH, config == SPEECH)


def test_a_bad_config_is_named_and_left_alone(kiosk, root):
    put(root / CONFIG, b"volme = 3")
    status, _, err = kiosk("install")
    assert (status, "did you mean volume" in err, contents(root)[CONFIG]) == (0, True, b"volme = 3")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("etc/X11", "leads out of"),
        (CONFIG, "leads out of"),
        ("etc/systemd/system/display-manager.service", "desktop"),
    ],
)
def test_an_unfit_root_is_refused_before_any_change(kiosk, root, tmp_path, name, cause):
    (outside := tmp_path / "outside").mkdir()
    (root / name).parent.mkdir(parents=True)
    (root / name).symlink_to(outside)
    status, _, err = kiosk("install")
    assert (status, cause in err) == (2, True)
    assert (list(contents(root)), contents(outside)) == ([name], {})


def test_mistakes_on_the_command_line(run, kiosk, root):
    assert "no such folder" in kiosk("uninstall")[2]
    assert "install" in run("kiosk", "instal", "--root", root)[2]
    assert "belongs to the command kiosk" in run("history", "--root", root)[2]
    assert "path of a folder" in run("kiosk", "update", "--root", "")[2]


def test_a_machine_is_changed_only_by_root(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name, path: name)
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(InstallError, match="as root"):
        machine.Machine(print).check()


def test_another_copy_installs_from_where_it_came_and_never_by_name(monkeypatch, tmp_path):
    assert Path(source.own_source()) == Path(__file__).parents[1]
    monkeypatch.setattr(source, "CHECKOUT", tmp_path)
    records = [
        json.dumps({"url": "file:///games/chess.whl"}),
        json.dumps({"url": "file:///games/chess", "vcs_info": {"vcs": "git", "commit_id": "c90e"}}),
        None,
    ]
    copy = SimpleNamespace(read_text=lambda _: records.pop(0))
    monkeypatch.setattr(source.metadata, "distribution", lambda _: copy)
    assert source.own_source() == "file:///games/chess.whl"
    assert source.own_source() == "git+file:///games/chess@c90e"
    with pytest.raises(InstallError, match="source"):
        source.own_source()


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd-analyze")
def test_the_systemd_units_verify(kiosk, root):
    kiosk("install")
    units = list((root / UNIT).parent.glob("*.service"))
    for unit in units:
        # The programs are not installed here, and verify wants them to exist.
        unit.write_text(re.sub(r"(?m)^ExecStart=\S+", f"ExecStart={sys.executable}", unit.read_text()))
    result = subprocess.run(["systemd-analyze", "verify", *units], capture_output=True, text=True)
    assert len(units) == 2
    assert (result.returncode, "chess-memory" in result.stderr) == (0, False), result.stderr
