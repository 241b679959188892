"""The name of a button that shows only an icon."""

from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View

DELAY_MS = 500
_HEIGHT, _GAP = 40, 8


def show_tip(view: View, button: Box, text: str) -> None:
    """Above the button, where a finger does not hide it, or else below."""
    whole, width = view.frame.whole, view.text_width(text, bold=True) + 28
    left = max(_GAP, min(button.x + (button.w - width) / 2, whole.w - width - _GAP))
    above = button.y - _HEIGHT - _GAP
    box = Box(left, above if above >= 0 else button.bottom + _GAP, width, _HEIGHT)
    view.card(box, theme.TEXT, 12)
    view.text(box, text, colour=theme.ON_ACCENT, bold=True, align="centre")
