"""How a backup's groups join those of a folder. What was decided here holds."""

import sqlite3
from collections import defaultdict

from game.logic.coach.groups import Group, Role
from game.storage.checks import BadDataError
from game.storage.coach import groups


class GroupMerge:
    """Adds the groups and members that are new here.

    A deleted group stays deleted, unless the backup brings a pupil of it. Then it comes back archived, so
    that she is not taken for one of the family.
    """

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._deleted: dict[str, Group] = {}
        self._waiting: dict[str, list[tuple[str, Role]]] = defaultdict(list)

    def add(self, group: Group) -> None:
        query = f"SELECT {', '.join(groups.COLUMNS)} FROM groups WHERE id = ?"
        if groups.was_deleted(self._connection, group.id):
            self._deleted[group.id] = group
        elif stored := self._connection.execute(query, (group.id,)).fetchone():
            try:
                groups.from_row(stored)
            except BadDataError:
                groups.rename(self._connection, group.id, group.name)
                groups.set_archived(self._connection, group.id, group.archived)
        else:
            groups.add(self._connection, group)

    def add_member(self, player: str, group: str, role: Role, was_here: bool) -> None:
        if group in self._deleted and role is Role.PUPIL:
            if was_here and not groups.is_pupil(self._connection, player):
                # She was kept when the group went, and must not go out of sight if it returns.
                role = Role.FAMILY
            elif not was_here and not groups.exists(self._connection, group):
                groups.add(self._connection, self._deleted[group]._replace(archived=True))
        self._waiting[group].append((player, role))
        if groups.exists(self._connection, group):
            for member, own in self._waiting.pop(group):
                groups.set_role(self._connection, member, group, own, keep=True)
