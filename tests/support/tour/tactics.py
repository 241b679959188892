"""Tactics: the set-up, the three steps, the questions and each kind of result."""

from collections.abc import Iterator

import chess

from game.logic.tactics.solving import squares_of
from tests.support.driver import Driver
from tests.support.due import learn_for_days
from tests.support.rounds import play
from tests.support.tactics import BACK_RANK, PROMOTION, import_puzzle, in_play


def _mark(game: Driver, uci: str) -> None:
    for name in (uci[:2], uci[2:4]):
        game.click(chess.parse_square(name))


def _answer_rightly(game: Driver) -> None:
    while (current := game.session.round) and current.solver and (question := current.solver.view.question):
        game.wait()
        game.click(squares_of(chess.Board(current.solver.working.fen), question)[-question.another])


def tactics(game: Driver) -> Iterator[str]:
    game.use("part.train", "tactics")
    yield "tactics-set-up"
    game.use("main")
    game.wait(1600)
    yield "tactics-study"
    game.to_recall()
    _mark(game, in_play(game).solution[0])
    yield "tactics-discs"
    game.use("main")
    yield "tactics-solved"
    game.use("close", "step.tactic_earlier")
    game.session.start("tactics")
    for _ in range(11):
        play(game.session)
    game.use("main")
    game.to_recall()
    game.use("main")
    yield "tactics-reading"
    game.read_out()
    yield "tactics-earlier"
    game.use("give_up")
    yield "tactics-question"
    while game.screen == "tactic":
        game.wait()
        game.click(chess.D4)
    yield "tactics-memory"
    learn_for_days(game, 2)
    game.use("close", "close", "progress")
    yield "tactics-progress"
    import_puzzle(game.club.folder, *BACK_RANK)
    import_puzzle(game.club.folder, *PROMOTION, "Promotions")
    game.use("close", "tactics", "step.tactic_empty", "source")
    game.pick("Puzzles")
    yield "tactics-own"
    game.use("main")
    game.to_recall()
    _mark(game, "d2d8")
    game.use("main")
    yield "tactics-reply"
    _mark(game, "d1d7")
    game.use("main")
    _answer_rightly(game)
    yield "tactics-chess"
    game.use("close", "source")
    game.pick("Promotions")
    game.use("main")
    game.to_recall()
    _mark(game, "e7e8")
    yield "tactics-promotion"
