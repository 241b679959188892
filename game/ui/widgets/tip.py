"""The name of a button that shows only an icon."""

from collections.abc import Iterable, Mapping

from game.ui import theme
from game.ui.engine.control import Control
from game.ui.engine.focus import draw_ring
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.shell.context import Context

DELAY_MS = 500
_HEIGHT, _GAP = 40, 8


class Tips:
    """Rings the focused control, and names the icon button that is held, focused or pointed at."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._named: tuple[Control | None, int] = (None, 0)
        """The control that is held, focused or pointed at, and since when."""

    def draw(
        self, view: View, controls: Mapping[str, Control], held: Iterable[Control], ringed: str | None
    ) -> None:
        in_use, now = [*held], self._context.now
        if ringed:
            draw_ring(view, controls[ringed])
            in_use.append(controls[ringed])
        control = next(iter((*in_use, *(other for other in controls.values() if other.pointed_at))), None)
        if control is not self._named[0]:
            self._named = (control, now)
        if control and control.tip and now - self._named[1] >= DELAY_MS:
            x, y, w, h = control.area
            show_tip(view, view.frame.units((x, y, w, h)), self._context.tr(control.tip))


def show_tip(view: View, button: Box, text: str) -> None:
    """Draw a tip above its button, where a finger does not hide it, or else below."""
    whole, width = view.frame.whole, view.text_width(text, bold=True) + 28
    left = max(_GAP, min(button.x + (button.w - width) / 2, whole.w - width - _GAP))
    above = button.y - _HEIGHT - _GAP
    box = Box(left, above if above >= 0 else button.bottom + _GAP, width, _HEIGHT)
    view.card(box, theme.TEXT, 12)
    view.text(box, text, colour=theme.ON_ACCENT, bold=True, align="centre")
