"""What a coach does with a class: add it, see how it does, and save that. Screens call these in a job."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TextIO

from game.club.calendar import local_date
from game.club.club import Club
from game.importing.tables.name_list import NameList, NameListError, read_name_file, read_names
from game.logic.coach.class_table import CHANGE_DAYS, Pupil, alphabetical
from game.logic.message import Message
from game.logic.players.achievements import star_total
from game.logic.players.names import name_keys
from game.logic.players.player import Player, Settings
from game.logic.players.rating import shown_move
from game.storage.files.export import Row, new_csv_file, write_rows
from game.storage.history import players, statistics

_DAY_MS = 86_400_000


class ClassTable:
    """Everybody, or one group, by name, but for a player who has neither a name nor a round.

    A pupil's figures are read when they are first asked for, and those of the first `ahead` at once.
    """

    def __init__(self, club: Club, ahead: int = 0, group: str = "") -> None:
        self._club, database = club, club.database
        with database.exactly():
            everyone = sorted(club.players.everyone(), key=lambda player: alphabetical(player.name))
            everyone = club.groups.members(group) if group else everyone
            self._players = [one for one in everyone if one.name or statistics.round_count(database, one.id)]
            self._pupils = {index: _pupil(club, one) for index, one in enumerate(self._players[:ahead])}

    def __len__(self) -> int:
        return len(self._players)

    def __getitem__(self, index: int) -> Pupil:
        if index not in self._pupils:
            with self._club.database.exactly():
                self._pupils[index] = _pupil(self._club, self._players[index])
        return self._pupils[index]

    def __iter__(self) -> Iterator[Pupil]:
        return map(self.__getitem__, range(len(self)))


def _pupil(club: Club, player: Player) -> Pupil:
    database, rating = club.database, player.rating.value
    before = statistics.rating_before(database, player.id, club.clock() - CHANGE_DAYS * _DAY_MS)
    return Pupil(
        player.name,
        statistics.round_count(database, player.id),
        statistics.mean_accuracy(database, player.id),
        round(rating),
        star_total(club.training.achievements(player.id)),
        None if before is None else shown_move(before, rating),
        statistics.last_played(database, player.id),
    )


def write_table(club: Club, out: TextIO, style: str, pupils: Iterable[Pupil]) -> None:
    """The table with each player's groups, the archived ones too: in JSON as a list, and else as one cell."""
    memberships = club.groups.memberships()
    ids = {player.name: player.id for player in club.players.everyone() if player.name}

    def row(pupil: Pupil) -> Row:
        groups = [group.name for group in memberships.groups_of(ids.get(pupil.name, ""), archived=True)]
        return pupil._asdict() | {
            "last_played": pupil.last_played and pupil.last_played.isoformat(),
            "groups": groups if style == "json" else "; ".join(groups),
        }

    write_rows(out, style, (*Pupil._fields, "groups"), map(row, pupils))


def save_table(club: Club, folder: Path, pupils: Iterable[Pupil]) -> Path:
    with new_csv_file(folder, f"class-{local_date(club.clock())}") as (path, out):
        write_table(club, out, "csv", pupils)
    return path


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
