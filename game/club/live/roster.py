"""The names that a room offers, and the devices that hold them."""

from collections.abc import Callable, Collection, Container, Mapping
from functools import partial
from queue import SimpleQueue
from typing import NamedTuple

from game.club.club import Club
from game.club.live.errands import Errands
from game.logic.coach.class_table import alphabetical
from game.logic.coach.groups import Group
from game.logic.live.seating import NameOffer, SeatFace
from game.logic.message import message
from game.logic.players.player import Player
from game.storage.history.players import PlayerWrite, write_for_all
from game.storage.live import claims
from game.storage.live.claims import Claim

LOOK_AGAIN_MS = 1000


def forget_devices(club: Club, names: Container[str] | None = None) -> int:
    """Free these players' names, or all, and say how many a device had. An open room notices by itself."""
    held = [player for player in claims.load(club.database) if names is None or player in names]
    write_for_all(club.database, [(player, claims.forget) for player in held])
    return len(held)


def face_of(player: Player) -> SeatFace:
    return SeatFace(message("unit.plain", n=player.name), player.settings.avatar)


class _Stored(NamedTuple):
    players: dict[str, Player]
    claims: dict[str, Claim]
    tasks: list[object]
    stamp: object


class Roster:
    """A group's members, or without a group the family. It follows what others change in the folder."""

    def __init__(self, club: Club, group: Group | None, errands: Errands) -> None:
        self._club, self._group, self._errands = club, group, errands
        self._stored = self._read()
        self._offers: tuple[NameOffer, ...] | None = None
        self._unwritten: SimpleQueue[tuple[str, PlayerWrite]] = SimpleQueue()
        self._edits = 0
        self._look_at: int | None = 0
        """None while a look is under way."""

    @property
    def players(self) -> Mapping[str, Player]:
        """By id, in the order of their names, and as their group calls them. Never to be stored."""
        return self._stored.players

    def claim_on(self, player: str) -> Claim | None:
        return self._stored.claims.get(player)

    def held_by(self, device: str) -> list[str]:
        """The room's names that the device with this digest has taken."""
        return [player for player, claim in self._stored.claims.items() if claim.device == device]

    def holds(self, device: str, player: str) -> bool:
        return bool((claim := self.claim_on(player)) and claim.device == device)

    def offers(self, device: str = "") -> tuple[NameOffer, ...]:
        """Every name, as this device finds it. Those that hold none share one list."""
        if self._offers is None:
            self._offers = tuple(
                NameOffer(one.id, face_of(one), one.id in self._stored.claims)
                for one in self.players.values()
            )
        if not (own := self.held_by(device)):
            return self._offers
        return tuple(offer._replace(taken=False) if offer.player in own else offer for offer in self._offers)

    def take(self, player: str, device: str) -> bool:
        """Give the device this name, unless it is not the room's or another has it."""
        if player in self.players and not self.claim_on(player):
            claim = self._stored.claims[player] = Claim(device)
            self._store(player, partial(claims.put, claim=claim))
        return self.holds(device, player)

    def keep_board(self, player: str, pieces: int, seconds: int) -> None:
        if (claim := self.claim_on(player)) and (claim.pieces, claim.seconds) != (pieces, seconds):
            claim = self._stored.claims[player] = claim._replace(pieces=pieces, seconds=seconds)
            self._store(player, partial(claims.keep_board, claim=claim))

    def free(self, names: Collection[str]) -> None:
        for player in names:
            if self._stored.claims.pop(player, None):
                self._store(player, claims.forget)

    def look_again(self, now: int, changed: Callable[[bool, int], object]) -> None:
        """Every second, read it anew on the worker. `changed` hears whether the tasks have changed too."""
        if self._look_at is None or now < self._look_at:
            return
        self._look_at, edits, stamp = None, self._edits, self._stored.stamp

        def job() -> _Stored | None:
            # A file that cannot be read would look like a room without names.
            return self._read() if self._stamp() != stamp and self._club.database.is_whole else None

        def then(stored: _Stored | None, now: int) -> None:
            self._look_at, before = now + LOOK_AGAIN_MS, self._stored
            # A reading from before the room's latest change would undo that.
            if stored and edits == self._edits:
                self._stored, self._offers = stored, None
                if stored._replace(stamp=before.stamp) != before:
                    changed(stored.tasks != before.tasks, now)

        self._errands.run(job, then)

    def _store(self, player: str, write: PlayerWrite) -> None:
        self._edits += 1
        self._offers = None
        self._unwritten.put((player, write))
        self._club.worker.run(self._write_all)

    def _write_all(self) -> None:
        """In one transaction, so that a class that joins at once does not queue for the disk."""
        if writes := [self._unwritten.get() for _ in range(self._unwritten.qsize())]:
            write_for_all(self._club.database, writes)

    def _stamp(self) -> object:
        """A value that changes with every write, by this copy of the game or another."""
        return self._club.database.read("SELECT data_version, total_changes() FROM pragma_data_version")

    def _read(self) -> _Stored:
        club, stamp = self._club, self._stamp()
        if self._group:
            offered = club.groups.as_called(club.groups.load(self._group.id) or self._group)
        else:
            offered = club.groups.family()
        named = {one.id: one for one in sorted(offered, key=lambda one: alphabetical(one.name)) if one.name}
        held = {player: claim for player, claim in claims.load(club.database).items() if player in named}
        return _Stored(named, held, club.database.read("SELECT id FROM tasks"), stamp)
