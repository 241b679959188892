"""The devices that a room has let in: which are away, and which addresses are kept out."""

from collections.abc import Iterator
from itertools import takewhile
from random import Random

from game.club.live.seats import RoomDevice, RoomSeat
from game.logic.live.nicknames import new_nickname
from game.logic.live.plan import MOST_DEVICES
from game.storage.live.claims import digest


class Devices:
    """A room's devices, by their tokens. It knows nothing of what they play."""

    def __init__(self) -> None:
        # Not the club's, so that a seed deals the same boards whoever comes.
        self._rng = Random()
        self._by_token: dict[str, RoomDevice] = {}
        self._away: dict[RoomDevice, int] = {}
        """Since when, longest first."""
        self._barred: set[str] = set()
        """The addresses from which no new device takes a seat."""

    def __iter__(self) -> Iterator[RoomDevice]:
        return iter(self._by_token.values())

    def __len__(self) -> int:
        return len(self._by_token)

    @property
    def are_full(self) -> bool:
        return len(self) >= MOST_DEVICES

    def get(self, token: str) -> RoomDevice | None:
        return self._by_token.get(token)

    def add(self, token: str, address: str) -> RoomDevice:
        nickname = new_nickname({one.nickname.number for one in self}, self._rng)
        device = self._by_token[token] = RoomDevice(token, digest(token), nickname, address=address)
        return device

    def drop(self, device: RoomDevice) -> None:
        self._away.pop(device, None)
        del self._by_token[device.token]

    def is_away(self, device: RoomDevice | None) -> bool:
        return device in self._away

    def set_away(self, device: RoomDevice, since: int | None) -> None:
        if since is None:
            self._away.pop(device, None)
        else:
            self._away[device] = since

    def long_away(self, now: int, least_ms: int) -> list[RoomSeat]:
        """The seats of those away for so long, longest first. A removed one is never forgotten."""
        devices = takewhile(lambda device: now - self._away[device] >= least_ms, self._away)
        return [one.seat for one in devices if one.seat and not one.is_removed]

    def is_barred(self, device: RoomDevice) -> bool:
        return device.address in self._barred

    def bar(self, device: RoomDevice) -> None:
        """Keep out a removed device's other tabs, unless a class shares its address, as behind a router."""
        if device.address and all(one.is_removed for one in self if one.address == device.address):
            self._barred.add(device.address)

    def unbar(self, device: RoomDevice) -> None:
        self._barred.discard(device.address)
