"""The name of a button that shows only an icon."""

from collections.abc import Mapping, Sequence

from game.i18n import Translator
from game.ui import theme
from game.ui.engine.control import Control
from game.ui.engine.layout import Box
from game.ui.engine.view import View

DELAY_MS = 500
_HEIGHT, _GAP = 40, 8


class Tips:
    """Shows the name of the icon button that is held, focused or pointed at."""

    def __init__(self) -> None:
        self._named: tuple[Control | None, int] = (None, 0)
        """The control that is held, focused or pointed at, and since when."""

    def draw(
        self, view: View, in_use: Sequence[Control], controls: Mapping[str, Control], now: int, tr: Translator
    ) -> None:
        control = next(iter((*in_use, *(other for other in controls.values() if other.pointed_at))), None)
        if control is not self._named[0]:
            self._named = (control, now)
        if control and control.tip and now - self._named[1] >= DELAY_MS:
            x, y, w, h = control.area
            show_tip(view, view.frame.units((x, y, w, h)), tr(control.tip))


def show_tip(view: View, button: Box, text: str) -> None:
    """Draw a tip above its button, where a finger does not hide it, or else below."""
    whole, width = view.frame.whole, view.text_width(text, bold=True) + 28
    left = max(_GAP, min(button.x + (button.w - width) / 2, whole.w - width - _GAP))
    above = button.y - _HEIGHT - _GAP
    box = Box(left, above if above >= 0 else button.bottom + _GAP, width, _HEIGHT)
    view.card(box, theme.TEXT, 12)
    view.text(box, text, colour=theme.ON_ACCENT, bold=True, align="centre")
