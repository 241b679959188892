"""The shared file's entries, as its facts leave them. The outcome does not depend on the order of arrival."""

import json
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from typing import NamedTuple

from game.logic.leaderboard.boards import LEADERBOARD_SIZE, LEADERBOARDS, Entry, kept, order
from game.logic.players.names import same_name
from game.logic.shared import MARKS, Fact, FactKind, lost_its_name
from game.storage import checks
from game.storage.checks import BadDataError
from game.storage.shared import fact_format
from game.storage.shared.fact_format import BLOT, Correction, name_hash

MARKS_REVISION = "marks"
"""Among the leaderboards' revisions, the one that rises with each approval and ban."""
ERASURES_REVISION = "erasures"
_ORDER = "first, second, third, fourth, played_ms, id"
_STANDS = "NOT removed AND NOT reset"
TABLES = f"""
    CREATE TABLE entries (
        id TEXT PRIMARY KEY, leaderboard TEXT, name TEXT, pieces INTEGER, correct INTEGER, wrong INTEGER,
        study_ms INTEGER, solve_ms INTEGER, played_ms INTEGER, player TEXT, first_name TEXT, folded TEXT,
        first INTEGER, second INTEGER, third INTEGER, fourth INTEGER, removed INTEGER, reset INTEGER);
    CREATE INDEX best ON entries (leaderboard, {_ORDER}) WHERE {_STANDS};
    CREATE INDEX own_best ON entries (leaderboard, {_ORDER}) WHERE {_STANDS} AND player != '';
    CREATE INDEX by_time ON entries (leaderboard, played_ms);
    CREATE INDEX by_name ON entries (folded);
    CREATE TABLE corrections (
        id TEXT PRIMARY KEY, kind TEXT, at INTEGER, entry TEXT, leaderboard TEXT, name TEXT, folded TEXT);
    CREATE INDEX by_entry ON corrections (entry, folded);
    CREATE INDEX renames ON corrections (folded);
    CREATE TABLE names (name TEXT PRIMARY KEY, allowed INTEGER) WITHOUT ROWID;
    CREATE INDEX unchecked ON names (name) WHERE allowed IS NULL;
    CREATE TABLE revisions (leaderboard TEXT PRIMARY KEY, revision INTEGER);
"""
_UNDONE = (
    f"SELECT of_reset FROM corrections WHERE entry = '' AND folded = '' AND kind = '{FactKind.UNDO_RESET}'"
)
_SET_ASIDE = (
    f"SELECT entry FROM corrections WHERE kind = '{FactKind.SET_ASIDE}' AND of_reset NOT IN ({_UNDONE})"
)
_MOST_SORTED = 5 * LEADERBOARD_SIZE
_COLUMNS = ", ".join(Entry._fields)
_NAME = Entry._fields.index("name")


class Borne(NamedTuple):
    """A name that an entry got, and the fact that gave it."""

    since: int
    name: str
    fact: str


class Removal(NamedTuple):
    """The removal of a name, from one leaderboard or, with none, from all."""

    at: int
    hash: str
    leaderboard: str


class EntryFate(NamedTuple):
    """What the facts say of one entry."""

    names: list[Borne]
    removals: list[Removal]
    """Of any of those names, at any time."""
    removed_by_id: bool
    player: str

    @property
    def removed(self) -> bool:
        names = [(each.since, name_hash(each.name)) for each in self.names]
        return self.removed_by_id or lost_its_name(names, (removal[:2] for removal in self.removals))

    def boards_that_lost(self, borne: Borne) -> set[str]:
        """The leaderboards from which this name was removed after the entry got it."""
        digest = name_hash(borne.name)
        return {each.leaderboard for each in self.removals if each.hash == digest and each.at > borne.since}


def apply(connection: sqlite3.Connection, facts: Iterable[Fact]) -> set[str]:
    """Let new or replaced facts take effect. Returns the ids of those that this version can read."""
    entries, understood = [], set()
    for fact in facts:
        with suppress(BadDataError):
            if fact.kind == FactKind.ENTRY:
                if (entry := fact_format.entry(fact)).leaderboard not in LEADERBOARDS:
                    continue
                entries.append(entry)
            elif fact.kind == FactKind.VISIT:
                fact_format.visit(fact)
            elif fact.kind == FactKind.ERASED:
                if fact.id.startswith(prefix := f"{FactKind.ENTRY}:"):
                    _correct(
                        connection,
                        fact._replace(kind=FactKind.REMOVE),
                        Correction(fact.id.removeprefix(prefix)),
                    )
            elif fact.kind in MARKS:
                fact_format.mark(fact)
                touch(connection, [MARKS_REVISION])
            elif fact.kind in fact_format.FIELDS:
                _correct(connection, fact, fact_format.correction(fact))
            else:
                continue
            understood.add(fact.id)
    if entries:
        _enter(connection, entries)
    return understood


def _enter(connection: sqlite3.Connection, entries: list[Entry]) -> None:
    resets = {name: _reset_at(connection, name) for name in {entry.leaderboard for entry in entries}}
    connection.executemany(
        """INSERT OR REPLACE INTO entries VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9,
        coalesce((SELECT player FROM entries WHERE id = ?1), ''),
        ?3, ?10, ?11, ?12, ?13, ?14, ?5 = 0, ?9 < ?15)""",
        [
            (*entry[:-1], name_hash(entry.name), *order(entry)[:4], resets[entry.leaderboard])
            for entry in entries
        ],
    )
    connection.executemany(
        "INSERT OR IGNORE INTO names VALUES (?, NULL)", {(entry.name,) for entry in entries}
    )
    corrected = f"""SELECT id FROM entries WHERE id IN ({", ".join("?" * len(entries))}) AND (
        EXISTS (SELECT 1 FROM corrections WHERE entry = entries.id) OR
        EXISTS (SELECT 1 FROM corrections WHERE entry = '' AND folded = entries.folded))"""
    for (identity,) in connection.execute(corrected, [entry.id for entry in entries]).fetchall():
        _settle(connection, identity)
    touch(connection, resets)


def _correct(connection: sqlite3.Connection, fact: Fact, correction: Correction) -> None:
    folded = name_hash(correction.name) if correction.name else correction.hash
    row = (fact.id, fact.kind, fact.at, *correction[:3], folded, correction.reset)
    connection.execute("INSERT OR REPLACE INTO corrections VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)
    if fact.kind in (FactKind.RESET, FactKind.UNDO_RESET):
        connection.execute(
            f"""UPDATE entries SET reset = NOT reset
            WHERE leaderboard = ? AND reset != (played_ms < ? OR id IN ({_SET_ASIDE}))""",
            (correction.leaderboard, _reset_at(connection, correction.leaderboard)),
        )
        touch(connection, [correction.leaderboard])
    elif fact.kind == FactKind.ERASE_NAME:
        for identity in ever_named(connection, folded):
            _settle(connection, identity)
        touch(connection, [ERASURES_REVISION])
    else:
        _settle(connection, correction.entry)


def ever_named(connection: sqlite3.Connection, folded: str) -> list[str]:
    query = """SELECT id FROM entries WHERE folded = ?1
        UNION SELECT entry FROM corrections WHERE folded = ?1 AND entry != ''"""
    return [identity for (identity,) in connection.execute(query, (folded,))]


def last_reset(connection: sqlite3.Connection, leaderboard: str) -> tuple[str, int] | None:
    """The id and time of the latest reset that has not been undone."""
    query = f"""SELECT id, at FROM corrections WHERE entry = '' AND folded = '' AND kind = ?
        AND leaderboard = ? AND id NOT IN ({_UNDONE}) ORDER BY at DESC, id DESC"""
    return next(iter(connection.execute(query, (FactKind.RESET, leaderboard)).fetchall()), None)


def _reset_at(connection: sqlite3.Connection, leaderboard: str) -> int:
    return last[1] if (last := last_reset(connection, leaderboard)) else 0


def names_erased(connection: sqlite3.Connection) -> dict[tuple[str, str], int]:
    """When each erased name was last removed, by its hash and the leaderboard."""
    query = """SELECT folded, leaderboard, max(at) FROM corrections
        WHERE entry = '' AND folded != '' GROUP BY folded, leaderboard"""
    return {(digest, leaderboard): at for digest, leaderboard, at in connection.execute(query)}


def _removals_of(connection: sqlite3.Connection, name: str, leaderboard: str) -> list[Removal]:
    query = """SELECT at, folded, leaderboard FROM corrections
        WHERE entry = '' AND folded = ? AND leaderboard IN ('', ?)"""
    return [Removal(*row) for row in connection.execute(query, (name_hash(name), leaderboard))]


def fate(connection: sqlite3.Connection, identity: str) -> EntryFate:
    """What the facts say of this entry, which itself may be erased, or yet to come."""
    query = "SELECT leaderboard, player, played_ms, first_name FROM entries WHERE id = ?"
    row = connection.execute(query, (identity,)).fetchone()
    leaderboard, player = row[:2] if row else ("", "")
    query = "SELECT kind, at, name, id FROM corrections WHERE entry = ? ORDER BY at, id"
    own = connection.execute(query, (identity,)).fetchall()
    names = [Borne(row[2], row[3], f"{FactKind.ENTRY}:{identity}")] if row else []
    names += [Borne(*rest) for kind, *rest in own if kind == FactKind.RENAME]
    removals = [one for each in names if row for one in _removals_of(connection, each.name, leaderboard)]
    return EntryFate(names, removals, any(kind == FactKind.REMOVE for kind, *_ in own), player)


def _settle(connection: sqlite3.Connection, identity: str) -> None:
    """Work out an entry's name, whether it was removed or reset, and whether it has a name to erase."""
    found = fate(connection, identity)
    if found.removed_by_id or any(found.boards_that_lost(each) or each.name == BLOT for each in found.names):
        connection.execute("INSERT OR IGNORE INTO to_erase VALUES (?)", (identity,))
    if not (
        row := connection.execute("SELECT leaderboard FROM entries WHERE id = ?", (identity,)).fetchone()
    ):
        return
    name = found.names[-1].name
    connection.execute(
        f"""UPDATE entries SET name = ?2, removed = ?3 OR correct = 0,
        reset = played_ms < ?4 OR EXISTS ({_SET_ASIDE} AND entry = ?1) WHERE id = ?1""",
        (identity, name, found.removed, _reset_at(connection, row[0])),
    )
    connection.execute("INSERT OR IGNORE INTO names VALUES (?, NULL)", (name,))
    touch(connection, row)


def claim(connection: sqlite3.Connection, entry: Entry) -> None:
    """Note whose entry it is. That makes it this machine's, and is told to no other."""
    query = "UPDATE entries SET player = ? WHERE id = ? AND player != ?"
    if entry.player and connection.execute(query, (entry.player, entry.id, entry.player)).rowcount:
        touch(connection, [entry.leaderboard])


def touch(connection: sqlite3.Connection, leaderboards: Iterable[str]) -> None:
    connection.executemany(
        "INSERT INTO revisions VALUES (?, 1) ON CONFLICT (leaderboard) DO UPDATE SET revision = revision + 1",
        [(name,) for name in leaderboards],
    )


def revisions(connection: sqlite3.Connection) -> dict[str, int]:
    """For each leaderboard, a count that rises whenever it may have changed."""
    return dict(connection.execute("SELECT leaderboard, revision FROM revisions"))


def best(connection: sqlite3.Connection, leaderboard: str, own: bool, span: range | None) -> list[Entry]:
    """The top of a leaderboard, of all time or of a span. Others' names must have passed the filter."""
    allowed = "(SELECT allowed FROM names WHERE names.name = entries.name)"
    whose = "player != ''" if own else f"(player != '' OR {allowed})"
    index, when = "own_best" if own else "best", ""
    if span:
        when = f"AND played_ms >= {span.start} AND played_ms < {span.stop}"
        # A quiet span is quick to sort. A busy one soon has its best in the order of all time.
        busy = f"SELECT 1 FROM entries INDEXED BY by_time WHERE leaderboard = ? {when} LIMIT 1 OFFSET ?"
        if not connection.execute(busy, (leaderboard, _MOST_SORTED)).fetchone():
            index = "by_time"
    query = f"""SELECT {_COLUMNS} FROM entries INDEXED BY {index}
        WHERE leaderboard = ? AND {_STANDS} AND {whose} {when} ORDER BY {_ORDER}"""
    with closing(connection.execute(query, (leaderboard,))) as rows:
        return [checks.entry(list(row)) for row in kept(rows, lambda row: str(row[_NAME]))]


def standing_among(connection: sqlite3.Connection, identities: Iterable[str]) -> list[Entry]:
    selection = f"WHERE id IN (SELECT value FROM json_each(?)) AND {_STANDS}"
    return _entries(connection, selection, json.dumps(list(identities)))


def own_entries(connection: sqlite3.Connection) -> list[Entry]:
    return _entries(connection, f"WHERE {_STANDS} AND player != ''")


def standing_on(connection: sqlite3.Connection, leaderboard: str) -> list[tuple[str, int]]:
    """The id and time of each entry."""
    query = f"SELECT id, played_ms FROM entries WHERE leaderboard = ? AND {_STANDS}"
    return connection.execute(query, (leaderboard,)).fetchall()


def bearing(connection: sqlite3.Connection, name: str, leaderboard: str) -> list[str]:
    """The entries that have this name now, on one leaderboard or all, with those that a reset has taken."""
    query = """SELECT id, name FROM entries WHERE id IN (SELECT value FROM json_each(?))
        AND NOT removed AND ? IN ('', leaderboard)"""
    digest = name_hash(name)
    rows = connection.execute(query, (json.dumps(ever_named(connection, digest)), leaderboard))
    return [identity for identity, borne in rows if name_hash(borne) == digest]


def spellings(connection: sqlite3.Connection, name: str) -> list[str]:
    """The name, and those that only the Turkish rule for case makes the same. Each needs a removal."""
    known = (other for (other,) in connection.execute("SELECT name FROM names") if same_name(other, name))
    return list({each.casefold(): each for each in (*known, name)}.values())


def _entries(connection: sqlite3.Connection, selection: str, *values: object) -> list[Entry]:
    rows = connection.execute(f"SELECT {_COLUMNS} FROM entries {selection}", values)
    return [checks.entry(list(row)) for row in rows]


def unchecked_names(connection: sqlite3.Connection, limit: int) -> list[str]:
    rows = connection.execute("SELECT name FROM names WHERE allowed IS NULL LIMIT ?", (limit,))
    return [name for (name,) in rows]


def keep_verdicts(connection: sqlite3.Connection, allowed: dict[str, bool]) -> None:
    connection.executemany(
        "UPDATE names SET allowed = ? WHERE name = ?", [(v, k) for k, v in allowed.items()]
    )
    touch(connection, LEADERBOARDS)


def allowed_names(connection: sqlite3.Connection, after: str, limit: int) -> dict[str, bool]:
    """The verdicts so far, a few at a time."""
    query = "SELECT name, allowed FROM names WHERE name > ? AND allowed IS NOT NULL ORDER BY name LIMIT ?"
    return {name: bool(allowed) for name, allowed in connection.execute(query, (after, limit))}
