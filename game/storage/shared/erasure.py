"""Takes removed entries' names out of the shared file, and notes what the server and other files lose.

Every machine does this by itself, so a name that an old dump or a late machine brings back goes again.
"""

import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from game.logic.shared import Fact, FactKind
from game.storage.shared import entry_table, fact_format, fact_table
from game.storage.shared.entry_table import EntryFate


class Trace(NamedTuple):
    """A name that the shared file has erased, and that this machine's other files may still hold."""

    entry: str
    """Empty if the entry stands, under a later name."""
    name: str
    player: str
    everywhere: bool
    """The name itself was removed, from all boards."""


def remove(connection: sqlite3.Connection, entry: str, at: int) -> None:
    """Remove an entry for good. The fact has the same id on every machine, and its time decides nothing."""
    if not fact_table.find(
        connection, (fact := fact_format.make(FactKind.REMOVE, entry, at, {"entry": entry})).id
    ):
        fact_table.put(connection, [fact], waiting=True)


def erase(connection: sqlite3.Connection) -> None:
    """Erase the removed names: at once if removed by id, and otherwise once all times are certain."""
    certain, done = not fact_table.undated(connection, 1), False
    for (identity,) in connection.execute("SELECT entry FROM to_erase").fetchall():
        if (fate := entry_table.fate(connection, identity)).removed_by_id or certain:
            (_erase_entry if fate.removed else _erase_former_names)(connection, identity, fate)
            connection.execute("DELETE FROM to_erase WHERE entry = ?", (identity,))
            done = True
    if done:
        connection.execute("DELETE FROM names WHERE name NOT IN (SELECT name FROM entries)")
        entry_table.touch(connection, [entry_table.ERASURES_REVISION])


def _erase_entry(connection: sqlite3.Connection, identity: str, fate: EntryFate) -> None:
    if not fate.removed_by_id:
        # With the name gone, no machine could work this out again.
        remove(connection, identity, max(removal.at for removal in fate.removals))
    for each in fate.names:
        _note(connection, Trace(identity, each.name, fate.player, "" in fate.boards_that_lost(each)))
    connection.execute("DELETE FROM entries WHERE id = ?", (identity,))
    connection.execute("DELETE FROM corrections WHERE entry = ? AND kind = ?", (identity, FactKind.RENAME))
    for fact_id in {f"{FactKind.ENTRY}:{identity}", *(each.fact for each in fate.names)}:
        if fact := fact_table.find(connection, fact_id):
            fact_table.rewrite(connection, fact, fact_format.erased(fact))
            connection.execute("DELETE FROM undated WHERE id = ?", (fact_id,))


def _erase_former_names(connection: sqlite3.Connection, identity: str, fate: EntryFate) -> None:
    for each in fate.names[:-1]:
        if (boards := fate.boards_that_lost(each)) and (fact := fact_table.find(connection, each.fact)):
            _note(connection, Trace("", each.name, fate.player, "" in boards))
            fact_table.rewrite(connection, fact, fact_format.blotted(fact))


def _note(connection: sqlite3.Connection, trace: Trace) -> None:
    connection.execute("INSERT INTO traces VALUES (?, ?, ?, ?)", trace)


def traces(connection: sqlite3.Connection) -> list[Trace]:
    return [Trace(*row) for row in connection.execute("SELECT * FROM traces")]


def forget(connection: sqlite3.Connection, followed: Sequence[Trace]) -> None:
    left = set(traces(connection)).difference(followed)
    connection.execute("DELETE FROM traces")
    for trace in left:
        _note(connection, trace)


def unsent(connection: sqlite3.Connection, limit: int) -> list[Fact]:
    """The facts that the server may still hold with a name, as they are without it."""
    query = "SELECT id, kind, at, body FROM rewritten CROSS JOIN facts USING (id) LIMIT ?"
    return [Fact(*row) for row in connection.execute(query, (limit,))]


def mark_as_sent(connection: sqlite3.Connection, facts: Sequence[Fact]) -> None:
    unchanged = [(fact.id,) for fact in facts if fact_table.find(connection, fact.id) == fact]
    connection.executemany("DELETE FROM rewritten WHERE id = ?", unchanged)
