"""The Journey: its maps, a level won and lost, a prize, and what can be worn."""

from collections.abc import Iterator

import chess

from game.logic.journey.levels import WORLDS
from game.logic.position.fen import Placement
from game.logic.round.round import COUNTDOWN_MS
from tests.support.driver import Driver


def to_place(game: Driver) -> Placement:
    assert game.session.round is not None
    return game.session.round.challenge.to_place


def far_off(game: Driver) -> Placement:
    """One piece, too far from all that were shown to be a near miss."""
    original = game.original
    square = max(chess.SQUARES, key=lambda at: min(chess.square_distance(at, each) for each in original))
    return {square: next(iter(to_place(game).values()))}


def play_level(game: Driver, right: bool = True) -> None:
    """From the first countdown to the level's end, with every piece right or every piece wrong."""
    while game.screen != "level_end":
        game.to_recall()
        if game.screen == "question":
            game.answer(right)
        else:
            game.place(to_place(game) if right else far_off(game))
            game.use("main")
        game.use("main")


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
    game.use("jump")
    game.wait(COUNTDOWN_MS)
    yield "magpie-study"
    game.use("main")
    game.wait(1100)
    yield "magpie-theft"
    game.to_recall()
    yield "magpie-recall"
    play_level(game, right=False)
    yield "jump-failed"
    game.use("again")
    play_level(game)
    game.use("main")
    yield "prize"
    game.use("main", "main", "main")
    play_level(game, right=False)
    yield "level-failed"
    game.use("map", "main")
    yield "level-intro-longer"
    game.use("main")
    play_level(game, right=False)
    game.use("map", "main")
    yield "level-intro-hints"
    game.use("main")
    game.to_recall()
    yield "recall-with-hints"
    game.use("main", "main", "main")
    yield "recall-empty"
    game.use("main")
    yield "peek-suggested"
    game.use("peek")
    yield "peek"
    play_level(game)
    yield "level-helped"
    game.use("map")
    for world in WORLDS[1:]:
        yield f"journey-{world.name}"
        game.use("world.next")
    game.use("level.60")
    yield "level-intro-last"
    game.use("jump")
    game.wait(COUNTDOWN_MS)
    yield "sky-study"
    game.to_recall()
    yield "sky-recall"
    game.use("close", "confirm", "players", "wardrobe", "avatar.fox")
    yield "wardrobe"


def one_off(game: Driver) -> Placement:
    """All that is asked for, with one piece on the square beside its own."""
    attempt, original = dict(to_place(game)), game.original
    square = min(attempt)
    beside = next(at for at in chess.SquareSet(chess.BB_KING_ATTACKS[square]) if at not in original)
    attempt[beside] = attempt.pop(square)
    return attempt


def board_results(game: Driver) -> Iterator[str]:
    game.use("part.journey", "main", "main")
    for stop, attempt in (("near", one_off), ("glad", to_place), ("puzzled", far_off)):
        game.to_recall()
        game.place(attempt(game))
        game.use("main")
        yield f"board-{stop}"
        game.use("main")
    game.use("close", "confirm", "world.next", "world.next", "level.30", "jump")
    while not game.session.mode.finished:
        game.to_recall()
        if game.screen == "question":
            game.answer(True)
        else:
            game.place(to_place(game))
            game.use("main")
        if not game.session.mode.finished:
            game.use("main")
    yield "board-magpie"


def somebody_else(game: Driver) -> Iterator[str]:
    game.use("part.journey", "main", "main")
    play_level(game)
    game.use("map", "part.play", "main")
    game.finish_round()
    game.use("sign")
    game.type("Pia")
    game.use("main")
    yield "is-you"
