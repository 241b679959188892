"""A room's server, over real sockets on the loopback."""

import gc
import gzip
import socket
import sys
import threading
from contextlib import ExitStack, closing

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from game.club import Club
from game.club.live.sources import deal
from game.live import host as hosts
from game.live import link as links
from game.live.guards import Allowance, CodeCheck, Limits
from game.live.wire.messages import LONGEST_MESSAGE
from game.logic.live.plan import LivePlan
from tests.support import devices
from tests.support.devices import LOOPBACK, OpenRoom, hello, keys_of, pieces_of

PING = {"type": "ping"}


@pytest.fixture
def open_room(tmp_path):
    with closing(Club(tmp_path, seed=1)) as club, ExitStack() as stack:
        group = club.groups.create("Owls")
        club.groups.enrol(group, ["Ada", "Bo"])
        yield lambda **limits: stack.enter_context(OpenRoom(club, group, **limits))


@pytest.fixture
def live(open_room):
    return open_room()


def wrong_code(live):
    return f"{(int(live.room.code) + 1) % 10**6:06}"


def seated(live, name, **settings):
    phone = live.phone(**settings).join()
    phone.press(name)
    return phone


def plays_on(phone):
    phone.say(PING)
    return phone.hear(lambda heard: heard["type"] == "pong")


def test_a_file_comes_with_a_strict_policy_and_packed_if_asked(live):
    assert not live.host.visited
    plain, packed = live.fetch("/app.svg"), live.fetch("/app.svg", Accept_Encoding="gzip")
    body = plain.read()
    assert b"<svg" in body
    assert gzip.decompress(packed.read()) == body
    policy = plain.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy
    assert "*" not in policy
    assert plain.headers["X-Content-Type-Options"] == "nosniff"
    assert live.fetch("/app.svg", "HEAD").headers["Content-Length"] == str(len(body))
    assert live.fetch("/app.svg", "POST").status == 405
    assert live.host.visited


@pytest.mark.parametrize(
    ("host", "peer", "status"),
    [("", "192.168.1.77", 200), ("", "44.9.9.9", 403), ("0.0.0.0", "44.9.9.9", 200)],
)
def test_a_room_serves_the_local_network_unless_it_is_given_a_host(
    open_room, monkeypatch, host, peer, status
):
    """The socket is the loopback's, and only the peer's address is made up."""
    listen, make = hosts.listen, hosts.Host
    monkeypatch.setattr(hosts, "listen", lambda *_: listen(LOOPBACK, 0))
    monkeypatch.setattr(devices, "Host", lambda room, _, port, limits: make(room, host, port, limits=limits))
    monkeypatch.setattr(links.DeviceLink, "address", property(lambda _: peer, lambda *_: None), raising=False)
    live = open_room()
    assert (live.fetch("/").status, live.host.visited) == (status, status == 200)
    if status == 200:
        assert live.phone().join().screen["name"] == "names"
    else:
        with pytest.raises(InvalidStatus, match="403"):
            live.phone()


def test_a_removed_phone_gets_no_seat_as_a_new_device(live):
    seated(live, "Ada")
    live.room.remove(live.room.lobby().seats[0].seat)
    assert "taken you out" in str(live.phone().join().screen)


def test_only_the_pages_own_files_are_served(live):
    paths = ["/../host.py", "/%2e%2e/host.py", "/icons/../../pyproject.toml", "/icons/", "/history.sqlite3"]
    assert {live.fetch(path).status for path in [*paths, "/protocol.js", "//app.svg", "/app.svg%00"]} == {404}


def test_a_host_must_be_a_number_or_a_name_of_this_machine(live):
    own = ["localhost:80", f"{socket.gethostname().upper()}.local", "192.168.1.5:8064", "[::1]:1"]
    foreign = [
        "example.com",
        "127.0.0.1.example.com",
        "",
        "a@127.0.0.1",
        "127.0.0.1:x",
        "127.0.0.1; img-src *",
    ]
    assert {live.fetch("/app.svg", Host=host).status for host in own} == {200}
    assert {live.fetch("/app.svg", Host=host).status for host in foreign} == {403}


@pytest.mark.parametrize("origin", [None, "null", "http://example.com", f"http://{LOOPBACK}:1"])
def test_only_the_rooms_own_page_gets_a_socket(live, origin):
    with pytest.raises(InvalidStatus, match="403"):
        live.phone(origin=origin)


def test_without_the_code_a_device_learns_nothing_and_does_nothing(live):
    phone, other = live.phone(), seated(live, "Ada")
    phone.say({"type": "input", "serial": 1, "turn": other.screen["turn"], "do": "press", "key": "not_me"})
    for greeting in (hello(), hello(wrong_code(live)), hello("１２３４５６"), hello(token="0" * 32)):
        phone.say(greeting)
        heard = phone.hear()
        assert heard["name"] == "code"
        assert not any(secret in str(heard) for secret in ("Ada", "Bo", "Owls", live.room.code))
    assert len(live.room.lobby().seats) == 1
    assert {"Ada", "Bo"} < set(keys_of(phone.join().screen))


def test_a_guesser_is_slowed_but_keeps_out_nobody_who_scans_or_comes_back(open_room):
    live = open_room(wrong_codes_at_once=3, wrong_code_seconds=3600)
    ada, guesser = seated(live, "Ada"), live.phone()
    for _ in range(3):
        guesser.say(hello(wrong_code(live)))
        assert guesser.hear()["body"][-1]["error"]
    for phone in (guesser, live.phone()):
        phone.say(hello(live.room.code))
        refusal = phone.hear()
        assert (refusal["reason"], refusal["retryMs"] > 0) == ("slow", True)
    assert live.phone(scanned=True).join().screen["name"] == "names"
    assert live.phone().join(ada.token, wrong_code(live)).screen["name"] == "lobby"


def test_wrong_codes_slow_only_their_own_address_and_only_for_a_while():
    codes = CodeCheck("123456", Limits())
    for _ in range(10):
        assert not codes.wait("a", "", 0)
        assert not codes.accepts("a", "000000", 0)
    assert [codes.wait("a", "guess", 0), codes.wait("b", "", 0), codes.wait("a", codes.qr_pass, 0)] == [
        5,
        0,
        0,
    ]
    assert [codes.wait("a", "", 4), codes.wait("a", "", 5)] == [pytest.approx(1), 0]


def test_an_allowance_is_not_saved_up():
    allowance = Allowance(3, 1, now=0)
    assert [allowance.spend(1000) for _ in range(4)] == [True, True, True, False]


def test_a_token_that_the_host_did_not_make_is_replaced(live):
    assert len({live.phone().join("abc").token, live.phone().join("abc").token, "abc"}) == 3


def test_a_later_room_asks_for_its_code_and_then_knows_the_device(open_room):
    with open_room() as first:
        token = seated(first, "Ada").token
    phone = open_room().phone()
    phone.say(hello(token=token))
    assert phone.hear()["name"] == "code"
    assert phone.join(token).screen["name"] == "lobby"


def test_a_second_tab_takes_the_seat_and_the_first_is_told(live):
    first = seated(live, "Ada")
    second = live.phone().join(first.token, "")
    assert first.refusal()["reason"] == "elsewhere"
    first.close()
    assert second.touch("press", key="alone")["name"] == "menu"
    assert [seat.away for seat in live.room.lobby().seats] == [False]


def test_a_cut_link_comes_back_to_its_pieces_and_an_input_sent_again_counts_once(live):
    phone = seated(live, "Ada")
    live.room.start(deal(live.room.club, LivePlan(seconds=1), live.room.group), live.now)
    for live.now in (2000, 4000):
        live.pump()
    phone.until("recall")
    phone.touch("put", piece="K", square="e1")
    phone.touch("put", piece="k", square="e8")
    phone.touch("press", key="undo")
    phone.socket.socket.shutdown(socket.SHUT_RDWR)
    live.wait_for(lambda: live.room.lobby().seats[0].away)
    back = live.phone().join(phone.token, "")
    back.say({"type": "input", "serial": 4, "turn": phone.screen["turn"], "do": "press", "key": "undo"})
    assert pieces_of(back.touch("put", piece="Q", square="d1")) == {"e1": "K", "d1": "Q"}


def test_a_full_room_refuses_a_newcomer_and_takes_back_its_own(live, monkeypatch):
    monkeypatch.setattr("game.club.live.devices.MOST_DEVICES", 1)
    ada, late = seated(live, "Ada"), live.phone()
    late.say(hello(live.room.code, language="de"))
    assert late.hear()["reason"] == "full"
    assert live.phone().join(ada.token).screen["name"] == "lobby"


@pytest.mark.parametrize("text", ["{", "[]", b"\x00", '{"type": "ping"}'.ljust(LONGEST_MESSAGE + 1)], ids=len)
def test_a_bad_message_is_refused_and_the_others_play_on(live, text):
    ada, bo = seated(live, "Ada"), seated(live, "Bo")
    bo.socket.send(text)
    assert bo.refusal()["reason"] == "malformed"
    assert plays_on(ada)


def test_a_huge_message_is_not_read(live):
    phone = live.phone()
    with pytest.raises(ConnectionClosed, match="1009"):
        phone.socket.send(" " * 70_000)
        phone.hear()


def test_a_flood_is_refused_and_keeps_its_seat(open_room):
    live = open_room(messages_at_once=10, messages_a_second=0.001)
    ada, bo = seated(live, "Ada"), seated(live, "Bo")
    for _ in range(9):
        bo.say(PING)
    assert bo.refusal()["reason"] == "flood"
    assert plays_on(ada)
    assert live.phone().join(bo.token).screen["name"] == "lobby"


def test_idle_connections_make_way_for_a_newcomer_and_never_cost_a_seat(open_room):
    live = open_room(strangers=3)
    ada, waiting = seated(live, "Ada"), live.phone()
    plays_on(waiting)
    idle = [live.plain_socket() for _ in range(4)]
    assert waiting.refusal()["reason"] == "full"
    assert idle[0].recv(100).startswith(b"HTTP/1.1 503")
    assert seated(live, "Bo").screen["name"] == "lobby"
    assert plays_on(ada)


def test_a_request_that_never_ends_is_dropped(open_room):
    stalled = open_room(patience_seconds=0.05).plain_socket()
    stalled.sendall(b"GET / HTTP/1.1\r\n")
    assert stalled.recv(100) == b""


def test_a_link_that_looks_open_but_is_dead_is_found(open_room):
    live = open_room(heartbeat_seconds=0.5)
    phone = seated(live, "Ada")
    phone.socket.protocol.receive_data = lambda data: None
    live.wait_for(lambda: live.room.lobby().seats[0].away)


def test_a_slow_reader_holds_up_nobody_and_then_gets_only_the_newest_screen(live):
    ada, slow = seated(live, "Ada"), live.phone().join()
    link = live.host._links[slow.token]
    link.loop.call_soon_threadsafe(link.pause_writing)
    for locked in (True, False, True):
        live.room.lock(locked)
        assert plays_on(ada)
    assert plays_on(ada)
    link.loop.call_soon_threadsafe(link.resume_writing)
    assert slow.hear()["name"] == "locked"
    slow.say(PING)
    assert slow.hear()["type"] == "pong"


def test_a_long_list_of_names_is_not_sent_for_each_that_is_taken_but_a_touch_is_answered(live, monkeypatch):
    monkeypatch.setattr(links, "_LARGE_SCREEN", 0)
    monkeypatch.setattr(links, "_LARGE_SCREEN_BYTES_A_SECOND", 1)
    choosing = live.phone().join()
    plays_on(seated(live, "Ada"))
    choosing.say(PING)
    assert choosing.hear()["type"] == "pong"
    assert choosing.press("Bo")["name"] == "lobby"


def test_a_reader_that_stays_stuck_is_dropped(open_room):
    live = open_room(patience_seconds=1, heartbeat_seconds=3600)
    link = live.host._links[seated(live, "Ada").token]
    link.loop.call_soon_threadsafe(link.pause_writing)
    live.wait_for(lambda: live.room.lobby().seats[0].away)


def test_closing_tells_every_device_and_stops_listening(live):
    phones = [seated(live, "Ada"), live.phone()]
    live.plain_socket()
    plays_on(phones[1])
    live.host.close(live.now)
    with pytest.raises(ConnectionRefusedError):
        live.plain_socket()
    assert [phone.refusal()["reason"] for phone in phones] == ["closed", "closed"]


def test_collections_are_rare_and_threads_take_short_turns_only_while_a_room_is_open(live):
    threshold, turn = gc.get_threshold()[0], sys.getswitchinterval()
    live.host.close(0)
    assert 0 < gc.get_threshold()[0] < threshold and sys.getswitchinterval() > turn


@pytest.mark.parametrize("slow", [False, True])
def test_a_screen_is_worded_after_the_frame_unless_frames_are_slow(live, monkeypatch, slow):
    phone = seated(live, "Ada")
    monkeypatch.setattr(hosts, "_MOST_HELD_SECONDS", 60)
    monkeypatch.setattr(hosts, "_SLOW_FRAME_SECONDS", 0 if slow else 60)
    worded, word = threading.Event(), hosts.screens.screen
    monkeypatch.setattr(hosts.screens, "screen", lambda *given: worded.set() or word(*given))
    with live.host.in_frame():
        live.room.remove(live.room.lobby().seats[0].seat)
        live.pump()
        assert worded.wait(30 if slow else 0.1) is slow
    phone.until("removed")
