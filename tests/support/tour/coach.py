"""A coach's screens: adding a class, its table, and the PIN."""

from collections.abc import Iterator

import pygame

from tests.support.driver import Driver
from tests.support.rounds import play, seat

_CLASS = (
    "No.\tName\n1\tAnna Berg\n2\tÅse\n3\tWolfgang Maximilian von Hohenstein\n"
    "4\tÉmile\n5\tanna berg\n6\tZofia\n" + "".join(f"{n}\tVisitor {n}\n" for n in range(7, 30))
)
_EXPORT = "Student,ID,Login,Section,Born,Mail,Forks,Pins\nPoints Possible,,,,,,10,10\n" + "".join(
    f'"{name}",{n},pupil{n},4{"AB"[n % 2]},2016-03-0{n},pupil{n}@example.org,{n},7\n'
    for n, name in enumerate(("Holt, Mia", "Park, Leo", "Roy, Ivo", "Dahl, Åse", "Sato, Jun", "Holt, Mia"), 1)
)


def drop_text(game: Driver, text: str) -> None:
    game.frame(pygame.Event(pygame.DROPTEXT, text=text))


def enter_pin(game: Driver, digits: str) -> None:
    game.use(*digits, "main")


def coach(game: Driver) -> Iterator[str]:
    game.use("part.together", "coach", "main")
    yield "class-add"
    drop_text(game, "Berg, Anna\nLund, Ben")
    yield "class-two-readings"
    drop_text(game, _EXPORT)
    yield "class-columns"
    drop_text(game, _CLASS)
    yield "class-preview"
    for name, misses in (("Anna Berg", 0), ("Émile", 4), ("Zofia", 2)):
        play(seat(game.club, name), misses)
    game.use("main")
    yield "coach-pin-offer"
    game.use("decline", "sort.first_try")
    yield "coach"
    game.use("save")
    game.pick(game.app.context.tr("files.home"))
    game.use("main")
    yield "class-saved"
    game.use("main", "pin")
    enter_pin(game, "2468")
    enter_pin(game, "2468")
    game.use("close", "coach")
    yield "class-locked"
    game.use("main")
    enter_pin(game, "1")
    yield "coach-pin"
    enter_pin(game, "2468")
    game.use("pin")
    yield "coach-new-pin"
