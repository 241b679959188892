"""What a report or a diploma may say of each pupil of a group."""

from typing import NamedTuple

from game.club.club import Club
from game.logic.coach.groups import Group
from game.logic.coach.tasks import TaskStanding
from game.logic.message import Message
from game.logic.players.achievements import star_total
from game.logic.players.rating import Rating
from game.logic.train.progress import Analysis, analyse
from game.storage.history import statistics


class PupilReport(NamedTuple):
    """One pupil's figures. It holds nobody else's, not even as a rank or a mean."""

    name: str
    rounds: int
    stars: int
    rating: int | None
    """None before the first rated round."""
    ratings: list[float]
    """After each of the latest rated rounds."""
    analysis: Analysis
    tasks: list[tuple[Message, TaskStanding]]
    """By title, oldest first."""

    @property
    def finished(self) -> int:
        return sum(standing.finished for _, standing in self.tasks)


def pupil_reports(club: Club, group: Group) -> list[PupilReport]:
    """By name. It reads every member's rounds, so a screen calls it off the frame."""
    reports = []
    with club.database.exactly():
        results, called = club.tasks.results(group.id), club.groups.called(group)
        for player in club.groups.members(group.id):
            reports.append(
                PupilReport(
                    called[player.id],
                    statistics.round_count(club.database, player.id),
                    star_total(club.training.achievements(player.id)),
                    None if player.rating == Rating() else round(player.rating.value),
                    [rating.value for rating in statistics.latest_ratings(club.database, player.id)],
                    analyse(statistics.first_attempts(club.database, player.id)),
                    [(task.title, results.standings[task.id][player.id]) for task in results.tasks],
                )
            )
    return reports
