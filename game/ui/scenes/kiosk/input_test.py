"""Shows what the screen and the buttons send."""

from game.config.bindings import Action
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.input.intents import Intent, Pointer, Signal, Touch
from game.ui.shell.scene import Scene
from game.ui.widgets.page import page

_CLOSE_MS = 10_000
_KEPT = 8


class InputTestScene(Scene):
    """Shows each button press without acting on it, and closes after a time-out."""

    screen = "input_test"

    def enter(self) -> None:
        self._lines: list[str] = []
        self._touches: dict[int, tuple[int, int]] = {}
        self._last_input = self.context.now

    def intercept(self, intent: Intent) -> bool:
        if isinstance(intent, Pointer):
            if intent.touch is not Touch.HOVER:
                self._touches = dict(list({**self._touches, intent.id: intent.position}.items())[-_KEPT:])
                self._last_input = self.context.now
            return False
        if isinstance(intent, Signal):
            self._lines = [*self._lines, intent.name][-_KEPT:]
            self._last_input = self.context.now
        elif isinstance(intent, Action) and self._lines and " = " not in self._lines[-1]:
            self._lines[-1] += f" = {intent}"
        return True

    def pulse(self) -> int:
        """The seconds left."""
        return -((self.context.now - self._last_input - _CLOSE_MS) // 1000)

    def update(self) -> None:
        if self.pulse() <= 0:
            self.close()

    def build(self, view: View) -> None:
        tr = self.tr
        body = page(view, tr("operator.inputs"), self.close, tr("operator.inputs_closes", n=self.pulse()))
        view.card(body)
        hint, *rows = body.inset(24).centred(h=520).rows(_KEPT + 1)
        view.text(hint, tr("operator.inputs_hint"), colour=theme.MUTED, align="centre")
        for line, row in zip(reversed(self._lines), rows, strict=False):
            colour = theme.ACCENT if row is rows[0] else theme.TEXT
            view.text(row, line, theme.LARGE, colour, bold=True, align="centre", foreign=True)

    def floating(self, view: View) -> None:
        for x, y in self._touches.values():
            spot = Box(x / view.frame.scale, y / view.frame.scale, 0, 0)
            view.card(spot.inset(-36), theme.GOOD, 36, line=4)
            view.card(spot.inset(-4), theme.GOOD, 4)
