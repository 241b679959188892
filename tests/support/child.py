"""A player who cannot read, and goes by what is drawn."""

from collections.abc import Callable

from game.ui.widgets.pointing import FINGERTIP, hand_image
from tests.support.driver import Driver, Point
from tests.support.panel import Fingers


def hand_at(game: Driver) -> Point | None:
    """Where the drawn hand points, if there is one."""
    over = game.app.stage.blank_view()
    game.app.stage.draw_floating(over)
    for (x, y, side, _), _, arguments in over.elements:
        if hand_image in arguments:
            return round(x + side * FINGERTIP[0]), round(y + side * FINGERTIP[1])
    return None


def follow_the_hand(
    game: Driver, until: Callable[[], object], pace_ms: int = 1500, tap: Callable[[Point], None] | None = None
) -> None:
    """Watch the hand for a while each time, and tap where it has come to."""
    for _ in range(400):
        if until():
            return
        game.wait(250)
        if hand_at(game):
            game.wait(pace_ms)
            if at := hand_at(game):
                (tap or Fingers(game).tap)(at)
                game.frame()
    raise AssertionError(f"the hand led nowhere from the screen {game.screen}")
