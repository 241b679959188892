"""The tabs of the groups, with one for a new group. Those that do not fit are behind a list."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ui import theme
from game.ui.engine.control import one_of
from game.ui.engine.layout import Box
from game.ui.engine.view import Callback, View
from game.ui.widgets.button import BARE, Button, button

_NARROWEST, _WIDEST = 88, 210


def group_tabs(
    view: View,
    box: Box,
    names: Sequence[str],
    chosen: int,
    choose: Callable[[int], None],
    list_all: Callback,
    add: Callback,
) -> None:
    widths = [max(_NARROWEST, min(_WIDEST, view.text_width(name, bold=True) + 36)) for name in names]
    crowded = sum(widths) + theme.TOUCH > box.w
    extras = theme.TOUCH * (1 + crowded)
    shown = _page_with(chosen, widths, box.w - extras)
    well = box._replace(w=sum(widths[at] for at in shown) + extras)
    view.card(well, theme.WELL, theme.RADIUS)
    view.card(well, theme.CARD, theme.RADIUS, line=2)
    for at in shown:
        cell, well = well.cut_left(widths[at])
        tab = view.control(f"group.{at}", view.frame.px(cell), Button, Button)
        tab.command, tab.states = partial(choose, at), one_of(at, len(names), at == chosen)
        if at == chosen or tab.held or tab.pointed_at:
            view.card(cell.inset(4), theme.BUTTON if at == chosen else theme.CARD, theme.RADIUS - 4)
        ink = theme.TEXT if at == chosen else theme.MUTED
        view.text(cell.inset(10, 4), names[at], colour=ink, bold=True, align="centre", foreign=True)
    if crowded:
        cell, well = well.cut_left(theme.TOUCH)
        button(view, "group.all", cell, "", list_all, icon="down", look=BARE, tip="group.title")
    button(view, "group.new", well, "", add, icon="plus", look=BARE, tip="group.new")


def _page_with(chosen: int, widths: Sequence[float], room: float) -> range:
    """The tabs that share a page with the chosen one, so that a tap moves none of them."""
    first = 0
    for at in range(1, len(widths)):
        if sum(widths[first : at + 1]) > room:
            if chosen < at:
                return range(first, at)
            first = at
    return range(first, len(widths))
