"""What the history says of leaderboard entries: which were removed, and what became of their players."""

import sqlite3
from collections.abc import Iterable, Mapping, Set
from typing import NamedTuple

from game.logic.leaderboard.boards import Entry, Leaderboards
from game.storage.history import players, state
from game.storage.history.database import Database
from game.storage.leaderboard import relabels, removals

_SWEPT = "removals swept"
"""The key in `state` for how many removals the files and their copies have followed."""
Owners = Mapping[str, tuple[str, str] | None]
"""For a player, the id and name that their entries bear now; None for one who was deleted."""


class Amendments(NamedTuple):
    """The removals and changes of players that the entries must follow."""

    removed: Set[str]
    owners: Owners
    notes: Mapping[str, str]
    are_new: bool
    """The files may not have followed them yet."""
    held: Set[str] = frozenset()
    """Players whose entries stay out of the files, as the history has not saved a change to them."""

    def entry(self, entry: Entry) -> Entry | None:
        """The entry as it should be; None if it should be gone."""
        if entry.id in self.removed:
            return None
        if entry.player not in self.owners:
            return entry
        owner = self.owners[entry.player]
        return owner and entry._replace(player=owner[0], name=owner[1] or entry.name)

    def tables(self, tables: Leaderboards) -> Leaderboards:
        return tables.edited(self.entry) if self.removed or self.owners else tables

    def mark_as_followed(self, connection: sqlite3.Connection) -> None:
        relabels.remove(connection, self.notes)
        state.put(connection, _SWEPT, str(len(self.removed)))


def to_show(database: Database) -> Amendments:
    return _load(database, relabels.load(database))


def to_store(database: Database) -> Amendments:
    """The amendments that the files may follow: a change to a player waits until it is saved."""
    notes = relabels.load(database)
    return _load(database, notes) if database.saved else _load(database, {})._replace(held=set(notes))


def owners_of(database: Database, identities: Iterable[str]) -> Owners:
    def owner(identity: str) -> tuple[str, str] | None:
        if (successor := database.ask(lambda connection: players.successor(connection, identity))) == "":
            return None
        stored = players.load(database, successor or identity)
        return successor or identity, stored.name if stored else ""

    return {identity: owner(identity) for identity in identities}


def _load(database: Database, notes: Mapping[str, str]) -> Amendments:
    removed = removals.load(database)
    unswept = bool(removed) and state.get(database, _SWEPT) != str(len(removed))
    return Amendments(removed, owners_of(database, notes), notes, unswept or bool(notes))
