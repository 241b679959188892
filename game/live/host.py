"""A room that is open to the network. All of it is for the thread that owns the club."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from queue import SimpleQueue
from typing import TypeVar

from game.club.live.room import Room
from game.live.addresses import Address as Address
from game.live.addresses import HostError as HostError
from game.live.addresses import address_at, allow_open_files, is_local, listen
from game.live.guards import CodeCheck, Limits, own_names
from game.live.link import RETRY_MS, DeviceLink
from game.live.pauses import restore_pauses, shorten_pauses
from game.live.server import Gone, Job, Knock, News, RoomServer, Said
from game.live.wire import screens
from game.live.wire.sight import Sight
from game.live.wire.terminal import Terminal
from game.logic.live.plan import MOST_DEVICES
from game.logic.live.seating import DeviceStage

NOBODY_MS = 45_000
"""If no device has reached the page after this long, say what usually blocks it."""
_SHARE_SECONDS = 0.003
"""Of a frame, for inputs and again for screens. The rest wait, so that a full room costs no frame."""
_LEAST_A_FRAME = 20
_SLOW_FRAME_SECONDS, _MOST_HELD_SECONDS = 0.012, 0.02
_MOST_WAITING = 1000
_OTHER_FILES = 250
_LIMITS = Limits()
_Item = TypeVar("_Item")


class Host:
    """Carries what the devices touch to a room, and their screens back."""

    def __init__(
        self,
        room: Room,
        host: str = "",
        port: int | None = None,
        wake: Callable[[], object] = lambda: None,
        limits: Limits = _LIMITS,
    ) -> None:
        """Listen, or raise a `HostError`. The server's thread calls `wake` when `advance` has work.

        Without a `host` it serves the local network alone, and with one whoever reaches that address.
        """
        allow_open_files(MOST_DEVICES + limits.strangers + _OTHER_FILES)
        listener, adapters = listen(host, port)
        codes = CodeCheck(room.code, limits)
        self.room, self.port = room, int(listener.getsockname()[1])
        self.addresses = tuple(address_at(one, self.port, room.code, codes.qr_pass) for one in adapters)
        """The likeliest first."""
        self.address: Address = self.addresses[0]
        """The one on show."""
        self.closed = False
        self._wake, self._woken = wake, False
        self._news: SimpleQueue[News] = SimpleQueue()
        self._terminals: dict[str, Terminal] = {}
        self._links: dict[str, DeviceLink] = {}
        self._tokens: dict[DeviceLink, str] = {}
        self._sent: dict[str, Sight] = {}
        self._due: dict[str, None] = {}
        """The devices whose screens may have changed, those that have waited longest first."""
        self._jobs: list[Job] = []
        self._frame_seconds = 0.0
        self._may_word = threading.Event()
        self._may_word.set()
        serves = None if host else partial(is_local, networks=adapters)
        self._server = RoomServer(listener, own_names(host), codes, limits, self._report, serves)
        shorten_pauses()

    @property
    def visited(self) -> bool:
        """Whether any device has reached the page."""
        return self._server.visited

    @property
    def is_behind(self) -> bool:
        """Whether inputs or screens wait for the next `advance`."""
        return not self.closed and bool(self._due or not self._news.empty())

    @property
    def has_clock(self) -> bool:
        """Whether `advance` is needed soon even without a `wake`. Once a second is enough otherwise."""
        return self.is_behind or (not self.closed and self.room.has_clock)

    @contextmanager
    def in_frame(self) -> Iterator[None]:
        """Have the server word its screens afterwards. Side by side, both would go at half speed."""
        start = time.thread_time()
        # Slow frames would leave the server no time. By the clock, a frame beside it would seem slow too.
        if self._frame_seconds < _SLOW_FRAME_SECONDS:
            self._may_word.clear()
        try:
            yield
        finally:
            self._may_word.set()
            self._frame_seconds = time.thread_time() - start

    def advance(self, now: int) -> None:
        """Obey what has come, advance the room, and send the screens that have changed."""
        if self.closed:
            return
        self._woken = False
        waiting = self._news.qsize()
        for _ in _within_share(range(waiting), at_least=max(_LEAST_A_FRAME, waiting - _MOST_WAITING)):
            self._take(self._news.get(), now)
        self.room.advance(now)
        self._due.update(dict.fromkeys(self.room.take_changed()))
        for token in _within_share(list(self._due), at_least=_LEAST_A_FRAME):
            del self._due[token]
            self._show(token, now)
        if self._jobs:
            jobs, self._jobs = self._jobs, []
            self._server.post(jobs)

    def close(self, now: int) -> None:
        """Stop listening, tell the devices and close the room. A board that has come in by now counts."""
        if not self.closed:
            self.closed = True
            self._may_word.set()
            self._server.stop()
            restore_pauses()
            for _ in range(self._news.qsize()):
                if isinstance(news := self._news.get(), Said):
                    self._take(news, now)
            self.room.close(now)

    def wait_closed(self) -> None:
        """After `close`, wait for the last connection to end. That takes a second at most."""
        self._server.join()

    def _report(self, news: News) -> None:
        self._news.put(news)
        if not (self._woken or self.closed):
            self._woken = True
            self._wake()

    def _take(self, news: News, now: int) -> None:
        match news:
            case Knock(link, token):
                self._let_in(link, token, now)
            case Said(link, touch) if link in self._tokens:
                self._terminals[self._tokens[link]].obey(touch, now)
                self._due[self._tokens[link]] = None
            case Gone(link) if link in self._tokens:
                token = self._tokens.pop(link)
                del self._links[token]
                self._sent.pop(token, None)
                self.room.disconnect(token, now)
                self._due[token] = None

    def _let_in(self, link: DeviceLink, token: str, now: int) -> None:
        if not self.room.connect(token, now, link.address):
            self._jobs.append(partial(link.refuse, "full", RETRY_MS))
            return
        if earlier := self._links.get(token):
            del self._tokens[earlier]
            self._jobs.append(partial(earlier.refuse, "elsewhere"))
        self._links[token], self._tokens[link] = link, token
        if token not in self._terminals:
            self._terminals[token] = Terminal(self.room, token)
        self._sent.pop(token, None)
        self._due[token] = None
        self._jobs.append(partial(self._server.welcome, link, token))

    def _show(self, token: str, now: int) -> None:
        if not (link := self._links.get(token)):
            if self.room.view(token).stage is DeviceStage.FULL:
                # The room has let it go.
                self._terminals.pop(token, None)
            return
        sight, last = self._terminals[token].look(), self._sent.get(token)
        if sight != last:
            self._sent[token] = sight
            urgent = not last or (sight.turn, sight.ack) != (last.turn, last.ack)
            self._jobs.append(partial(link.show, partial(self._screen, sight, now, time.monotonic()), urgent))

    def _screen(self, sight: Sight, then: int, moment: float, language: str) -> str:
        """On the server's thread: the screen as of now. The owner's clock read `then` at that `moment`."""
        self._may_word.wait(_MOST_HELD_SECONDS)
        return screens.screen(sight, language, then + round(1000 * (time.monotonic() - moment)))


def _within_share(items: Iterable[_Item], at_least: int) -> Iterator[_Item]:
    """The first items, until the work on them has used up its share of a frame."""
    end = time.perf_counter() + _SHARE_SECONDS
    for count, item in enumerate(items):
        if count >= at_least and time.perf_counter() >= end:
            return
        yield item
