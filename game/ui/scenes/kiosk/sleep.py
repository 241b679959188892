"""The black screen outside the opening hours."""

import math

from game.ui.engine.view import View
from game.ui.exits import Exit
from game.ui.input.intents import Intent, Pointer, Scroll, Signal, Touch
from game.ui.input.mouse_movement import MouseMovement
from game.ui.shell.scene import Scene

_OFF_AGAIN_MS = 60_000
"""The X server lights the screen for any input, also for a tremble that wakes nothing here."""


class SleepScene(Scene):
    screen = "sleep"
    may_idle = False
    uses_banner = True
    way_out = Exit.RESTART

    def enter(self) -> None:
        self._off_at = -math.inf
        self._mouse = MouseMovement()

    def leave(self) -> None:
        self.kiosk.light_screen(True)

    def update(self) -> None:
        if self.kiosk.is_open:
            self.close()
        elif self.context.now - self._off_at >= _OFF_AGAIN_MS:
            self._off_at = self.context.now
            self.kiosk.light_screen(False)

    def intercept(self, intent: Intent) -> bool:
        if isinstance(intent, Signal | Scroll) or (isinstance(intent, Pointer) and self._wakes(intent)):
            self.close()
        return True

    def _wakes(self, pointer: Pointer) -> bool:
        if pointer.touch is not Touch.HOVER:
            return pointer.touch is Touch.PRESS
        return self._mouse.has_moved(pointer.position)

    def build(self, view: View) -> None:
        view.card(view.frame.whole, "#000000", 0)
