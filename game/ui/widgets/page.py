"""The heading and the row of actions that screens share."""

from typing import NamedTuple

from game.ui import theme
from game.ui.engine.layout import HEADER, Box, Frame
from game.ui.engine.view import Callback, View
from game.ui.widgets.badges import emblem
from game.ui.widgets.button import button


class ActionRow(NamedTuple):
    """The boxes of a screen's bottom row of buttons."""

    main: Box
    others: Box
    body: Box
    """What is left above them."""


def _heading(view: View, box: Box, title: str, caption: str, colour: str, foreign: bool) -> None:
    if caption:
        above, box = box.cut_top(22)
        # Japanese and Chinese characters are taller than capitals.
        view.text(above.moved(0, -3), caption, theme.BODY, colour, foreign=foreign)
    view.text(box.cut_top(46)[0] if caption else box, title, theme.TITLE, bold=True)


def close_button(view: View, box: Box, close: Callback) -> None:
    button(view, "close", box, "", close, icon="close")


def page(
    view: View,
    title: str,
    close: Callback | None,
    caption: str = "",
    colour: str = theme.MUTED,
    foreign: bool = False,
    reserve: float = 0,
) -> Box:
    """Draw a screen's heading and return the room under it. `reserve` stays free beside the X."""
    header, body = view.frame.area.cut_top(HEADER, view.frame.space + 4)
    corner, header = header.cut_right(theme.TOUCH, 12)
    _heading(view, header._replace(w=header.w - reserve), title, caption, colour, foreign)
    if close:
        close_button(view, corner.square(), close)
    return body


def action_row(frame: Frame, box: Box, alone: bool = False) -> ActionRow:
    """Lay out the bottom row of buttons. The main action keeps its place, at the right."""
    row, body = box.cut_bottom(frame.main_height, frame.space)
    if frame.wide:
        return ActionRow(*row.cut_right(max(350, row.w * 0.347), frame.space + 8), body)
    if alone:
        return ActionRow(row, row._replace(w=0), body)
    return ActionRow(*row.cut_right(row.w * 0.56, frame.gap), body)


def tool_row(frame: Frame, box: Box) -> ActionRow:
    """As `action_row`, for several tools: on a tall screen they get a row of their own."""
    main, tools, body = action_row(frame, box, alone=True)
    if not frame.wide:
        tools, body = body.cut_bottom(frame.main_height, frame.space)
    return ActionRow(main, tools, body)


def empty_state(view: View, box: Box, icon: str, text: str, colour: str = theme.BLUE) -> None:
    box = box.inset(24, 8)
    roomy = box.h > 300 and box.w > 480
    picture, words = box.centred(680, 270 if roomy else 170).cut_top(
        128 if roomy else 72, 20 if roomy else 12
    )
    emblem(view, picture, icon, colour)
    view.text(words, text, theme.LARGE if roomy else theme.BODY, align="centre", wrap=True, top=True)


def empty_card(view: View, box: Box, icon: str, text: str, colour: str = theme.BLUE) -> None:
    """The card that stands where a list or a chart would."""
    view.card(box)
    empty_state(view, box, icon, text, colour)
