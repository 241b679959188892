"""The memory test: one player's, and a group's."""

from collections.abc import Iterator

from game.club.pin_lock import choose_pin
from game.logic.round.challenge import Skill
from tests.support.driver import Driver
from tests.support.experiment import begin_test, recall_boards


def memory_test(game: Driver) -> Iterator[str]:
    recall_boards(begin_test(game.club, game.profile.player), 5, 4)
    game.use("part.train", "drills", "test")
    yield "test-introduction"
    game.use("main")
    yield "test-skill"
    game.use("skill.casual")
    for board in range(9):
        game.to_recall()
        from_play = game.session.round and game.session.round.challenge.rules.condition == "play"
        game.finish_round(len(game.original) - (9 if from_play else 2) - board % 3)
        if board in (3, 8):
            yield f"test-pause-{board}"
        game.use("main")
    yield "test"


def group_test(game: Driver) -> Iterator[str]:
    club = game.club
    choose_pin(club)
    group = club.groups.create("4A")
    pupils = club.groups.enrol(group, [f"P{number}" for number in range(13)])
    game.use("part.together", "coach", "task")
    game.pick(game.app.context.tr("mode.test"))
    yield "set-task-test"
    game.use("main")
    (task,) = club.tasks.of_group(group.id)
    levels = [(Skill.BEGINNER, 3)] * 6 + [(Skill.CASUAL, 6)] * 4 + [(Skill.CLUB, 12)] * 2
    for stop, taking in (("empty", ()), ("few", range(1)), ("whole", range(1, 12))):
        for index in taking:
            skill, pieces = levels[index]
            recall_boards(begin_test(club, pupils[index], task, skill), pieces + index % 4, 2 + index % 3)
        game.use(f"task.{task.id}")
        yield f"test-chart-{stop}"
        game.use("main")
    yield "test-in-the-grid"
