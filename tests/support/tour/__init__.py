"""A walk through every screen, for the gallery and the layout test."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from tests.support.driver import Driver, Point
from tests.support.tour import (
    coach,
    duel,
    editor,
    experiment,
    files,
    follow,
    grid,
    groups,
    guide,
    home,
    journey,
    kiosk,
    lines,
    live,
    operator,
    paper,
    party,
    questions,
    rounds,
    rush,
    tactics,
    tasks,
    training,
    wall,
)
from tests.support.tour.samples import fill_leaderboards

SIZES = ((800, 480), (1280, 800), (3840, 2160), (480, 800), (800, 1280), (1080, 1080))
Stop = tuple[str, Driver]


class Leg(NamedTuple):
    """A part of the tour. It starts on the first screen of a data folder of its own, and names its stops."""

    walk: Callable[[Driver], Iterator[str]]
    player: str = "Åse"
    in_kiosk: bool = False
    branded: bool = False
    database: str = ""


LEGS = {
    leg.walk.__name__: leg
    for leg in (
        Leg(home.menu),
        Leg(home.players),
        Leg(home.faces),
        Leg(guide.guide),
        Leg(rounds.first_rounds, player=""),
        Leg(rounds.from_play),
        Leg(journey.journey),
        Leg(journey.board_results),
        Leg(journey.somebody_else, player=""),
        Leg(training.training),
        Leg(follow.follow),
        Leg(tactics.tactics),
        Leg(questions.questions),
        Leg(training.workout),
        Leg(training.squares),
        Leg(training.climb),
        Leg(rush.rush),
        Leg(experiment.memory_test),
        Leg(experiment.group_test),
        Leg(party.party),
        Leg(coach.coach),
        Leg(paper.paper),
        Leg(groups.groups),
        Leg(grid.grid),
        Leg(tasks.tasks),
        Leg(live.live_room),
        Leg(live.live_crowd),
        Leg(live.live_test),
        Leg(duel.duel),
        Leg(duel.rivals),
        Leg(duel.family),
        Leg(files.decks),
        Leg(editor.editor),
        Leg(files.files),
        Leg(files.restore),
        Leg(lines.lines),
        Leg(kiosk.visit, player="", in_kiosk=True),
        Leg(kiosk.exhibit, player="", in_kiosk=True, branded=True),
        Leg(wall.wall, player="", in_kiosk=True, branded=True),
        Leg(wall.wall_at_home),
        Leg(operator.operator, player="", in_kiosk=True),
        Leg(operator.joined, player="", in_kiosk=True, database="postgresql://kiosk@db.invalid/chess"),
    )
}


@contextmanager
def wearing(game: Driver, **look: Any) -> Iterator[None]:
    if not look:
        yield
        return
    profile, overrides = game.profile, game.profile.overrides
    profile.override({**overrides, **look})
    game.frame()
    yield
    profile.override(overrides)
    game.frame()


def start_leg(name: str, folder: Path, size: Point, language: str, drawing: bool = True) -> Driver:
    leg, config = LEGS[name], kiosk.CONFIG._replace(languages=tuple(dict.fromkeys((language, "nb", "en"))))
    fill_leaderboards(folder)
    own = kiosk.branded(config, folder) if leg.branded else config._replace(database=leg.database)
    in_kiosk = own if leg.in_kiosk else None
    game = Driver(folder, size, language, leg.player, seed=4, kiosk=in_kiosk, drawing=drawing)
    game.hurried = not drawing
    return game


def walk_leg(name: str, game: Driver) -> Iterator[str]:
    """Each stop, once its screen has come to rest."""
    for stop in LEGS[name].walk(game):
        game.frame()
        game.wait(3200 if game.screen in ("result", "summary") else 700)
        yield stop
    game.close()


def tour(
    folder: Path, size: Point, language: str, drawing: bool = True, legs: Iterable[str] = LEGS, **look: Any
) -> Iterator[Stop]:
    """`look` are settings that each screen is shown with, whoever is playing."""
    for name in legs:
        game = start_leg(name, folder / name, size, language, drawing)
        for stop in walk_leg(name, game):
            with wearing(game, **look):
                yield stop, game
