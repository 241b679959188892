"""How a backup's players join those of a folder. A player is an id: a name never makes two of them one."""

import sqlite3
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.logic.players.names import same_name
from game.logic.players.player import Player
from game.storage.checks import BadDataError
from game.storage.history import days, player_changes, players, state
from game.storage.leaderboard import outbox, relabels

_RATING = ("rating", "deviation", "streak")


class Namesakes(NamedTuple):
    """Two players who had one name, and may be one person."""

    resident: Player
    arrival: Player


class ToldApart(NamedTuple):
    """The names of two players who had one name, and are known to be two, as the backup has both."""

    resident: str
    arrival: str
    resident_there: str
    """What the backup calls the resident."""


class PlayerMerge:
    """Merges a backup's players into those here.

    Which side is newer is told by the rounds that each has, so a wrong clock cannot decide it twice.
    """

    def __init__(self, connection: sqlite3.Connection, local: Sequence[Player], now_ms: int) -> None:
        self._connection, self._now_ms = connection, now_ms
        self._local = {player.id: player for player in local}
        self._have_played = {player.id for player in local if players.has_played(connection, player.id)}
        self._rated_before = {player.id: self._rated(player.id) for player in local}
        self.rated_brought = Counter[str]()
        """How many of each player's rated rounds the backup has."""
        self._ids: dict[str, str] = {}
        self._incoming: dict[str, list[Player]] = {}
        """Several, where those of the backup have been merged here."""
        self._to_name: list[Player] = []
        self._namesakes: list[Namesakes] = []
        self.told_apart: list[ToldApart] = []
        self.names = {player.id: player.name for player in local}
        self.new = self.returning = 0
        self.changed: set[str] = set()
        """Those here whom the backup has renamed or merged."""

    def owner(self, identity: str) -> str:
        """Who gets what the backup has under this id."""
        return self._ids.get(identity) or players.successor(self._connection, identity) or identity

    def was_here(self, identity: str) -> bool:
        return identity in self._local

    def join(self, heir: str, former: str) -> None:
        """Follow a merge. If only one of the two is here, that one keeps their id and gets the other's."""
        if self._incoming:
            raise BadDataError("a merge comes after the players")
        heir, former = (players.last_id(self._connection, identity) for identity in (heir, former))
        if heir == former:
            return
        keep, other = self._local.get(heir), self._local.get(former)
        if keep and other:
            self._local[keep.id] = merged = player_changes.merge(self._connection, keep, other, self._now_ms)
            self.names[keep.id], self._rated_before[keep.id] = merged.name, self._rated(keep.id)
            del self._local[other.id], self.names[other.id]
            if other.id in self._have_played:
                self._have_played.add(keep.id)
            self.changed.add(keep.id)
        elif other:
            players.absorb(self._connection, former, heir)
        else:
            players.absorb(self._connection, heir, former)

    def add(self, player: Player, damaged: Sequence[str], named_ms: int) -> None:
        """Take in a player. `damaged` are the columns that were not sound when the backup was made."""
        if lost := players.find_with_damaged_id(self._connection, player.id):
            self._take_over(lost, player.id)
        identity = self._ids[player.id] = players.last_id(self._connection, player.id)
        is_same = identity == player.id
        self._incoming.setdefault(identity, []).append(player := player._replace(id=identity))
        if identity not in self.names:
            self.new += 1
            self.returning += players.successor(self._connection, identity) == ""
            self.names[identity] = ""
            players.revive(self._connection, player._replace(name=""))
        elif identity in self._local and is_same:
            self._mend(player, damaged)
        if player.name and named_ms > players.named_ms(self._connection, identity):
            players.note_naming(self._connection, identity, named_ms)
            self._drop_name(player)
        if player.name and not self.names[identity]:
            self._to_name.append(player)

    def _drop_name(self, player: Player) -> None:
        """Free the name that they have here, which another of the backup may have by now."""
        self._to_name = [other for other in self._to_name if other.id != player.id]
        if player.id in self._local and self.names[player.id] not in ("", player.name):
            self.changed.add(player.id)
            self._local[player.id] = self._local[player.id]._replace(name="")
            self.names[player.id] = ""
            players.save(self._connection, self._local[player.id], "name")
            relabels.add(self._connection, player.id)

    def _take_over(self, damaged_id: str, identity: str) -> None:
        player = self._local.pop(damaged_id)._replace(id=identity)
        players.mend_id(self._connection, damaged_id, identity)
        self._local[identity], self.names[identity] = player, self.names.pop(damaged_id)
        self._rated_before[identity] = self._rated(identity)
        self._have_played.add(identity)

    def _mend(self, player: Player, damaged_there: Sequence[str]) -> None:
        damaged = set(players.damaged_columns(self._connection, player.id))
        taken = (damaged - set(damaged_there)) & {"id", "name", "settings"}
        if player.id not in self._have_played:
            taken.add("settings")
        players.save(self._connection, player, *taken)
        if "name" in taken:
            self.names[player.id] = players.stored_name(self._connection, player.id)
        if lost := damaged - {"id", "name", "settings"}:
            # The rounds have given what they can, and `finish` takes the backup's rating if that is as late.
            players.save(self._connection, self._local[player.id], *lost)
            self._rated_before[player.id] = 0

    def give_names(self) -> None:
        """Name the players once all have arrived, so that nobody is numbered with another's own name."""
        waiting, self._to_name = self._to_name, []
        for player in sorted(waiting, key=lambda player: self._resident(player.name) is not None):
            if not self.names[player.id]:
                players.save(self._connection, player, "name")
                name = self.names[player.id] = players.stored_name(self._connection, player.id)
                outbox.sign(self._connection, player.id, name)
                resident = self._resident(player.name)
                if resident and (there := self._incoming.get(resident.id)):
                    self.told_apart.append(ToldApart(resident.name, name, there[0].name))
                elif resident:
                    self._namesakes.append(Namesakes(resident, player._replace(name=name)))

    def _resident(self, name: str) -> Player | None:
        return next((own for own in self._local.values() if same_name(own.name, name)), None)

    def make_active(self, identity: str) -> None:
        """Let the backup's player take over, on a machine where nobody has played."""
        if not self._have_played and identity in self._incoming:
            state.put(self._connection, "player", identity)
            for player in self._local.values():
                if not player.name and player.id not in self._incoming:
                    players.delete(self._connection, player.id)

    def finish(self) -> list[Namesakes]:
        self.give_names()
        for identity, candidates in self._incoming.items():
            days.recount(self._connection, identity)
            players.recount_play_rating(self._connection, identity)
            if winner := self._rating_to_take(max(candidates, key=self._weight)):
                players.save(self._connection, winner, *_RATING)
        return self._namesakes

    def _rating_to_take(self, incoming: Player) -> Player | None:
        """The player with the rating that should hold; None where the one stored does."""
        had, has = self._rated_before.get(incoming.id, 0), self._rated(incoming.id)
        if has == had:
            return None
        if has == self.rated_brought[incoming.id]:
            return incoming
        if not had:
            # Rounds had lost their player, and some of them are newer than the backup.
            return incoming._replace(rating=players.latest_rating(self._connection, incoming))
        return incoming if self._weight(incoming) > self._weight(self._local[incoming.id]) else None

    def _weight(self, player: Player) -> tuple[bool, int]:
        return players.rating_weight(self._connection, player, self._now_ms)

    def _rated(self, player: str) -> int:
        query = "SELECT count(*) FROM rounds WHERE player = ? AND rated"
        return int(self._connection.execute(query, (player,)).fetchone()[0])
