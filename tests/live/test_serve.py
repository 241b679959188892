"""`serve`, as a process of its own on the loopback."""

import signal
import socket
import subprocess
import sys
import time
from contextlib import closing

import pytest
import segno

from game.club import Club
from tests.support.devices import LOOPBACK, Phone, pieces_of

WITHOUT_PYGAME = "import sys; sys.modules['pygame'] = None; from game.cli import main; sys.exit(main())"


@pytest.fixture
def serving(tmp_path):
    with closing(Club(tmp_path)) as club:
        club.groups.enrol(club.groups.create("Owls"), ["Ada"])
    flags = ["--host", LOOPBACK, "--port", "0", "--group", "owls", "--data-dir", tmp_path]
    command = [sys.executable, "-c", WITHOUT_PYGAME, "serve", *flags]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
    ) as process:
        yield process
        process.kill()


posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it needs signals")


@posix_only
def test_the_first_line_joins_and_a_round_outlives_sigterm(serving, tmp_path):
    with closing(Phone(serving.stdout.readline().strip()).join()) as phone:
        serving.stdout.close()
        phone.press("Ada")
        while phone.screen["name"] == "menu":
            time.sleep(0.1)
            phone.touch("press", key="next")
        shown = pieces_of(phone.until("study"))
        while phone.screen["name"] == "study":
            time.sleep(0.2)
            phone.touch("press", key="done")
        phone.until("recall")
        for square, piece in shown.items():
            phone.touch("put", piece=piece, square=square)
        phone.touch("press", key="submit")
        serving.terminate()
        assert phone.refusal()["reason"] == "closed"
    assert (serving.wait(30), serving.stderr.read()) == (0, "")
    with closing(Club(tmp_path)) as club:
        [played] = club.history()
        assert (played.player, played.record.score.accuracy) == (club.players.find("Ada").id, 100)


@posix_only
def test_the_qr_code_is_the_first_lines_and_ctrl_c_ends_it(serving):
    url = serving.stdout.readline().strip()
    serving.send_signal(signal.SIGINT)
    lines = [line.rstrip("\n") for line in serving.stdout if line.startswith("█")]
    drawn = [[sign in dark for sign in line] for line in lines for dark in (" ▄", " ▀")]
    assert drawn[:-1] == [list(map(bool, row)) for row in segno.make_qr(url).matrix_iter(border=4)]
    assert (serving.wait(30), serving.stderr.read()) == (0, "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("serve", "--host", LOOPBACK, "--group", "Larks"), "no group is called Larks"),
        (("serve", "--host", "http://x/"), "expected an address"),
        (("serve", "--host", "300.1.1.1"), "expected an address"),
        (("serve", "--host", LOOPBACK, "--port", "65536"), "from 0 to 65535"),
        (("serve", "--host", LOOPBACK, "--kiosk"), "opens no live rooms"),
        (("--kiosk", "--port", "0"), "opens no live rooms"),
    ],
)
def test_a_mistake_is_named(run, arguments, cause):
    status, output, errors = run(*arguments)
    assert (status, output, cause in errors) == (2, "", True)


def test_a_taken_port_is_named(run):
    with socket.create_server((LOOPBACK, 0)) as other:
        port = other.getsockname()[1]
        status, output, errors = run("serve", "--host", LOOPBACK, "--port", port)
    assert (status, output, f"is using port {port}" in errors) == (2, "", True)


def test_forget_device_frees_a_name_of_a_running_room(serving, run):
    url = serving.stdout.readline().strip()
    with closing(Phone(url).join()) as old, closing(Phone(url).join()) as new:
        choosing = old.screen["name"]
        assert old.press("Ada")["name"] == "menu"
        assert new.press("Ada")["name"] == choosing
        assert run("players", "--forget-device", "Ada")[0] == 0
        old.until(choosing)
        assert new.press("Ada")["name"] == "menu"
