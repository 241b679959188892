"""The Journey: its maps, a level won and lost, a prize, and what can be worn."""

from collections.abc import Iterator

from game.logic.journey.levels import BOARDS_IN_A_LEVEL, WORLDS
from game.logic.round.round import COUNTDOWN_MS
from tests.support.driver import Driver


def play_level(game: Driver, right: bool = True) -> None:
    """From the first countdown to the level's end, with every piece right or every piece wrong."""
    for _ in range(BOARDS_IN_A_LEVEL):
        game.to_recall()
        original = game.original
        free = next(square for square in range(64) if square not in original)
        game.place(original if right else {free: next(iter(original.values()))})
        game.use("main", "main")


def journey(game: Driver) -> Iterator[str]:
    game.use("part.journey")
    yield "journey-start"
    game.use("main", "main")
    game.wait(COUNTDOWN_MS)
    yield "journey-study"
    game.use("close")
    yield "journey-leave"
    game.use("main")
    play_level(game)
    game.wait(3000)
    yield "level-won"
    game.use("main")
    game.wait(600)
    yield "journey-hop"
    game.use("level.10")
    yield "level-intro"
    game.use("main")
    play_level(game)
    game.use("main")
    yield "prize"
    game.use("main", "main", "main")
    play_level(game, right=False)
    game.use("main")
    play_level(game, right=False)
    yield "level-failed"
    game.use("map", "main")
    yield "level-intro-longer"
    game.use("main")
    game.to_recall()
    yield "recall-with-peek"
    game.use("main", "main", "main")
    yield "recall-empty"
    game.use("main")
    yield "peek-suggested"
    game.use("peek")
    yield "peek"
    play_level(game)
    game.use("map")
    for world in WORLDS[1:]:
        yield f"journey-{world.name}"
        game.use("world.next")
    game.use("level.60")
    yield "level-intro-last"
    game.use("close", "players", "wardrobe", "avatar.fox")
    yield "wardrobe"


def somebody_else(game: Driver) -> Iterator[str]:
    game.use("part.journey", "main", "main")
    play_level(game)
    game.use("map", "part.play", "main")
    game.finish_round()
    game.use("sign")
    game.type("Pia")
    game.use("main")
    yield "is-you"
