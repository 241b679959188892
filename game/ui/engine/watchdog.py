"""The heartbeat for systemd's watchdog."""

import os
from contextlib import suppress

_HEARTBEAT_MS = 2000


class Watchdog:
    """Tells systemd that frames are still being drawn. Without systemd it does nothing."""

    def __init__(self) -> None:
        self._address = os.environ.get("NOTIFY_SOCKET", "")
        self._next = 0

    def beat(self, now: int) -> None:
        if self._address and now >= self._next:
            import socket  # only under systemd

            self._next = now + _HEARTBEAT_MS
            address = f"\0{self._address[1:]}" if self._address.startswith("@") else self._address
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
                channel.setblocking(False)
                channel.sendto(b"READY=1\nWATCHDOG=1", address)
