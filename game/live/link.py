"""One connection to a room, on the server's thread. Nothing that is sent on it ever waits."""

import asyncio
from collections.abc import Callable
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.frames import DATA_OPCODES, Frame
from websockets.protocol import Event, State

from game.i18n import DEFAULT_LANGUAGE
from game.live.guards import Allowance, Limits
from game.live.wire import messages

_MOST_UNSENT_BYTES = 256 * 1024
_LARGE_SCREEN = 5000
_LARGE_SCREEN_BYTES_A_SECOND = 10_000
_BUSY = (
    b"HTTP/1.1 503 Service Unavailable\r\nRetry-After: 5\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"
)
RETRY_MS = 5000


class Strangers:
    """The connections that have not got in. When they are too many, the address with the most loses one."""

    def __init__(self, most: int) -> None:
        self._most, self._count = most, 0
        self._at: dict[str, dict[DeviceLink, None]] = {}

    def add(self, link: "DeviceLink") -> None:
        self._at.setdefault(link.address, {})[link] = None
        self._count += 1
        if self._count > self._most:
            # The oldest goes, so that those who only sit there cannot keep a newcomer out.
            crowded = max(self._at.values(), key=len)
            oldest = next(iter(crowded))
            self.discard(oldest)
            oldest.turn_away()

    def discard(self, link: "DeviceLink") -> None:
        if link in (links := self._at.get(link.address, {})):
            del links[link]
            self._count -= 1
            if not links:
                del self._at[link.address]

    def all(self) -> list["DeviceLink"]:
        return [link for links in self._at.values() for link in links]


class DeviceLink(ServerConnection):
    """A request for a file, or a device's socket."""

    def __init__(self, *arguments: Any, limits: Limits, strangers: Strangers, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self._limits, self._strangers = limits, strangers
        self.address = ""
        self.language = DEFAULT_LANGUAGE
        self.knocked = False
        """Its `Hello` has gone to the room's owner."""
        self.refused = False
        self.allowance = Allowance(limits.messages_at_once, limits.messages_a_second, self.loop.time())
        self._unsent: Callable[[str], str] | None = None
        self._rests_until = 0.0
        self._sending: asyncio.TimerHandle | None = None
        self._stall: asyncio.TimerHandle | None = None
        self._closing: asyncio.Task[None] | None = None

    def tell(self, text: str) -> None:
        if not self.refused and not self.transport.is_closing():
            broadcast([self], text)
            self._drop_if_clogged()

    def show(self, screen: Callable[[str], str], urgent: bool) -> None:
        """Send a screen, which is made for a language. Until it can go, a newer one takes its place.

        Unless `urgent` it waits after a large one: each name that is taken changes everybody's list.
        """
        self._unsent = screen
        if urgent:
            self._rests_until = 0
        self._send_soon()

    def refuse(self, reason: messages.Reason, retry_ms: int | None = None) -> None:
        """Say why, and close."""
        if not self.refused:
            self.tell(messages.refusal(reason, self.language, retry_ms))
            self.refused = True
            self._closing = self.loop.create_task(self.close(reason=reason))

    def turn_away(self) -> None:
        """Free the connection at once, because there are too many."""
        if self.state is State.OPEN:
            self.tell(messages.refusal("full", self.language, RETRY_MS))
        elif not self.response:
            self.transport.write(_BUSY)
        self.transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.address = (transport.get_extra_info("peername") or ("",))[0]
        self._strangers.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._strangers.discard(self)
        if self._stall:
            self._stall.cancel()

    def process_event(self, event: Event) -> None:
        # The library answers pings and gathers fragments by itself, so they are counted here.
        unseen = isinstance(event, Frame) and not (event.fin and event.opcode in DATA_OPCODES)
        if unseen and not self.allowance.spend(self.loop.time()):
            self.transport.abort()
        super().process_event(event)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stall = self.loop.call_later(self._limits.patience_seconds, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stall:
            self._stall.cancel()
        self._stall = None
        self._send_soon()

    def _send_soon(self) -> None:
        if self._sending:
            self._sending.cancel()
        self._sending = self.loop.call_at(self._rests_until, self._send)

    def _send(self) -> None:
        if self._unsent and not self._stall and self.state is State.OPEN:
            screen, self._unsent = self._unsent, None
            self.tell(text := screen(self.language))
            if len(text) > _LARGE_SCREEN:
                self._rests_until = self.loop.time() + len(text) / _LARGE_SCREEN_BYTES_A_SECOND

    def _drop_if_clogged(self) -> None:
        if self.transport.get_write_buffer_size() > _MOST_UNSENT_BYTES:
            self.transport.abort()
