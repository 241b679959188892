"""The event loop of a room. On Windows the usual one needs mending, and the other holds too few sockets."""

import asyncio
import signal
import socket
import sys
import threading
from typing import Any

_RETRY_SECONDS = 0.01

if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        """Python's own stops listening for good if a device drops out while it connects (CPython's 93821)."""

        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.create_task(self._accept(listener))

        async def _accept(self, listener: socket.socket) -> Any:
            while True:
                try:
                    return await super().accept(listener)
                except OSError:
                    if listener.fileno() == -1:
                        raise
                await asyncio.sleep(_RETRY_SECONDS)

    def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """A link that breaks is no news for the host's terminal."""
        if not isinstance(context.get("exception"), OSError):
            loop.default_exception_handler(context)

    def new_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(_report)
        if threading.current_thread() is threading.main_thread():
            # It has asked for the signals, and would not give them back when another thread closes it.
            signal.set_wakeup_fd(-1)
        return loop

else:
    new_loop = asyncio.new_event_loop
