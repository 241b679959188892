"""Tasks: what counts as a first try, and what a task outlasts."""

import chess
import pytest

from game.club.decks.importer import Import
from game.logic.coach.tasks import TaskKind
from tests.support.lines import import_lines
from tests.support.rounds import play, seat

FENS = ("k7/8/8/8/8/8/8/K7", "k7/8/8/8/8/8/P7/K6R", "k7/p7/8/8/8/8/P7/K6Q")


@pytest.fixture
def group(club):
    made = club.groups.create("4A")
    club.groups.enrol(made, ["Ada", "Bo"])
    Import(club.folder, "\n".join(FENS), "Mine").advance(60)
    return made.id


def standing(club, task, name="Ada"):
    return club.tasks.results(task.group).standings[task.id][club.players.find(name).id]


def test_smoke(club, group):
    task = club.tasks.set(group, TaskKind.DECK, club.positions.find("Mine"))
    import_lines(club.folder, name="Lines")
    lines = club.tasks.set(group, TaskKind.LINES, club.positions.find("Lines"))
    levels = club.tasks.set(group, TaskKind.JOURNEY)
    ada = seat(club, "Ada")
    ada.profile.change_settings(deck="Mine")
    play(ada, 1, "deck")
    play(ada, 0, "journey")
    assert standing(club, task) == (1, 3, 50)
    assert standing(club, levels) == (1, 9, 100)
    assert standing(club, lines).total == len(lines.steps) > 3
    assert club.tasks.difficulty(task).squares[0].square in (chess.A1, chess.A8)
    assert club.tasks.of_group(group) == [task, lines, levels]
    assert not club.notices
