"""The coach's grid in the middle of a term, and the pages behind it."""

from collections.abc import Iterator
from functools import partial

from game.club import Club
from game.club.decks.importer import Import
from game.logic.coach.tasks import Task, TaskKind
from game.logic.live.plan import LivePlan
from game.logic.modes.task import TaskRun
from tests.support.driver import Driver
from tests.support.lines import import_lines
from tests.support.live_game import Host
from tests.support.rounds import play, seat
from tests.support.tour.groups import two_classes

_POSITIONS = (
    "6k1/5ppp/8/8/8/8/5PPP/R5K1",
    "r3k3/2N5/8/8/8/8/8/4K3 b",
    "3r2k1/5ppp/8/8/8/2Q5/5PPP/6K1",
    "8/8/4k3/8/8/3PK3/8/8",
)


def do_task(club: Club, name: str, task: Task, *misses: int) -> None:
    """Play a board of the task for each number of misses."""
    session = seat(club, name)
    session.start_with(partial(TaskRun, own=club.tasks.own(session.profile.player.id, task)))
    for count in misses:
        play(session, count)


def mid_term(club: Club) -> list[Task]:
    """4A has a task of four positions, which four pupils have met, and one of lines."""
    group, _ = two_classes(club)
    Import(club.folder, "\n".join(_POSITIONS), "Back rank").advance(60)
    import_lines(club.folder, name="Italian")
    deck = club.tasks.set(group.id, TaskKind.DECK, club.positions.find("Back rank"))
    for name, *misses in (("Ada", 1, 0, 2, 0), ("Bo", 4, 1, 5, 1), ("Cleo", 3), ("Emma", 7, 2, 8, 2)):
        do_task(club, name, deck, *misses)
    return [deck, club.tasks.set(group.id, TaskKind.LINES, club.positions.find("Italian"))]


def grid(game: Driver) -> Iterator[str]:
    club = game.club
    deck, lines = mid_term(club)
    live = Host(club, LivePlan(pieces=6), club.groups.load(deck.group))
    live.play(6, 4, None, 2, 5)
    live.play(5, 3, 6, 3)
    game.use("part.together", "coach")
    yield "grid"
    game.use("group.2")
    yield "grid-everybody"
    game.use("group.0", f"task.{live.game.programme.task.id}")
    yield "task-live"
    game.use("close")
    game.use(f"task.{deck.id}")
    yield "task-page"
    game.use("tab.squares")
    yield "task-squares"
    game.use("take_back")
    yield "task-take-back"
    game.use("main", "sort", f"task.{lines.id}")
    yield "task-untried"
    for first in range(1, 20, 3):
        club.tasks.set(deck.group, TaskKind.JOURNEY, part=(first, first + 2))
    game.use("close")
    game.pick("Ada")
    yield "pupil-progress"
    for name in ("Wednesday chess club", "5A", "5B", "6A", "6B", "Beginners at noon"):
        club.groups.create(name)
    game.use("close")
    yield "grid-no-pupils"
    game.use("group.all")
    game.pick("4A")
    yield "grid-crowded"
