"""Steps of a duel on the real screens."""

import pygame

from game.club.duel import Match
from game.logic.position.fen import Placement, placement_of
from game.ui.scenes.duel.panels.seat import DuelSeat
from game.ui.scenes.duel.play import DuelPlayScene
from tests.support.driver import Driver


def _scene(game: Driver) -> DuelPlayScene:
    scene = game.app.stage.scene
    assert isinstance(scene, DuelPlayScene)
    return scene


def match_of(game: Driver) -> Match:
    return _scene(game).match


def panel(game: Driver, seat: int) -> DuelSeat:
    return _scene(game).panels[seat]


def original(game: Driver, seat: int) -> Placement:
    return placement_of(match_of(game).heat.rounds[seat].challenge.fen)


def touch(game: Driver, *keys: str) -> None:
    """Tap each control, after the pause that a person would make."""
    for key in keys:
        game.wait()
        game.tap(key)


def to_recall(game: Driver) -> None:
    while deadline := match_of(game).heat.deadline:
        game.wait(deadline - game.now)
    game.wait()


def rebuild(game: Driver, seat: int, misses: int = 0, by_mouse: bool = False) -> None:
    for square, letter in list(original(game, seat).items())[misses:]:
        for at in (game.where(f"seat{seat}.tile.{letter}"), game.seat(seat).where(square)):
            if by_mouse:
                game.frame(game.mouse(pygame.MOUSEBUTTONDOWN, at), game.mouse(pygame.MOUSEBUTTONUP, at))
            else:
                game.frame(game.finger(pygame.FINGERDOWN, at), game.finger(pygame.FINGERUP, at))


def play_board(game: Driver, *misses: int) -> None:
    """From the 3-2-1 to the results. Each seat that plays leaves out so many pieces."""
    to_recall(game)
    for seat, count in zip(list(match_of(game).heat.rounds), misses, strict=True):
        rebuild(game, seat, count)
        touch(
            game, f"seat{seat}.main", *([] if panel(game, seat).look().attempt else [f"seat{seat}.confirm"])
        )
    await_results(game)


def await_results(game: Driver) -> None:
    """The worker may finish just after the match has looked, and the results then come a frame later."""
    game.frame(after=0)


def move_on(game: Driver) -> None:
    touch(game, *(f"seat{seat}.main" for seat in match_of(game).referee.people))


def await_rivals(game: Driver) -> None:
    while match_of(game).table().turned_at is None:
        game.wait(400)
