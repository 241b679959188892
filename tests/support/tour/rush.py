"""Rush, at home. A kiosk's is the same but for the names."""

from collections.abc import Iterator

from tests.support.driver import Driver
from tests.support.rush import answer, finish, to_question


def rush(game: Driver) -> Iterator[str]:
    game.use("part.arcade", "rush")
    yield "rush-count"
    game.wait(800)
    yield "rush-look"
    answer(game, True)
    for _ in range(3):
        yield f"rush-{to_question(game).kind}"
        answer(game, True)
    answer(game, True)
    yield "rush-bonus"
    answer(game, False)
    yield "rush-miss"
    game.use("close")
    yield "rush-leave"
    game.use("main")
    finish(game, 2)
    yield "rush-end"
    game.use("leaderboard")
    yield "rush-leaderboard"
    game.use("main")
    answer(game, False)
    finish(game)
    yield "rush-nothing"
    game.use("close")
    yield "rush-best"
