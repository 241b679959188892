"""Runs a live room beside whatever is on show."""

from contextlib import AbstractContextManager, nullcontext

from game.ui.engine.display import Display
from game.ui.shell.context import Context


class RoomKeeper:
    """Advances the context's live room, if one is open, and keeps the screen lit for it."""

    def __init__(self, context: Context, display: Display) -> None:
        self._context, self._display = context, display
        self._keep_lit(False)

    @property
    def has_clock(self) -> bool:
        return bool(self._context.host and self._context.host.has_clock)

    def in_frame(self) -> AbstractContextManager[object]:
        return self._context.host.in_frame() if self._context.host else nullcontext()

    def update(self, in_room: bool, now: int) -> None:
        """Its devices play on under any screen or dialog, and it closes with the last of its screens."""
        if (host := self._context.host) and in_room:
            host.advance(now)
        else:
            self._context.close_room()
        if self._lit_for_room != bool(self._context.host):
            self._keep_lit(not self._lit_for_room)

    def shut_down(self) -> None:
        if host := self._context.host:
            self._context.close_room()
            host.wait_closed()

    def _keep_lit(self, for_room: bool) -> None:
        """A room's big screen is watched for long without being touched."""
        policy, self._lit_for_room = self._context.policy, for_room
        self._display.allow_screensaver(not (policy.is_public or policy.is_wall or for_room))
