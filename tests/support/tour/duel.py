"""A duel of two, and one round a table."""

from collections.abc import Iterator

from tests.support.driver import Driver
from tests.support.duels import await_rivals, move_on, play_board, rebuild, to_recall, touch


def duel(game: Driver) -> Iterator[str]:
    game.use("part.together", "duel")
    if game.view.modal:
        yield "duel-no-room"
        game.resize((800, 1280))
    touch(game, "seat0.main")
    yield "duel-join"
    touch(game, "seat1.main", *["seat1.minus"] * 3, "seat1.main")
    game.wait(1500)
    yield "duel-study"
    play_board(game, 0, 2)
    yield "duel-result"
    move_on(game)
    to_recall(game)
    rebuild(game, 0, 3)
    rebuild(game, 1)
    touch(game, "seat1.main")
    game.wait(7000)
    yield "duel-recall"
    touch(game, "close", "seat1.leave")
    yield "duel-winner"
    touch(game, "close")
    if "table.4" not in game.view.controls:
        game.resize((1280, 800))
    touch(game, "table.4", "seat2.main")
    yield "table-join"
    touch(game, "seat3.main", "seat3.main")
    game.wait(1500)
    yield "table-study"
    play_board(game, 1, 0, 3, 0)
    yield "table-result"
    move_on(game)
    to_recall(game)
    for seat, misses in enumerate((3, 1, 4)):
        rebuild(game, seat, misses)
    yield "table-recall"
    touch(game, "seat1.main", "seat3.main")
    yield "table-countdown"
    touch(game, "close", "seat3.main", "seat3.leave", "seat3.confirm")
    yield "table-leaving"
    touch(game, "seat2.leave", "seat2.confirm", "seat0.leave", "seat0.confirm")
    yield "table-winner"


def rivals(game: Driver) -> Iterator[str]:
    _open(game)
    touch(game, "seat0.main", "seat0.main")
    yield "rival-choice"
    touch(game, "seat0.rival.robot")
    yield "rival-join"
    touch(game, "seat1.previous_player", "seat0.main")
    game.wait(1500)
    yield "rival-study"
    to_recall(game)
    rebuild(game, 0, 2)
    game.wait(9000)
    yield "rival-recall"
    await_rivals(game)
    game.wait()
    yield "rival-time-up"
    touch(game, "close", "seat0.leave")
    yield "rival-winner"
    touch(game, "close")
    if "table.4" not in game.view.controls:
        game.resize((1280, 800))
    touch(game, "table.4", "seat2.rival.chick", "seat3.rival.bear")
    yield "rival-table-join"
    touch(game, "seat0.main")
    to_recall(game)
    game.wait(7000)
    yield "rival-table"


def family(game: Driver) -> Iterator[str]:
    for name in ("Bo", "Cy", "Di"):
        game.club.players.enrol(name)
    _open(game)
    yield "family-offered"
    touch(game, "seat0.main", "seat1.main", "seat1.main")
    for _ in range(3):
        play_board(game, 0, 1)
        move_on(game)
    to_recall(game)
    touch(game, "close", "seat1.leave", "seat1.confirm")
    yield "family-winner"
    touch(game, "close")
    yield "family-join"
    if "table.4" not in game.view.controls:
        game.resize((1280, 800))
    touch(game, "table.4", "seat2.main", "seat3.main", "seat3.main")
    for _ in range(3):
        play_board(game, 0, 1, 1, 1)
        move_on(game)
    to_recall(game)
    touch(game, "close", *(f"seat{seat}.{key}" for seat in (1, 2, 3) for key in ("leave", "confirm")))
    yield "family-table"


def _open(game: Driver) -> None:
    game.use("part.together", "duel")
    if game.view.modal:
        game.resize((800, 1280))
