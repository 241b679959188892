"""Palms and bounces on every board, with simulated fingers and again on the real panel."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple

import chess
import pytest

from game.logic.squares import best_hops
from game.ui.board.gestures import GestureReader
from tests.support import duels, rush
from tests.support.drills import run_of
from tests.support.lines import drill_of, import_lines
from tests.support.panel import finger_maker


class Board(NamedTuple):
    square: chess.Square
    """Where a tap plays something."""
    played: Callable[[], object]
    where: Callable | None = None


def reader(game):
    return game.view.controls["board"].reader


def recall(game):
    game.use("main")
    game.to_recall()
    game.use("tile.K")
    return Board(chess.D4, lambda: dict(game.attempt))


def follow(game):
    game.use("part.train", "follow")
    while game.screen != "recall":
        game.use("main")
    game.use(next(iter(game.attempt)))
    square = next(square for square in range(chess.A4, chess.H6) if square not in game.attempt)
    return Board(square, lambda: (dict(game.attempt), reader(game).chosen))


def guide(game):
    scene = game.app.stage.scene
    game.wait(scene.guide.round.seconds * 1000)
    square, letter = scene.guide.next_move(None)
    game.use(f"tile.{letter}")
    return Board(square ^ 9, lambda: (scene.guide.missing, scene.guide.miss))


def duel(game):
    game.use("part.together", "duel")
    duels.touch(game, "seat0.main", "seat1.main", "seat0.main")
    duels.to_recall(game)
    game.seat(1).use("tile.K")
    return Board(chess.D4, lambda: dict(duels.match_of(game).heat.rounds[1].attempt), game.seat(1).where)


def lines(game, square=chess.E4):
    import_lines(game.club.folder)
    game.use("part.train", "deck", "main", "skip", chess.E2)
    return Board(square, lambda: (dict(drill_of(game).tries), reader(game).selected))


def wrong_move_in_lines(game):
    return lines(game, chess.E3)


def squares(game, drill="find"):
    game.use("part.train", "drills", "squares", f"drill.{drill}", "main")
    game.wait(1500)
    target, knight = run_of(game).question
    return Board(target if knight is None else min(best_hops(knight, target)), lambda: run_of(game).last)


def knight(game):
    return squares(game, "knight")


def tactic(game):
    game.use("part.train", "tactics", "main")
    game.to_recall()
    hand = reader(game)
    return Board(chess.D4, lambda: (hand.origin, hand.target))


def question_after_a_tactic(game):
    tactic(game)
    game.use("give_up")
    solver = game.session.round.solver
    return Board(chess.D4, lambda: solver.solving)


def in_a_rush(game):
    game.use("part.arcade", "rush")
    return Board(rush.to_question(game).square, lambda: rush.run_of(game).tally)


BOARDS = [recall, follow, guide, duel, lines, wrong_move_in_lines, squares, knight]
BOARDS += [tactic, in_a_rush, question_after_a_tactic]


@pytest.fixture(scope="module", params=["simulated", "panel"])
def fingers_for(request):
    yield from finger_maker(request.param)


@pytest.fixture(params=BOARDS)
def table(request, start, fingers_for):
    """The fingers, the board that they are about to play on, and all that has been played and stored."""
    game = start(drawing=False, **({"guided": True} if request.param is guide else {"player": "Åse"}))
    board = request.param(game)
    fingers = fingers_for(game)
    game.wait()

    def state():
        with closing(sqlite3.connect(game.club.folder / "history.sqlite3")) as history:
            return board.played(), list(history.iterdump())

    yield fingers, board.square, board.where or game.where, state
    fingers.lift_all()


def patch(square):
    """The square, and its neighbours along the rank and the file."""
    return square, square ^ 1, square ^ 8


@pytest.mark.parametrize("slide", [0, 1], ids=["still", "sliding"])
def test_a_palm_plays_and_stores_nothing(table, slide):
    fingers, square, where, state = table
    before = state()
    for finger, under in enumerate(patch(square)):
        fingers.down(where(under), finger, after=10)
    for finger, under in enumerate(patch(square) if slide else ()):
        fingers.move(where(under ^ 16), finger)
    fingers.game.wait(200)
    fingers.lift_all()
    assert state() == before
    # It bounces as it leaves.
    fingers.tap(where(square ^ 16 * slide), after=30)
    assert state() == before
    fingers.tap(where(square))
    assert state() != before


@pytest.mark.parametrize("gap", [30, 240])
def test_a_bounce_plays_and_stores_nothing(table, gap):
    fingers, square, where, state = table
    before = state()
    fingers.tap(where(square))
    once = state()
    fingers.tap(where(square), after=gap)
    assert before != once == state()


@pytest.mark.parametrize("palm", [True, False])
def test_a_palm_drags_no_piece_in_lines(start, fingers_for, palm):
    game = start(player="Åse", drawing=False)
    lines(game)
    fingers = fingers_for(game)
    for finger, square in enumerate(patch(chess.D2) if palm else [chess.D2]):
        fingers.down(square, finger, after=10)
    fingers.move(chess.D3)
    fingers.lift_all()
    assert bool(drill_of(game).tries) != palm


def test_every_kind_of_reader_is_among_the_boards():
    def kinds(base):
        return {name for kind in base.__subclasses__() for name in {kind.__name__, *kinds(kind)}}

    # A new kind needs an entry in BOARDS.
    assert kinds(GestureReader) == {"BlindHand", "Hand", "Mover", "MoveHand", "PieceHopper", "SquarePicker"}
