"""Groups and their members in the database. A table with a column `group_id` follows a group's deletion."""

import sqlite3
from collections.abc import Sequence
from typing import Any

from game.logic.coach.groups import Group, Memberships, Role
from game.logic.players.names import unlike
from game.storage import checks
from game.storage.checks import BadDataError
from game.storage.history import state
from game.storage.history.database import Database
from game.storage.migrations import history_schema

COLUMNS = ("id", "name", "archived")
MEMBER_COLUMNS = ("player", "group_id", "role")


def from_row(row: Sequence[Any]) -> Group:
    identity, name, archived = row
    return Group(
        checks.text(identity, "a group's id"),
        checks.name(name),
        bool(checks.whole(archived, "archived", 0, 1)),
    )


def member_from(row: Sequence[Any]) -> tuple[str, str, Role]:
    player, group, role = row
    if role not in list(Role):
        raise BadDataError(f"a member's role is none of {', '.join(Role)}")
    return checks.text(player, "a player's id"), checks.text(group, "a group's id"), Role(role)


def load(database: Database) -> list[Group]:
    return database.checked(from_row, f"SELECT {', '.join(COLUMNS)} FROM groups ORDER BY rowid")


def memberships(database: Database, groups: Sequence[Group]) -> Memberships:
    """The members of these groups."""
    known = {group.id for group in groups}
    roles: dict[str, dict[str, Role]] = {}
    query = f"SELECT {', '.join(MEMBER_COLUMNS)} FROM members WHERE player IN (SELECT id FROM players)"
    for player, group, role in database.checked(member_from, query) if known else ():
        if group in known and role is not Role.LEFT:
            roles.setdefault(player, {})[group] = role
    return Memberships(groups, roles)


def exists(connection: sqlite3.Connection, group: str) -> bool:
    return bool(connection.execute("SELECT 1 FROM groups WHERE id = ?", (group,)).fetchall())


def task_count(connection: sqlite3.Connection, group: str) -> int:
    return int(connection.execute("SELECT count(*) FROM tasks WHERE group_id = ?", (group,)).fetchone()[0])


def totals(connection: sqlite3.Connection) -> tuple[int, int]:
    """How many groups there are, and how many tasks."""
    counts: tuple[int, int] = connection.execute(
        "SELECT count(*), (SELECT count(*) FROM tasks) FROM groups"
    ).fetchone()
    return counts


def _note(group: str) -> str:
    """The key in `state` that says that a group was deleted."""
    return f"deleted group {group}"


def was_deleted(connection: sqlite3.Connection, group: str) -> bool:
    return bool(connection.execute("SELECT 1 FROM state WHERE key = ?", (_note(group),)).fetchall())


def _free_name(connection: sqlite3.Connection, group: str, name: str) -> str:
    others = connection.execute("SELECT name FROM groups WHERE id != ?", (group,))
    return unlike(name, (str(other) for (other,) in others))


def add(connection: sqlite3.Connection, group: Group) -> None:
    """Store a group that is not here. A name that another has gets a number."""
    connection.execute("DELETE FROM state WHERE key = ?", (_note(group.id),))
    row = (group.id, _free_name(connection, group.id, group.name), int(group.archived))
    connection.execute("INSERT OR IGNORE INTO groups VALUES (?, ?, ?)", row)


def rename(connection: sqlite3.Connection, group: str, name: str) -> None:
    connection.execute(
        "UPDATE groups SET name = ? WHERE id = ?", (_free_name(connection, group, name), group)
    )


def set_archived(connection: sqlite3.Connection, group: str, archived: bool) -> None:
    connection.execute("UPDATE groups SET archived = ? WHERE id = ?", (int(archived), group))


def delete(connection: sqlite3.Connection, group: str) -> None:
    """Delete the group and all that names it. A note stays, so that a restore does not bring it back."""
    connection.execute("DELETE FROM groups WHERE id = ?", (group,))
    for table, columns in history_schema.layout(connection).items():
        if "group_id" in columns:
            connection.execute(f"DELETE FROM {table} WHERE group_id = ?", (group,))
    state.put(connection, _note(group), "")


def set_role(connection: sqlite3.Connection, player: str, group: str, role: Role, keep: bool = False) -> None:
    """Store how a player belongs to a group, if both are here. With `keep`, a stored role holds."""
    connection.execute(
        f"""INSERT OR {"IGNORE" if keep else "REPLACE"} INTO members SELECT players.id, groups.id, ?
            FROM players, groups WHERE players.id = ? AND groups.id = ?""",
        (role.value, player, group),
    )


def _roles(connection: sqlite3.Connection, player: str) -> dict[str, str]:
    query = "SELECT group_id, role FROM members WHERE player = ? AND role != ?"
    return dict(connection.execute(query, (player, Role.LEFT.value)).fetchall())


def is_pupil(connection: sqlite3.Connection, player: str) -> bool:
    return set(_roles(connection, player).values()) == {Role.PUPIL}


def share(connection: sqlite3.Connection, keep: str, other: str) -> None:
    """Before a merge: the player is in the groups of both, and of the family if either was."""
    role = Role.PUPIL if is_pupil(connection, keep) and is_pupil(connection, other) else Role.FAMILY
    for group in _roles(connection, keep) | _roles(connection, other):
        set_role(connection, keep, group, role)
