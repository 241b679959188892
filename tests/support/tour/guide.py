"""The guided boards, as Help replays them."""

from collections.abc import Iterator

import chess

from game.logic.guide import CHEER_MS, LESSONS
from tests.support.driver import Driver


def guide(game: Driver) -> Iterator[str]:
    game.use("settings", "help", "tab.scoring")
    yield "help-scoring"
    game.use("tab.keys")
    yield "help-keys"
    game.use("guide")
    yield "guide-look"
    for number, lesson in enumerate(LESSONS, 1):
        game.use("main")
        if lesson.patience_ms:
            game.place({chess.D4: "R"})
        game.wait(1000)
        yield f"guide-{number}"
        game.place(lesson.pieces)
        game.frame()
        if number == 1:
            yield "guide-submit"
        game.use("main")
        if number == 1:
            yield "guide-right"
        game.wait(CHEER_MS)
    yield "guide-won"
