"""A room's server, on a thread of its own. It deals with strangers itself, and never touches the room."""

import asyncio
import logging
import math
import socket
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import NamedTuple, cast

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from game.live import web
from game.live.addresses import PASS_QUERY
from game.live.event_loop import new_loop
from game.live.guards import CodeCheck, Limits, token_for
from game.live.link import RETRY_MS, DeviceLink, Strangers
from game.live.wire import messages

_FAREWELL_SECONDS = 1
_CLOSE_SECONDS = 3
_REMEMBERED_TOKENS = 10_000
_LARGEST_FRAME = 64 * 1024
"""Up to this size a message is refused in words. A larger one is not read, and closes the link with 1009."""

# A stranger's broken request must not write on the host's terminal.
_quiet = logging.Logger("websockets", logging.CRITICAL)


class Knock(NamedTuple):
    """A link has given the code, or a token that this room has welcomed."""

    link: DeviceLink
    token: str


class Said(NamedTuple):
    link: DeviceLink
    touch: messages.Input


class Gone(NamedTuple):
    link: DeviceLink


News = Knock | Said | Gone
Job = Callable[[], object]


def _do(jobs: Iterable[Job]) -> None:
    for job in jobs:
        job()


class RoomServer:
    """Serves on a listening socket until `stop`. Other threads only `post` jobs and `stop` it."""

    def __init__(
        self,
        listener: socket.socket,
        names: frozenset[str],
        codes: CodeCheck,
        limits: Limits,
        report: Callable[[News], None],
        serves: Callable[[str, str], bool] | None,
    ) -> None:
        """`serves` judges a connection by our address and the peer's. Without it, all are served."""
        self._serves = serves
        self._names, self._codes, self._limits, self._report = names, codes, limits, report
        self.visited = False
        self._strangers = Strangers(limits.strangers)
        self._tokens: dict[str, None] = {}
        """Those that have been welcomed, the latest last. They need no code again."""
        self._loop = new_loop()
        self._stopping = asyncio.Event()
        self._deaf = threading.Event()
        self._thread = threading.Thread(target=self._run, args=(listener,), name="live", daemon=True)
        self._thread.start()

    def post(self, jobs: Iterable[Job]) -> None:
        """Have the jobs done on the server's thread, in their order."""
        self._loop.call_soon_threadsafe(_do, jobs)

    def stop(self) -> None:
        """Stop listening, and tell the devices. It does not wait for their answers."""
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._deaf.wait(_FAREWELL_SECONDS)

    def join(self) -> None:
        self._thread.join(_CLOSE_SECONDS)

    def welcome(self, link: DeviceLink, token: str) -> None:
        self._tokens.pop(token, None)
        self._tokens[token] = None
        if len(self._tokens) > _REMEMBERED_TOKENS:
            del self._tokens[next(iter(self._tokens))]
        self._strangers.discard(link)
        link.tell(messages.welcome(token))

    def _run(self, listener: socket.socket) -> None:
        with listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        limits = self._limits
        make_link = partial(DeviceLink, limits=limits, strangers=self._strangers)
        server = await serve(
            self._converse,
            sock=listener,
            backlog=limits.strangers,
            create_connection=cast(type[DeviceLink], make_link),
            process_request=self._answer,
            compression=None,
            server_header=None,
            open_timeout=limits.patience_seconds,
            ping_interval=limits.heartbeat_seconds,
            ping_timeout=limits.heartbeat_seconds,
            close_timeout=_CLOSE_SECONDS,
            max_size=_LARGEST_FRAME,
            logger=_quiet,
        )
        await self._stopping.wait()
        server.server.close()
        links = cast(set[DeviceLink], server.connections)
        for link in links:
            link.refuse("closed")
        self._deaf.set()
        with suppress(TimeoutError):
            async with asyncio.timeout(_FAREWELL_SECONDS):
                await asyncio.gather(*(link.wait_closed() for link in links))
        for link in (*links, *self._strangers.all()):
            link.transport.abort()
        server.close()
        await server.wait_closed()

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        link = cast(DeviceLink, connection)
        if self._serves and not self._serves(link.local_address[0], link.address):
            return web.too_far()
        response = web.answer(request, self._names)
        self.visited |= response is None or response.status_code == HTTPStatus.OK
        return response

    async def _converse(self, connection: ServerConnection) -> None:
        link = cast(DeviceLink, connection)
        try:
            with suppress(ConnectionClosed):
                async for text in link:
                    if not link.refused:
                        self._hear(link, text)
        finally:
            if link.knocked:
                self._report(Gone(link))

    def _hear(self, link: DeviceLink, text: str | bytes) -> None:
        if not link.allowance.spend(self._loop.time()):
            link.refuse("flood", RETRY_MS)
            return
        try:
            said = messages.read(text)
        except messages.MalformedError:
            link.refuse("malformed")
            return
        if isinstance(said, messages.Ping):
            link.tell(messages.PONG)
        elif isinstance(said, messages.Hello):
            if not link.knocked:
                self._greet(link, said)
        elif link.knocked:
            self._report(Said(link, said))

    def _greet(self, link: DeviceLink, hello: messages.Hello) -> None:
        link.language, now = hello.language, self._loop.time()
        known = hello.token in self._tokens
        qr_pass = link.request.path.partition(PASS_QUERY)[2] if link.request else ""
        if not known and not hello.code:
            link.tell(messages.code_screen(link.language, False))
        elif not known and (wait := self._codes.wait(link.address, qr_pass, now)):
            link.refuse("slow", math.ceil(wait * 1000))
        elif known or self._codes.accepts(link.address, hello.code, now):
            link.knocked = True
            self._report(Knock(link, token_for(hello.token)))
        else:
            link.tell(messages.code_screen(link.language, True))
