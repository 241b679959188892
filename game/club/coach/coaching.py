"""What a coach does with a class: read its list, and add it. Screens call these in a job."""

import sqlite3
from collections.abc import Iterable, Sequence
from pathlib import Path

from game.club.club import Club
from game.importing.tables.name_list import NameList, NameListError, read_name_file, read_names
from game.logic.message import Message
from game.logic.players.names import name_keys
from game.logic.players.player import Settings
from game.storage.history import players


def names_in(sources: Sequence[Path | str]) -> NameList | Message:
    """The names in these files and texts, or why there are none."""
    try:
        each = (read_name_file(one) if isinstance(one, Path) else [read_names(one)] for one in sources)
        lists = [found for several in each for found in several]
    except NameListError as error:
        return Message(f"roster.{error}")
    except OSError:
        return Message("backup.unreadable")
    if not any(item.is_name for found in lists for item in found.by_cell):
        return Message("roster.none")
    if len(lists) == 1:
        return lists[0]
    likely = [item for found in lists for item in (found.by_row if found.likely_by_row else found.by_cell)]
    return NameList(likely, [item for found in lists for item in found.by_cell], True)


def add_class(club: Club, names: Iterable[str], like: Settings) -> None:
    """Add those who are not players yet, all in one transaction. The player at the screen stays."""
    with club.database.exactly():
        known = {key for player in club.players.everyone() for key in name_keys(player.name)}
    newcomers = [club.players.newcomer(name, like) for name in names if not name_keys(name) & known]

    def change(connection: sqlite3.Connection) -> None:
        for player in newcomers:
            players.save(connection, player)

    club.database.write(change)
