"""A player's memory tests and a group's, worked out from their rounds. Screens call these in a job."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from game.club.calendar import local_date
from game.club.club import Club
from game.club.history_table import columns, history_row
from game.logic.coach.tasks import Task
from game.logic.experiment.findings import Finding, GroupFinding, group_finding, is_whole, own_finding
from game.logic.modes.memory_test import MemoryTest
from game.logic.round.history import PlayedRound
from game.logic.round.record import RoundRecord
from game.storage.decks import pack
from game.storage.files.export import new_csv_file, write_rows
from game.storage.history import experiments


class OwnReport(NamedTuple):
    rounds: list[PlayedRound]
    finding: Finding


class GroupReport(NamedTuple):
    rounds: list[PlayedRound]
    """Of all members, finished or not."""
    finding: GroupFinding | None
    """Of those who have finished."""
    members: int


def _records(rounds: Iterable[PlayedRound]) -> list[RoundRecord]:
    return [played.record for played in rounds]


def own_reports(club: Club, player: str) -> list[OwnReport]:
    """The player's finished tests, in the order in which they ended."""
    runs: dict[str, list[PlayedRound]] = {}
    for played in experiments.trials(club.database, player, MemoryTest.name):
        if run := played.record.challenge.rules.run:
            runs[run] = [*runs.pop(run, ()), played]
    whole = (rounds for rounds in runs.values() if is_whole(_records(rounds)))
    return [OwnReport(rounds, own_finding(_records(rounds), pack.with_count)) for rounds in whole]


def taken_of(club: Club, player: str, task: Task) -> list[RoundRecord]:
    """The boards of a group's test that the player has had."""
    return _records(experiments.of_task(club.database, player, task))


def group_report(club: Club, task: Task) -> GroupReport:
    pupils = [experiments.of_task(club.database, one.id, task) for one in club.groups.members(task.group)]
    whole = [records for records in map(_records, pupils) if is_whole(records)]
    finding = group_finding(whole, pack.with_count) if whole else None
    return GroupReport([played for rounds in pupils for played in rounds], finding, len(pupils))


def save_trials(club: Club, rounds: Sequence[PlayedRound], folder: Path) -> Path:
    """Save the finished rounds as `history --format csv` prints them."""
    names = {player.id: player.name for player in club.players.everyone()}
    finished = sorted((each for each in rounds if not each.record.abandoned), key=lambda each: each.played_ms)
    with new_csv_file(folder, f"memory-test-{local_date(club.clock())}") as (path, out):
        write_rows(
            out, "csv", columns(), (history_row(each, names.get(each.player, "")) for each in finished)
        )
    return path
