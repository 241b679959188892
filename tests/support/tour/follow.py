"""Follow the moves: its set-up, its three steps and its result."""

from collections.abc import Iterator

from game.logic.position.moves import Ply
from tests.support.driver import Driver
from tests.support.rounds import play


def plies_in_play(game: Driver) -> tuple[Ply, ...]:
    assert game.session.round is not None
    assert game.session.round.challenge.line is not None
    return game.session.round.challenge.line.plies


def hear_out(game: Driver) -> None:
    while game.screen == "moves":
        game.use("main")


def _deepen(game: Driver, rounds: int) -> None:
    game.session.start("follow")
    for _ in range(rounds):
        play(game.session)


def follow(game: Driver) -> Iterator[str]:
    game.use("part.train", "follow")
    yield "follow-set-up"
    game.use("main", "main", "main")
    yield "follow-watch"
    game.use("close", "confirm", "step.moves_read")
    _deepen(game, 3)
    game.use("main", *["main"] * 4)
    yield "follow-read"
    hear_out(game)
    for ply in plies_in_play(game)[:3]:
        for square in ply.ways[0]:
            game.click(square)
    game.click(plies_in_play(game)[2].ways[0][1])
    yield "follow-recall"
    game.use("main")
    yield "follow-lost"
    game.wait(9000)
    yield "follow-marks"
    game.use("close", "step.moves_blind", "source.own")
    yield "follow-no-lines"
    game.use("source.openings")
    _deepen(game, 17)
    yield "follow-openings"
    game.use("choose")
    yield "follow-opening-list"
    game.use("close", "main", *["main"] * 19)
    yield "follow-blind"
    hear_out(game)
    game.use("main", "confirm")
    yield "follow-deep"
