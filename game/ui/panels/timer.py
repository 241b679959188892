"""The clocks of a round: the 3-2-1 on the empty board, and a ring of seconds."""

import math

from game.logic.round.round import COUNTDOWN_MS
from game.ui import theme
from game.ui.board.layout import RoundLayout
from game.ui.engine import paint
from game.ui.engine.layout import Area, Box
from game.ui.engine.view import View

_RING_STEPS = 360


def count_after(elapsed_ms: int) -> int:
    return max(1, 3 - 3 * elapsed_ms // COUNTDOWN_MS)


def show_count(view: View, board: Area, count: int) -> None:
    disc = view.frame.units(board).square(176)
    view.card(disc, theme.BACKGROUND, disc.w)
    view.text(disc, str(count), theme.COUNT, theme.ACCENT, bold=True, align="centre")


def timer_box(layout: RoundLayout) -> Box:
    return (layout.aside or layout.body).inset(8).square(280)


def show_dial(view: View, box: Box) -> None:
    """What the study time's ring lies on."""
    dial = box.inset(4)
    view.card(dial, theme.WELL, dial.w)
    view.icon(dial.rows((2, 2, 7))[1], "eye", theme.MUTED)


def show_timer(view: View, box: Box, left_ms: int, allowed_ms: int, drop: float = 0.0) -> None:
    """Draw the ring of seconds.

    `drop` lowers the figure by this share of the box, to make room for an icon.
    """
    seconds, (x, y, side, _) = math.ceil(left_ms / 1000), view.frame.px(box)
    share = (seconds * 1000 if view.settings.reduced_motion else left_ms) / allowed_ms
    share = math.ceil(share * _RING_STEPS) / _RING_STEPS
    line = max(side // 16, view.frame.length(6))
    view.add((x, y, side, side), paint.image, paint.ring, side, line, share, theme.ACCENT, theme.BUTTON)
    size = min(theme.COUNT, round(box.w * 0.4))
    view.text(box.moved(0, box.h * drop), str(seconds), size, bold=True, align="centre")
