"""A folder keeps to its group and its certificate, and a reset for all is asked for and can be undone."""

import shutil
import socket
import struct
import threading
import time
from contextlib import suppress
from functools import partial

import pytest

from game.storage.shared.fact_table import SyncError
from game.storage.shared.server_address import default_sslmode
from tests.shared.test_erasure import SAMPLES, holders
from tests.shared.test_exchange import FACTS, settle
from tests.support.postgres import PASSWORD, free_port


def problem(machine):
    with pytest.raises(SyncError) as failure:
        machine.sync()
    return failure.value.problem


@pytest.fixture
def sync(run, tmp_path):
    def command(folder, url, *options):
        (tmp_path / "joined.toml").write_text(f'database = "{url}"')
        return run("sync", "--config", tmp_path / "joined.toml", "--data-dir", folder, *options)

    return command


@pytest.fixture
def member(machine):
    a, b = machine("a"), machine("b")
    a.play("Own Name")
    b.play("Old Friend")
    settle(a, b)
    return a


@pytest.mark.parametrize("other", ["empty", "in use", "in use at the same address"])
def test_another_group_gets_nothing_until_the_folder_has_left_its_own(
    member, machine, server, cable, sync, other
):
    url = server.url(None if "same" in other else cable.port)
    server.make_anew()
    stranger = machine("stranger", url)
    stranger.play("Stranger")
    if other != "empty":
        stranger.sync()
    member.restart(database=url)
    assert (problem(member), member.shared_sync.state) == ("other_group", "connecting")
    assert "sync --leave" in sync(member.folder, url)[2]
    assert (holders("Own Name", server), member.names()) == (set(), ["Old Friend", "Own Name"])
    told = "left the group; entries kept: 1, changes that it never got: 0\n"
    assert sync(member.folder, url, "--leave") == (0, told, "")
    assert "no group" in sync(member.folder, url, "--leave")[2]
    member.restart()
    settle(stranger, member)
    assert (stranger.names(), holders("Old Friend", server, member)) == (["Own Name", "Stranger"], set())


@pytest.mark.parametrize("fate", ["lost", "damaged"])
def test_a_folder_without_its_shared_file_still_knows_its_group(member, machine, server, sync, fate):
    file, dump = member.folder / "shared.sqlite3", server.dump()
    spoil = file.unlink if fate == "lost" else partial(file.write_bytes, b"damaged" * 1000)
    server.make_anew()
    (stranger := machine("stranger")).sync()
    spoil()
    member.restart()
    assert (problem(member), holders("Old Friend", server)) == ("other_group", set())
    other = server.dump()
    server.sql(dump)
    member.sync()
    assert member.names() == ["Old Friend", "Own Name"]
    server.sql(other)
    spoil()
    assert sync(member.folder, server.url(), "--leave")[0] == 0
    member.restart()
    settle(member, stranger)
    assert stranger.names() == ["Own Name"]


def test_a_folder_can_take_its_group_along(member, machine, server, sync):
    server.make_anew()
    (new := machine("new")).sync()
    assert sync(member.folder, server.url(), "--take-along")[0] == 0
    settle(member, new)
    assert new.names() == ["Old Friend", "Own Name"]


def test_a_server_that_has_moved_is_the_same_group(member, server, cable):
    dump = server.dump()
    server.make_anew()
    server.sql(dump)
    member.restart(database=server.url(cable.port))
    member.play("New")
    assert member.sync()["sent"] == 1


def test_a_folder_of_1_1_refuses_a_server_that_it_has_never_read(machine, server, tmp_path):
    shutil.copytree(SAMPLES / "shared-1", tmp_path / "hall")
    assert (problem(machine("hall")), server.sql(f"SELECT count(*) FROM {FACTS}")) == ("other_group", "0")


def test_a_reset_needs_all_machines_and_any_machine_can_undo_it(member, machine, run):
    other = machine("other")
    other.sync()
    # These are unsent when the board is reset.
    member.play("Unsent", "Removed")
    reset = ("leaderboard", "--data-dir", member.folder, "--board", "medium", "--reset")
    status, _, errors = run(*reset)
    assert (status, "--all-machines" in errors, len(member.names())) == (2, True, 4)
    assert run(*reset, "--all-machines")[1] == "entries removed: 4\n"
    settle(member, other)
    assert other.names() == []
    other.boards.reset("medium")
    other.boards.remove_name("Removed")
    time.sleep(0.05)
    other.play("Later")
    settle(other, member)
    undo = ("leaderboard", "--data-dir", other.folder, "--board", "medium", "--undo-reset")
    assert run(*undo)[1] == "entries brought back: 3, later entries kept: 1\n"
    assert "no reset to undo" in run(*undo)[2]
    settle(other, member)
    assert member.names() == ["Later", "Old Friend", "Own Name", "Unsent"]


@pytest.mark.parametrize(
    ("host", "hostaddr", "verifies"),
    [
        *((host, "", False) for host in ("localhost", "127.0.0.2", "::1", "/run/postgresql,localhost")),
        *((host, "", True) for host in ("db", "192.168.1.2", "localhost,db", "localhost.example.org", "")),
        ("localhost", "192.168.1.2", True),
        ("", "127.0.0.1", False),
    ],
)
def test_only_this_machine_goes_unverified(host, hostaddr, verifies):
    assert (default_sslmode(host, hostaddr) == "verify-full") == verifies


def test_a_url_without_sslmode_checks_the_certificates_name(machine, server):
    url = server.url().replace("sslmode=verify-full&", "")
    machine("local", url).sync()
    machine("socket", f"postgresql://postgres@/chess?host={server.folder}&port={server.port}").sync()
    # `hostaddr` keeps it on the loopback.
    named = url.replace("@localhost", "@db.example.org")
    assert problem(machine("named", named)) == "refused"
    machine("chosen", f"{named}&sslmode=verify-ca").sync()


@pytest.fixture
def german_server():
    """It has no TLS, asks for the password in clear if told to, and refuses in German."""
    heard, asks = bytearray(), []
    refusal = "SFATAL\0C28000\0MAnmeldung für Benutzer »kiosk« fehlgeschlagen\0\0".encode()

    def serve():
        with suppress(OSError):
            while True:
                with listener.accept()[0] as client, suppress(OSError):
                    while len(client.recv(4096)) == 8:
                        client.sendall(b"N")
                    if asks:
                        client.sendall(b"R" + struct.pack("!ii", 8, 3))
                        heard.extend(client.recv(4096))
                    client.sendall(b"E" + struct.pack("!i", 4 + len(refusal)) + refusal)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, daemon=True).start()
        yield (
            f"postgresql://kiosk:{PASSWORD}@localhost:{listener.getsockname()[1]}/chess?hostaddr=127.0.0.1",
            asks,
            heard,
        )
        listener.shutdown(socket.SHUT_RDWR)


def test_a_refusal_is_one_in_any_language_and_no_password_goes_out_in_clear(machine, german_server):
    url, asks, heard = german_server
    assert problem(machine("before the password", url)) == "refused"
    asks.append(True)
    assert (problem(machine("named", url.replace("@localhost", "@db.example.org"))), heard) == (
        "refused",
        b"",
    )
    assert (problem(machine("after it", url)), PASSWORD.encode() in heard) == ("refused", True)
    assert problem(machine("nobody there", f"postgresql://127.0.0.1:{free_port()}/password")) == "offline"
