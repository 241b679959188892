"""The coach's table of players, and that table as a file. Screens read it in a job."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TextIO

from game.club.calendar import local_date
from game.club.club import Club
from game.logic.coach.class_table import CHANGE_DAYS, FIRST_TRIES, FirstTries, Pupil, alphabetical
from game.logic.coach.groups import Group
from game.logic.coach.tasks import GroupResults, Task
from game.logic.players.achievements import star_total
from game.logic.players.player import Player
from game.logic.players.rating import shown_move
from game.storage.files.export import Row, new_csv_file, write_rows
from game.storage.history import move_cards, statistics

_DAY_MS = 86_400_000
_KEYS = ("name", "rounds", "accuracy", "rating", "stars", "change", "last_played")
_LATER_KEYS = ("moves", "first_try", "pieces", "groups")


class ClassTable:
    """A group with its tasks, or everybody in sight, by name; but not a nameless one who never played.

    A pupil's figures are read when they are first asked for, and those of the first `ahead` at once.
    """

    def __init__(self, club: Club, group: Group | None = None, ahead: int = 0, stored: bool = False) -> None:
        """With `stored` it is for a program: archived pupils too, whole names, and no tasks."""
        self._club, database = club, club.database
        with database.exactly():
            if group:
                found = club.groups.members(group.id) if stored else club.groups.as_called(group)
            else:
                in_sight = club.groups.memberships().is_in_sight
                found = [one for one in club.players.everyone() if stored or in_sight(one.id)]
            found.sort(key=lambda player: alphabetical(player.name))
            self._players = [one for one in found if one.name or self._has_played(one)]
            self.results = club.tasks.results(group.id) if group and not stored else GroupResults([], {})
            self._pupils = {index: self._read(one) for index, one in enumerate(self._players[:ahead])}

    def __len__(self) -> int:
        return len(self._players)

    def __getitem__(self, index: int) -> Pupil:
        if index not in self._pupils:
            with self._club.database.exactly():
                self._pupils[index] = self._read(self._players[index])
        return self._pupils[index]

    def __iter__(self) -> Iterator[Pupil]:
        return map(self.__getitem__, range(len(self)))

    def has_moves(self) -> bool:
        """Whether anybody has been through a line."""
        return any(move_cards.count(self._club.database, one.id) for one in self._players)

    def _has_played(self, player: Player) -> bool:
        database = self._club.database
        return bool(statistics.round_count(database, player.id) or move_cards.count(database, player.id))

    def _read(self, player: Player) -> Pupil:
        club, database, rating = self._club, self._club.database, player.rating.value
        before = statistics.rating_before(database, player.id, club.clock() - CHANGE_DAYS * _DAY_MS)
        return Pupil(
            player,
            statistics.round_count(database, player.id),
            move_cards.count(database, player.id),
            FirstTries.mean(statistics.new_boards(database, player.id, FIRST_TRIES)),
            round(rating),
            star_total(club.training.achievements(player.id)),
            None if before is None else shown_move(before, rating),
            statistics.last_played(database, player.id, local_date(club.clock())),
            {task: each[player.id] for task, each in self.results.standings.items() if player.id in each},
        )


def write_table(
    club: Club, out: TextIO, style: str, pupils: Iterable[Pupil], tasks: Sequence[tuple[Task, str]] = ()
) -> None:
    """Write the table. After the name, each of the `tasks` has any score and its steps done, under its title.

    A player's groups, the archived ones too, are a list in JSON, and else one cell.
    """
    memberships = club.groups.memberships()
    # The numbers keep two tasks of one title apart, and a title from being taken for a formula.
    headings = {
        task.id: (f"{number}. {title} (%)", f"{number}. {title} (/{len(task.steps)})")
        for number, (task, title) in enumerate(tasks, 1)
    }

    def row(pupil: Pupil) -> Row:
        player, tries = pupil.player, pupil.first_try
        groups = [group.name for group in memberships.groups_of(player.id, archived=True)]
        cells = pupil._asdict() | {
            "name": player.name,
            "accuracy": statistics.mean_accuracy(club.database, player.id),
            "last_played": pupil.last_played and pupil.last_played.isoformat(),
            "first_try": tries and tries.accuracy,
            "pieces": tries and tries.pieces,
            "groups": groups if style == "json" else "; ".join(groups),
        }
        for task, (score, done) in headings.items():
            standing = pupil.tasks[task]
            cells |= {score: standing.score, done: standing.done}
        return cells

    with club.database.exactly():
        rows = list(map(row, pupils))
    of_tasks = [heading for task, _ in tasks for heading in headings[task.id][not task.is_scored :]]
    write_rows(out, style, (_KEYS[0], *of_tasks, *_KEYS[1:], *_LATER_KEYS), rows)


def save_table(club: Club, folder: Path, pupils: Iterable[Pupil], tasks: Sequence[tuple[Task, str]]) -> Path:
    with new_csv_file(folder, f"class-{local_date(club.clock())}") as (path, out):
        write_table(club, out, "csv", pupils, tasks)
    return path
