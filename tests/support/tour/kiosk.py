"""A kiosk, for visitors and for its operator."""

from collections.abc import Iterator

from tests.support.driver import Driver


def visit(game: Driver) -> Iterator[str]:
    game.wait(9000)
    yield "attract"
    game.wait(22_000)
    yield "attract-scores"
    game.pad("a")
    yield "start"
    game.wait()
    game.app.stage.view.controls["help"].activate()
    yield "help-stick"
    game.use("main", "climb")
    for misses in (0, 0, 1, 0, 0, 2):
        game.finish_round(misses)
        game.use("main")
    game.to_recall()
    yield "climb"
    game.use("close")
    yield "climb-leave"
    game.use("main")
    game.submit()
    yield "climb-result"
    game.use("main")
    yield "climb-summary"
    game.use("sign")
    game.type("rude")
    game.use("main")
    yield "name-refused"
    for _ in range(4):
        game.key("backspace")
    game.type("Wang")
    game.use("main")
    yield "leaderboard-kiosk"
    game.use("close", "close")
    yield "start-again"
    game.wait(61_000)
    yield "idle"
    game.wait(20_000)


def operator(game: Driver) -> Iterator[str]:
    game.key("f2")
    for _ in range(3):
        game.use("1", "main")
    yield "pin"
    game.wait(5000)
    game.use(*"2468", "main")
    yield "operator"
    game.use("scores", "board.hard")
    yield "operator-scores"
    game.use("list")
    yield "operator-remove"
    game.use("main", "reset")
    yield "operator-reset"
    game.use("main", "close", "inputs")
    game.pad("a")
    game.key("left")
    yield "operator-inputs"
