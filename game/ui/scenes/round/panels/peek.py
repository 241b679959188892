"""The peek in recall: one more short look at the position, for the third star."""

from collections.abc import Callable
from functools import partial

from game.logic.commands import Peek
from game.logic.position.fen import placement_of
from game.logic.round.round_view import RoundView
from game.logic.round.scoring import MOST_STARS
from game.ui import theme
from game.ui.board.drawing import draw_board, draw_pieces
from game.ui.board.layout import RoundLayout
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.shell.context import Context
from game.ui.widgets.button import blank_button
from game.ui.widgets.pointing import draw_hand, middle


class PeekButton:
    """Offers a round's one peek, and draws the position while it lasts."""

    def __init__(self, context: Context, look: Callable[[], RoundView]) -> None:
        self._context, self._look = context, look
        self._box: Box | None = None
        self._suggested_at: int | None = None

    def build(self, view: View, layout: RoundLayout, room: Box) -> Box:
        """Call after the board is built. Returns what the button leaves of the palette's `room`."""
        if not self._look().rules.may_peek:
            return room
        if shown := self._look().shown:
            geometry = draw_board(view, layout.board, theme.BLUE)
            draw_pieces(view, geometry, placement_of(shown.fen))
        if layout.aside:
            row = layout.aside.cut_bottom(theme.TOUCH)[0]
        else:
            row, room = room.cut_bottom(theme.TOUCH, view.frame.gap)
        self._box = row.centred(440)
        self._build_button(view, self._box)
        return room

    def suggest(self) -> None:
        """A hand points at the button for as long as it is unused and the board is empty."""
        self._suggested_at = self._context.now

    def floating(self, view: View) -> None:
        if self._suggested_at is None or not self._box:
            return
        current = self._look()
        if not current.peeked and current.board == dict(current.start):
            draw_hand(view, middle(self._box), 96, self._context.now - self._suggested_at)

    def _build_button(self, view: View, box: Box) -> None:
        """An eye, and three stars of which the last is crossed out."""
        used, peek = self._look().peeked, partial(self._context.send, Peek())
        face = blank_button(view, "peek", box, None if used else peek).face.inset(20, 4)
        ink = theme.BLUE if self._look().shown else theme.DISABLED if used else theme.TEXT
        eye, rest = face.cut_left(32, 10)
        price, words = rest.cut_right(96, 8)
        view.icon(eye, "eye", ink)
        view.text(words, self._context.tr("recall.peek"), theme.LARGE, ink, bold=True)
        *kept, lost = price.columns(MOST_STARS, 2)
        for star in kept:
            view.icon(star, "star", theme.ACCENT)
        view.icon(lost, "star", theme.WELL)
        view.icon(lost, "close", theme.BAD)
