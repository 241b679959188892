"""Tasks: setting them, and a pupil's way through them."""

from collections.abc import Iterator
from datetime import date

from game.club.decks.importer import Import
from game.club.pin_lock import choose_pin
from game.logic.coach.tasks import MOST, FirstTry, OwnTask, Task, TaskKind, TaskStep, level_steps
from game.logic.modes.task import report_of
from game.ui import entrances
from tests.support.driver import Driver
from tests.support.lines import import_lines

DECK = "Rook and queen endings"
POSITIONS = ("k7/8/8/8/8/8/8/K7", "k7/8/8/8/8/8/P7/K6R", "k7/p7/8/8/8/8/P7/K6Q")


def tasks(game: Driver) -> Iterator[str]:
    club = game.club
    choose_pin(club)
    group = club.groups.create("4A")
    club.groups.add(group.id, [game.profile.player.id])
    Import(club.folder, "\n".join(POSITIONS), DECK).advance(60)
    import_lines(club.folder, name="Italian")
    game.use("part.together", "coach")
    for name, subject in (
        ("lines", "Italian"),
        ("levels", game.app.context.tr("mode.journey")),
        ("deck", DECK),
    ):
        game.use("task")
        game.pick(subject)
        yield f"set-task-{name}"
        game.use("main")
    game.use("close", "part.train")
    yield "today-tasks"
    game.use("main")
    for misses in (0, 1, 0):
        game.finish_round(misses)
        game.use("main")
    game.wait(2000)
    yield "task-done"
    game.use("main")
    game.use("task.0")
    for _ in range(3):
        game.use("main")
        game.finish_round()
    game.use("main")
    game.wait(2000)
    yield "task-level-end"
    for kind, steps in (
        (TaskKind.JOURNEY, level_steps(51, 60)),
        (TaskKind.LINES, tuple(TaskStep(str(number)) for number in range(MOST[TaskKind.LINES]))),
    ):
        tries = {step.key: FirstTry(100 * bool(index % 7)) for index, step in enumerate(steps)}
        longest = OwnTask(Task("", group.id, kind, date(2026, 5, 12), steps=steps), tries)
        game.app.stage.scene.go(entrances.REPORT(report_of(longest)))
        game.wait()
        game.wait(2000)
        yield f"task-longest-{kind}"
