"""Tasks: setting them, and a pupil's way through them."""

from collections.abc import Iterator

from game.club.decks.importer import Import
from tests.support.driver import Driver
from tests.support.lines import import_lines

DECK = "Rook and queen endings"
POSITIONS = ("k7/8/8/8/8/8/8/K7", "k7/8/8/8/8/8/P7/K6R", "k7/p7/8/8/8/8/P7/K6Q")


def tasks(game: Driver) -> Iterator[str]:
    club = game.club
    group = club.groups.create("4A")
    club.groups.add(group.id, [game.profile.player.id])
    Import(club.folder, "\n".join(POSITIONS), DECK).advance(60)
    import_lines(club.folder, name="Italian")
    game.use("part.together", "class")
    for name, subject in (
        ("lines", "Italian"),
        ("levels", game.app.context.tr("mode.journey")),
        ("deck", DECK),
    ):
        game.use("main")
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
