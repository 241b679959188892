"""Where the board and the panel beside it stand."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.engine.layout import HEADER, Area, Box, Frame
from game.ui.theme import RIM_WIDTH, TOUCH

_ASIDE, _UNDER, _SQUARE_MARGIN = 280, 280, 14


class RoundLayout(NamedTuple):
    """The boxes of study, recall and result, so the board and the main action never move."""

    board: Area
    header: Box
    close: Box
    body: Box
    actions: Box
    broad: bool
    """The panel lies under the board, with room for two columns."""
    aside: Box | None = None
    """On a square screen: a narrow column beside the board, under the header."""

    @property
    def panel(self) -> Box:
        return self.body._replace(h=self.actions.bottom - self.body.y)

    def beside_close(self, gap: float) -> tuple[Box, "RoundLayout"]:
        """The place of a second button in the corner, and the layout that leaves it free."""
        header = self.header if self.aside else self.header.cut_right(TOUCH, gap)[1]
        return self.close.moved(-TOUCH - gap, 0), self._replace(header=header)


@lru_cache(maxsize=8)
def round_layout(frame: Frame) -> RoundLayout:
    """The arrangement that gives the larger board."""
    plain = _with_one_panel(frame)
    return max(plain, _around_a_corner(frame), key=lambda layout: layout.board[2]) if frame.wide else plain


def _around_a_corner(frame: Frame) -> RoundLayout:
    """For a square screen, where one panel would leave either the height or the width unused."""
    above = frame.whole.h - 2 * (frame.whole.h - frame.area.y - frame.area.h / 2)
    area = frame.whole.cut_top(above)[1].inset(_SQUARE_MARGIN)
    side = min(area.w - _ASIDE, area.h - _UNDER) - frame.gap
    upper, panel = area.centred(h=side + _UNDER + 100).cut_top(side, frame.gap)
    column, aside = upper.cut_left(side, frame.gap)
    corner, aside = aside.cut_top(TOUCH, 4)
    close = corner.cut_right(TOUCH)[0]
    # Too narrow to share a row with the X, and high enough for a caption of two lines.
    header, aside = aside.cut_top(HEADER + 32, frame.gap)
    actions, body = panel.cut_bottom(frame.main_height, frame.gap)
    return RoundLayout(board_area(frame, column), header, close, body, actions, True, aside)


def _with_one_panel(frame: Frame) -> RoundLayout:
    area = frame.area
    broad = not frame.wide and area.w >= 700
    if frame.wide:
        if area.w < 1.4 * area.h:
            # The width is what limits the board here, so it gets some of the margins.
            area = area.inset(-min(20, area.x - _SQUARE_MARGIN), 0)
        gap = 20 if area.w < 1100 else 40
        side = min(area.h, area.w - gap - (385 if frame.compact else 420))
        column, panel = area.cut_left(side, gap)
        header, panel = panel.cut_top(HEADER, frame.space)
    else:
        header, rest = area.cut_top(HEADER + (12 if frame.compact else 20), frame.gap)
        side = min(area.w, rest.h - (384 if broad else 424))
        column, panel = rest.cut_top(side, frame.space)
    actions, body = panel.cut_bottom(frame.main_height, frame.gap if not frame.wide else frame.space)
    close, header = header.cut_right(TOUCH, frame.gap)
    close = close.cut_top(HEADER)[0].square()
    return RoundLayout(board_area(frame, column), header, close, body, actions, broad)


def board_area(frame: Frame, box: Box) -> Area:
    """The largest board in the box whose squares are whole pixels, with room for its rim."""
    left, top, width, height = frame.px(box.square().inset(RIM_WIDTH))
    side = max(8, min(width, height) // 8 * 8)
    return left + (width - side) // 2, top + (height - side) // 2, side, side
