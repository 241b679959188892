"""Print: worksheets, reports and diplomas."""

from collections.abc import Iterator
from random import Random
from threading import Event
from unittest.mock import patch

from game.club.decks.importer import Import
from game.club.pin_lock import choose_pin
from game.logic.position.generate import generate_position
from game.printing.orders import Printed
from tests.support.driver import Driver

DECK = "Forks, pins and skewers for the autumn term"


def open_print(game: Driver) -> None:
    """From the menu, with a class of two and a deck of ten."""
    club, rng = game.club, Random(1)
    choose_pin(club)
    club.groups.enrol(club.groups.create("4A"), ["Ada", "Bo"])
    Import(club.folder, "\n".join(generate_position(5, rng) for _ in range(10)), DECK).advance(60)
    game.use("part.together", "coach", "print")


def save_at_home(game: Driver) -> None:
    game.use("main")
    game.pick(game.app.context.tr("files.home"))
    game.use("main")


def paper(game: Driver) -> Iterator[str]:
    open_print(game)
    yield "print"
    game.use("source.next", "first.more", "paper.letter")
    yield "print-deck"
    game.use("kind.reports")
    yield "print-reports"
    game.use("kind.diplomas")
    yield "print-diplomas"
    game.use("main")
    game.pick(game.app.context.tr("files.home"))
    seen = Event()

    def slowly(*_: object) -> Printed:
        seen.wait(60)
        return Printed("Diplomas: 4A", 2, b"")

    with patch("game.ui.scenes.coach.print_set_up.printed", slowly):
        game.waits_for_disk = False
        game.use("main")
        yield "print-working"
        seen.set()
        game.waits_for_disk = True
        game.wait()
    yield "print-saved"
