"""A room that is open on the loopback, and devices that speak to it over real sockets."""

import json
import socket
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from http.client import HTTPConnection, HTTPResponse
from typing import Any
from urllib.parse import urlsplit

from websockets.sync.client import connect
from websockets.typing import Origin

from game.club import Club
from game.club.live.room import Room
from game.live.guards import Limits
from game.live.host import Host
from game.logic.coach.groups import Group

LOOPBACK = "127.0.0.1"
PATIENCE_SECONDS = 30
Json = dict[str, Any]


def socket_of(url: str) -> tuple[str, Origin, str]:
    """The socket, the origin and the code that the page takes from a joining address."""
    parts = urlsplit(url)
    assert parts.hostname == LOOPBACK
    return f"ws://{parts.netloc}/ws?{parts.query}", Origin(f"http://{parts.netloc}"), parts.fragment


def hello(code: str = "", token: str = "", language: str = "en") -> Json:
    return {"type": "hello", "token": token, "code": code, "languages": [language]}


def keys_of(screen: Json) -> dict[str, str]:
    """The key of each button and choice on a screen, by its label."""
    blocks = [*screen["top"], *screen["body"], {"buttons": screen["actions"]}, screen["dialog"] or {}]
    found = (one for block in blocks for one in (*block.get("buttons", ()), *block.get("choices", ())))
    return {one["label"]: one["key"] for one in found}


def pieces_of(screen: Json) -> dict[str, str]:
    squares = screen["board"]["squares"] if screen["board"] else {}
    return {name: square["piece"] for name, square in squares.items() if "piece" in square}


class Phone:
    """A device. While it waits for a message it calls `pump`, which lets the room's owner work."""

    def __init__(self, url: str, pump: Callable[[], object] = lambda: None, **settings: Any) -> None:
        address, origin, self.code = socket_of(url)
        self.socket = connect(address, proxy=None, close_timeout=0.1, **{"origin": origin, **settings})
        self.socket.__enter__()
        self._pump = pump
        self.token, self.serial = "", 0
        self.screen: Json = {}

    def say(self, message: Json) -> None:
        self.socket.send(json.dumps(message))

    def hear(self, wanted: Callable[[Json], object] = lambda _: True) -> Json:
        end = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < end:
            self._pump()
            with suppress(TimeoutError):
                heard: Json = json.loads(self.socket.recv(0.002))
                if heard["type"] == "screen":
                    self.screen, self.serial = heard, max(self.serial, heard["ack"])
                if wanted(heard):
                    return heard
        raise AssertionError(f"still on the screen {self.screen.get('name')}")

    def until(self, name: str) -> Json:
        return (
            self.screen if self.screen.get("name") == name else self.hear(lambda one: one.get("name") == name)
        )

    def refusal(self) -> Json:
        return self.hear(lambda heard: heard["type"] == "refusal")

    def join(self, token: str = "", code: str | None = None) -> "Phone":
        self.say(hello(self.code if code is None else code, token))
        self.token = self.hear()["token"]
        self.hear()
        return self

    def touch(self, do: str, **fields: object) -> Json:
        self.serial += 1
        serial = self.serial
        self.say({"type": "input", "serial": serial, "turn": self.screen["turn"], "do": do, **fields})
        return self.hear(lambda heard: heard.get("ack") == serial)

    def press(self, label: str) -> Json:
        return self.touch("press", key=keys_of(self.screen)[label])

    def close(self) -> None:
        self.socket.close()


class OpenRoom(ExitStack):
    """A room and its host, on a clock that only the test moves. Closing it closes its devices too."""

    def __init__(self, club: Club, group: Group | None = None, hosted: bool = True, **limits: Any) -> None:
        super().__init__()
        self.room, self.now = Room(club, group, hosted), 0
        self.host = Host(self.room, LOOPBACK, 0, limits=Limits(**limits))
        self.callback(self.host.wait_closed)
        self.callback(lambda: self.host.close(self.now))

    def pump(self) -> None:
        self.host.advance(self.now)

    def wait_for(self, holds: Callable[[], object]) -> None:
        end = time.monotonic() + PATIENCE_SECONDS
        while not holds():
            assert time.monotonic() < end
            time.sleep(0.002)
            self.pump()

    def phone(self, scanned: bool = False, **settings: Any) -> Phone:
        """A device that has opened the QR code's address, or else typed it."""
        url = self.host.address.url if scanned else f"http://{self.host.address.typed}/#{self.room.code}"
        phone = Phone(url, self.pump, **settings)
        self.callback(phone.close)
        return phone

    def plain_socket(self) -> socket.socket:
        return self.enter_context(socket.create_connection((LOOPBACK, self.host.port), PATIENCE_SECONDS))

    def fetch(self, path: str, method: str = "GET", **headers: str) -> HTTPResponse:
        connection = HTTPConnection(LOOPBACK, self.host.port, PATIENCE_SECONDS)
        self.callback(connection.close)
        connection.request(method, path, headers={key.replace("_", "-"): one for key, one in headers.items()})
        return self.enter_context(connection.getresponse())
