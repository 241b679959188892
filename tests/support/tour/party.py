"""Together, a party and a show."""

from collections.abc import Iterator
from contextlib import redirect_stdout
from io import StringIO
from random import Random

from game.cli import main
from game.logic.position.generate import generate_position
from tests.support.driver import Driver
from tests.support.tour.samples import NAMES


def add_deck(game: Driver, name: str, *sizes: int) -> list[str]:
    rng, file = Random(5), game.club.folder / f"{name}.txt"
    fens = [generate_position(size, rng) for size in sizes]
    file.write_text("".join(f"{fen}\tLesson {n}\n" for n, fen in enumerate(fens, 1)))
    game.club.worker.wait()
    with redirect_stdout(StringIO()):
        assert main(["--data-dir", str(game.club.folder), "import", str(file)]) == 0
    return fens


def party(game: Driver) -> Iterator[str]:
    game.use("part.together")
    yield "together"
    game.use("party")
    yield "party-new"
    for name in NAMES[5:7]:
        game.club.players.enrol(name)
    add_deck(game, "Endings", 5, 7, 6)
    game.use("close", "party", "all", "guest", "guest", "source.next")
    yield "party-small-deck"
    game.use("source.next", "laps.less", "main")
    for misses in (1, 0, 3, 2):
        if misses == 3:
            yield "party-turn"
        game.use("main")
        game.finish_round(misses)
        game.use("main")
    game.use("skip")
    yield "party-standings"
    game.use("main", *["skip"] * 5)
    yield "party-podium"
    game.use("done", "close", "coach", "show")
    yield "show-set-up"
    game.use("main")
    yield "show-ready"
    game.use("close", "source.next", "main", "main")
    yield "show-shown"
    game.use("main")
    yield "show-hidden"
    game.use("main")
    yield "show-revealed"
    game.use("close", "source.previous", "source.previous")
    yield "show-tactics"
    game.use("main")
    while game.app.context.tr("lines.next_move") not in game.texts:
        game.use("main")
    yield "show-solution"
