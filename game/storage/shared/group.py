"""The group that a folder belongs to. The shared file has it too, but may be lost or filled anew."""

import sqlite3
from typing import NamedTuple

from game.storage.history import state
from game.storage.history.database import Database

_KEY = "group"


class MachineGroup(NamedTuple):
    """The machines that share one database."""

    id: str = ""
    address: str = ""
    """Where its server was last reached."""


def load(database: Database) -> MachineGroup:
    return MachineGroup(*state.get(database, _KEY).partition(" ")[::2])


def save(connection: sqlite3.Connection, group: MachineGroup) -> None:
    state.put(connection, _KEY, " ".join(group))
