"""Where the parts of a result stand. Nothing here depends on the tab, so no tab moves a button."""

from typing import NamedTuple

from game.ui.board.layout import round_layout
from game.ui.engine.layout import Box, Frame
from game.ui.theme import TOUCH

_CAPTION = 22


class ResultLayout(NamedTuple):
    """The boxes of the result screen."""

    caption: Box
    stars: Box
    accuracy: Box
    message: Box
    offer: Box
    chips: Box
    card: Box


def result_layout(frame: Frame, has_chips: bool, offers: bool, calm: bool, tabbed: bool) -> ResultLayout:
    """Lay out a result.

    A result that `offers` another size has room for that. A `calm` one gives its room to the stars,
    and a `tabbed` one takes room from them.
    """
    layout, gap = round_layout(frame), frame.gap
    caption, head = layout.header.cut_top(_CAPTION)
    card = layout.body
    if layout.aside:
        column = layout.aside.cut_top(min(layout.aside.h, 560))[0]
        stars, accuracy, message, chips, offer = column.rows((100, 90, 64, 3 * TOUCH + 2 * gap, 76), gap)
        return ResultLayout(layout.header, stars, accuracy, message, offer, chips, card)
    if calm:
        if not layout.broad:
            card, rest = card.cut_bottom(2 * TOUCH + gap, gap)
            stars, accuracy, message = rest.centred(h=320).rows((160, 96, 60))
        else:
            card, rest = card.cut_bottom(TOUCH, gap)
            stars, words = rest.columns(2, gap)
            accuracy, message = words.centred(h=150).cut_top(90)
        return ResultLayout(caption, stars, accuracy, message, card, card, card)
    if not frame.wide:
        stars, head = head.cut_left(head.h * 2.6, gap)
        accuracy, message = head.cut_left(150 if layout.broad else 116, gap)
    else:
        column = card._replace(y=head.y, h=card.bottom - head.y)
        if frame.compact or offers or tabbed:
            row, column = column.cut_top(layout.close.bottom - head.y + (22 if frame.compact else 36))
            stars, accuracy = row._replace(w=head.w).columns((5, 6), gap)
        else:
            stars, column = column.cut_top(84)
            stars = stars.centred(2 * head.w - stars.w)
            accuracy, column = column.cut_top(82)
        message, card = column.cut_top(44 if frame.compact or offers or tabbed else 32, gap)
    chips, card = card.cut_top(TOUCH, gap) if has_chips else card.cut_top(0)
    offer = chips
    if offers and has_chips and layout.broad:
        offer, chips = chips.cut_right(chips.w * 0.4, gap)
    elif offers:
        offer, card = card.cut_top(TOUCH if layout.broad else TOUCH + 4, gap)
    return ResultLayout(caption, stars, accuracy, message, offer, chips, card)


def tabs_and_page(card: Box, count: int) -> tuple[Box | None, Box]:
    """The tabs stand above the page, or beside it in a low card. A single page has none."""
    inner = card.inset(8)
    if count == 1:
        return None, inner.inset(6, 2)
    if card.w > 1.9 * card.h and inner.h >= count * TOUCH:
        tabs, page = inner.cut_left(min(160, inner.w * 0.24), 8)
    else:
        tabs, page = inner.cut_top(TOUCH, 6)
    return tabs, page.inset(6, 2)
