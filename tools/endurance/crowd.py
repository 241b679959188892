"""Simulated devices, which play a live game over real sockets as the page does, and lose their links."""

import asyncio
import json
import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from random import Random
from typing import NamedTuple

import chess
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from game.logic.position.fen import PIECE_LETTERS, Placement
from tests.support.devices import Json, hello, keys_of, socket_of
from tools.endurance.apart import expect

PIECES = 8
_PING_SECONDS = 5
_ARRIVALS_A_SECOND = 20
_PATIENCE_SECONDS = 120


class Order(NamedTuple):
    """What the crowd is to do."""

    url: str
    names: list[str]
    boards: int
    pace: float
    """The mean seconds between two touches of one device."""


class Played(NamedTuple):
    """One device's account of one board. Times are those of `time.monotonic`, which processes share."""

    name: str
    attempt: Placement
    dropped: bool
    linked_at: float
    marked_at: float


class _Device:
    def __init__(self, order: Order, name: str) -> None:
        self._order, self._name, self._rng = order, name, Random(name)
        self._token, self._serial = "", 0
        self._unanswered: list[Json] = []
        self._screen: Json = {}
        self._changed = asyncio.Event()
        self._linked_at = self._arrived_at = 0.0
        self._link: ClientConnection
        self._tasks: list[asyncio.Task[None]] = []

    async def join(self, delay: float) -> None:
        await asyncio.sleep(delay)
        await self._connect()
        await self._until("names")
        await asyncio.sleep(4 * self._order.pace)
        await self._touch(do="press", key=keys_of(self._screen)[self._name])
        await self._until("lobby")

    async def play(self, drops: bool) -> Played:
        """Place its pieces by taps, of which a lost or a doubled one would change the board."""
        rng = self._rng
        attempt = {square: rng.choice(PIECE_LETTERS) for square in rng.sample(chess.SQUARES, PIECES)}
        touches: list[Json] = []
        for square, letter in attempt.items():
            touches += [{"do": "pick", "piece": letter}, {"do": "tap", "square": chess.square_name(square)}]
        touches.append({"do": "press", "key": "submit"})
        cut = rng.randrange(len(touches)) if drops else None
        await self._until("recall")
        for index, touch in enumerate(touches):
            await asyncio.sleep(rng.uniform(0.5, 1.5) * self._order.pace)
            # The link is cut before the input has left, or before its answer has come.
            await self._touch(sent=index != cut or rng.random() < 0.5, **touch)
            if index == cut:
                self._link.transport.abort()
                await asyncio.sleep(rng.uniform(0, 5 * self._order.pace))
                await self._connect()
        await self._until("marks")
        return Played(self._name, attempt, drops, self._linked_at, self._arrived_at)

    async def _connect(self) -> None:
        for task in self._tasks:
            task.cancel()
        address, origin, code = socket_of(self._order.url)
        self._link = await connect(address, origin=origin, proxy=None, ping_interval=None, open_timeout=None)
        await self._link.send(json.dumps(hello(code, self._token)))
        token = json.loads(await self._link.recv())["token"]
        expect(self._token in ("", token), "a device came back as another")
        self._token, self._linked_at = token, time.monotonic()
        for touch in self._unanswered:
            await self._link.send(json.dumps(touch))
        self._tasks = [asyncio.create_task(self._listen()), asyncio.create_task(self._ping())]

    async def _listen(self) -> None:
        try:
            async for text in self._link:
                if (heard := json.loads(text))["type"] == "screen":
                    if heard["name"] != self._screen.get("name"):
                        self._arrived_at = time.monotonic()
                    self._screen = heard
                    self._unanswered = [one for one in self._unanswered if one["serial"] > heard["ack"]]
                    self._changed.set()
        except ConnectionClosed:
            return

    async def _ping(self) -> None:
        try:
            while True:
                await asyncio.sleep(_PING_SECONDS)
                await self._link.send('{"type": "ping"}')
        except ConnectionClosed:
            return

    async def _touch(self, sent: bool = True, **touch: object) -> None:
        self._serial += 1
        self._unanswered.append(
            {"type": "input", "serial": self._serial, "turn": self._screen["turn"], **touch}
        )
        if sent:
            await self._link.send(json.dumps(self._unanswered[-1]))

    async def _until(self, name: str) -> None:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while self._screen.get("name") != name:
                self._changed.clear()
                await self._changed.wait()


async def _play(order: Order, report: Callable[[list[Played]], None]) -> None:
    devices, rng = [_Device(order, name) for name in order.names], Random(7)
    await asyncio.gather(*(one.join(at / _ARRIVALS_A_SECOND) for at, one in enumerate(devices)))
    report([])
    for _ in range(order.boards):
        dropping = rng.sample(devices, len(devices) // 10)
        report(await asyncio.gather(*(one.play(one in dropping) for one in devices)))


def attend(pipe: Connection) -> None:
    """Take an `Order`, and answer once when all have joined and once after each board."""
    asyncio.run(_play(pipe.recv(), pipe.send))
