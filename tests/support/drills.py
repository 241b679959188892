"""Answers in the drills of Squares, by any kind of hands."""

from collections.abc import Callable

import chess
import pygame

from game.club.squares import SquaresActivity
from game.logic.squares import SquaresRun, SquaresTask, is_light, shortest_way
from game.ui.board.gestures import BoardControl, GestureReader
from game.ui.scenes.squares.squares import SquaresScene
from tests.support.driver import Driver, Point

Hands = Callable[[Driver, chess.Square | str], None]
"""Picks a square, or the colour "light" or "dark"."""


def run_of(game: Driver) -> SquaresRun:
    scene = game.app.stage.scene
    assert isinstance(scene, SquaresScene)
    assert isinstance(scene.activity, SquaresActivity)
    assert scene.activity.run is not None
    return scene.activity.run


def picker_of(game: Driver) -> GestureReader:
    board = game.view.controls["board"]
    assert isinstance(board, BoardControl)
    return board.reader


def middle(game: Driver, target: chess.Square | str) -> Point:
    if isinstance(target, str):
        return game.where(target)
    return pygame.Rect(picker_of(game).geometry.square_area(target)).center


def by_finger(game: Driver, target: chess.Square | str) -> None:
    at = middle(game, target)
    game.frame(game.finger(pygame.FINGERDOWN, at), game.finger(pygame.FINGERUP, at))


def answer(game: Driver, right: bool = True, hands: Hands = by_finger) -> None:
    run = run_of(game)
    target, knight = run.question
    steps: list[chess.Square | str]
    if run.drill is SquaresTask.COLOUR:
        steps = ["light" if is_light(target) == right else "dark"]
    elif not right:
        steps = [(target if knight is None else knight) ^ 1]
    else:
        steps = [target] if knight is None else [*shortest_way(knight, target)]
    for step in steps:
        game.wait(200)
        hands(game, step)
