"""Reads a class list, says what it would add, and adds it: for the screen and for `players --add` alike."""

import sqlite3
from collections.abc import Iterable, Sequence
from pathlib import Path

from game.club.club import Club
from game.importing.tables.name_list import NameList, NameListError, read_name_file, read_names, together
from game.importing.tables.name_table import Columns, NameTable
from game.logic.coach.roster import Candidate, Fate, plan
from game.logic.message import Message
from game.logic.players.names import same_name, unlike
from game.logic.players.player import Settings
from game.storage.history import players

LARGEST_FAMILY = 8
"""More than these who join a group from the first screen are a class, and leave that screen."""


def names_in(sources: Sequence[Path | str], encoding: str | None = None) -> NameList | Message:
    """The list in these files and texts, or why there is none."""
    try:
        found = together(
            [read_name_file(one, encoding) if isinstance(one, Path) else read_names(one) for one in sources]
        )
    except NameListError as error:
        return Message(f"roster.{error}")
    except OSError:
        return Message("backup.unreadable")
    table = found.likely
    has_names = any(row.is_name for row in table.listed(table.columns))
    return found if has_names or (table.rows and len(table.header) > 1) else Message("roster.none")


def likely_columns(table: NameTable, group: str = "") -> Columns:
    """The table's guess. All go into a group that was chosen, unless the group column names that too."""
    column = table.columns.group
    if group and not any(same_name(one, group) for named in table.groups(column) for one in named):
        return table.columns._replace(group=None)
    return table.columns


def preview(club: Club, table: NameTable, columns: Columns, group: str = "") -> list[Candidate]:
    """What would become of each row. `group` is the name of the group for rows that have none."""
    with club.database.exactly():
        circles = [(of, {one.id: one.name for one in members}) for of, members in club.groups.circles(True)]
    return plan(
        (row._replace(group=row.group or group) for row in table.listed(columns)),
        {of.name if of else "": circle for of, circle in circles if not (of and of.archived)},
        [circle for of, circle in circles if of and of.archived],
    )


def add_class(club: Club, candidates: Iterable[Candidate], like: Settings | None = None) -> None:
    """Make the groups and the players of a preview. The player at the screen stays."""
    added = [one for one in candidates if one.is_added]
    made: dict[tuple[str, str], str] = {}
    """The ids of new pupils by name and key, as one may be listed under several groups."""
    for name in dict.fromkeys(one.group for one in added):
        rows = [one for one in added if one.group == name]
        new = [one for one in rows if one.fate is Fate.NEW and (one.name, one.key) not in made]
        if not name:
            add_players(club, [one.name for one in new], like)
            continue
        group = club.groups.named(name)
        if joining := [made.get((one.name, one.key), one.player) for one in rows if one not in new]:
            club.groups.add(group.id, joining, keep_family=len(joining) <= LARGEST_FAMILY)
        pupils = club.groups.enrol(group, [one.name for one in new], like)
        made |= {(one.name, one.key): pupil.id for one, pupil in zip(new, pupils, strict=True) if one.key}


def add_players(club: Club, names: Iterable[str], like: Settings | None = None) -> None:
    """Add a player of no group for each name, all in one transaction. A namesake gets a number."""
    with club.database.exactly():
        taken = [player.name for player in club.players.everyone()]
    known = len(taken)
    for name in names:
        taken.append(unlike(name, taken))
    newcomers = list(club.players.new_faces(taken[known:], like))

    def change(connection: sqlite3.Connection) -> None:
        for player in newcomers:
            players.save(connection, player)

    club.database.write(change)
