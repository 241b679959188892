"""A player who has one switch, and watches the frame."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

import chess
import pygame

from game.ui.board.gestures import BoardControl
from game.ui.engine.control import ScanStop
from game.ui.engine.scan import ends, stops_of
from game.ui.engine.view import View
from game.ui.widgets.button import Button
from game.ui.widgets.scroller import Scrollbar, Scroller
from game.ui.widgets.slider import Slider
from game.ui.widgets.tap_area import TapArea
from tests.support.driver import Driver

_PATIENCE = 40
MOST_PRESSES, MOST_STEPS = 5, 24


class SwitchPlayer:
    """Waits until the frame is round what they want, and presses. They give no other input."""

    def __init__(self, game: Driver, press: Callable[[], object] | None = None) -> None:
        self._game = game
        self._press = press or (lambda: game.key("space"))
        self.presses = self.steps = 0

    def step(self) -> None:
        self._game.wait((self._game.app.scanner.wake_at or 0) - self._game.now)
        self.steps += 1

    def choose(self, *targets: str | chess.Square) -> None:
        for target in targets:
            self._choose(target)

    def press(self) -> None:
        self._game.wait()
        self._press()
        self.presses += 1

    def _choose(self, target: str | chess.Square) -> None:
        for _ in range(_PATIENCE):
            stop = self._game.app.scanner.stop
            assert stop is not None
            is_way_out = not (stop.parts or stop.press)
            if is_way_out or any(self._is(end, target) for end in ends(stop)):
                self.press()
                if stop.press:
                    return
            else:
                self.step()
        raise AssertionError(f"the frame never came to {target} on {self._game.screen}")

    def _is(self, end: ScanStop, target: str | chess.Square) -> bool:
        if isinstance(target, str):
            return end.key == ("" if target == "back" else target)
        return bool(end.key) and end.area.collidepoint(self._game.where(target))


def out_of_scan(view: View) -> Iterator[str]:
    """What a finger can do on a screen, and one switch cannot or only after too long a wait."""
    back = ScanStop(pygame.Rect(0, 0, 1, 1), print)
    costs = list(_costs(stops_of(view, back)))
    reached = Counter(stop.key for stop, _, _ in costs)
    for key, control in view.controls.items():
        upright = getattr(control, "upright", control)
        if isinstance(upright, Slider):
            missed = not (reached[f"{key}.less"] and reached[f"{key}.more"])
        elif isinstance(upright, BoardControl):
            missed = reached[key] != 64
        elif isinstance(upright, Scroller):
            missed = reached[key] != (min(upright.count, upright.visible) if upright.pick else 0)
        elif isinstance(upright, Button):
            # A picture repeats its card's button, and what the arrows skip is locked or about to go.
            skipped = key.endswith(".picture") if isinstance(upright, TapArea) else not upright.focusable
            missed = bool(upright.command) and not reached[key] and not skipped
        else:
            missed = not reached[key] and not isinstance(upright, Scrollbar)
        if missed:
            yield f"one switch misses {key}"
    for stop, presses, steps in costs:
        if presses > MOST_PRESSES or steps > MOST_STEPS:
            yield f"one switch takes {presses} presses and {steps} steps to {stop.key}"


def _costs(
    stops: Sequence[ScanStop], presses: int = 1, steps: int = 0
) -> Iterator[tuple[ScanStop, int, int]]:
    for waited, stop in enumerate(stops, steps):
        yield from _costs(stop.parts, presses + 1, waited) if stop.parts else [(stop, presses, waited)]
