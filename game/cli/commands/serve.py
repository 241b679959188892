"""`serve` opens a room without a window, in which every device plays by itself."""

import signal
import sys
import time
import traceback
from argparse import ArgumentParser, Namespace
from contextlib import closing, suppress
from queue import Empty, SimpleQueue

from game.cli.common import PROGRAM, UsageError, english, group_called, open_club
from game.cli.options import add_game_option
from game.cli.terminal import discard_output, print_qr
from game.club import Club
from game.club.live.room import Room
from game.config.error_log import LOG_NAME, log
from game.live.host import NOBODY_MS, Host, HostError
from game.logic.message import message

_IDLE_SECONDS = 1
_CLOCK_SECONDS = 0.025
_RETRY_SAVING_MS = 10_000
_MOST_ERRORS_IN_A_ROW = 5
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


def add_options(parser: ArgumentParser) -> None:
    for flag in ("--host", "--port", "--seed"):
        add_game_option(parser, flag)
    parser.add_argument("--group", metavar="NAME", help="offer this group's names (default: the family's)")


def run(options: Namespace) -> None:
    if "--kiosk" in options:
        raise UsageError("serve does not go with --kiosk, which opens no live rooms")
    with closing(open_club(options)) as club:
        group = group_called(club, options.group) if options.group is not None else None
        club.open_for_play()
        if club.out_of_reach:
            raise UsageError(english(club.out_of_reach))
        room, alarm = Room(club, group, hosted=False), _Alarm()
        club.worker.go_background()
        try:
            host = Host(room, options.host or "", options.port, alarm.ring)
        except HostError as error:
            raise UsageError(english(error.cause)) from None
        try:
            alarm.catch_signals()
            _invite(host)
            _serve(host, club, alarm)
        finally:
            host.close(_now())
            host.wait_closed()
    if not club.saved:
        raise UsageError(f"not saved: cannot write in {club.folder}")


class _Alarm:
    """Wakes the loop, for input or for a signal to stop."""

    def __init__(self) -> None:
        self.stopped = False
        # Unlike an event, this queue may be filled by a signal's handler.
        self._rings: SimpleQueue[None] = SimpleQueue()

    def catch_signals(self) -> None:
        for number in filter(None, (getattr(signal, name, None) for name in _STOP_SIGNALS)):
            # `nohup` asks to outlive the terminal.
            if number.name != "SIGHUP" or signal.getsignal(number) is not signal.SIG_IGN:
                signal.signal(number, self._stop)

    def ring(self) -> None:
        self._rings.put(None)

    def sleep(self, seconds: float) -> None:
        with suppress(Empty):
            self._rings.get(timeout=seconds)

    def _stop(self, *_: object) -> None:
        self.stopped = True
        self.ring()


def _now() -> int:
    return time.perf_counter_ns() // 1_000_000


def _invite(host: Host) -> None:
    first, *others = host.addresses
    try:
        print(first.url, flush=True)
        print_qr(first.qr())
        print(f"Scan it, or open {first.typed} and type the code {host.room.code}.")
        for other in others:
            print(f"On the network of {other.adapter}: {other.url}")
        if not host.room.group and host.room.club.groups.active():
            print("No pupil's name is on offer. For those of a group, add --group NAME.")
        print("Ctrl+C closes the room.", flush=True)
    except BrokenPipeError:
        # The reader only wanted the first line, and the room stays open.
        discard_output()


def _serve(host: Host, club: Club, alarm: _Alarm) -> None:
    hint_at: int | None = _now() + NOBODY_MS
    retry_at, errors = 0, 0
    while not alarm.stopped:
        now = _now()
        try:
            host.advance(now)
            if not club.worker.busy() and now >= retry_at:
                retry_at = now + _RETRY_SAVING_MS
                club.retry_saving()
                if not club.saved:
                    club.notify(message("common.not_saved"))
            errors = 0
        except Exception:
            log(club.folder, traceback.format_exc())
            _warn(f"something went wrong; the details are in {club.folder / LOG_NAME}")
            if (errors := errors + 1) >= _MOST_ERRORS_IN_A_ROW:
                raise
        while club.notices:
            _warn(english(club.notices.pop(0)))
        if hint_at and now >= hint_at:
            hint_at = None
            if not host.visited:
                _warn(english(message("live.net.nobody")))
        alarm.sleep(0 if host.is_behind else _CLOCK_SECONDS if host.has_clock else _IDLE_SECONDS)


def _warn(text: str) -> None:
    with suppress(OSError):
        print(f"{PROGRAM}: {text}", file=sys.stderr, flush=True)
