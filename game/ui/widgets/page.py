"""The heading and the row of actions that screens share."""

from typing import Literal, NamedTuple

from game.ui import theme
from game.ui.engine.layout import HEADER, Box, Frame
from game.ui.engine.view import Callback, View
from game.ui.widgets.badges import emblem
from game.ui.widgets.button import button

Others = Literal["none", "one", "tools"]
"""What goes with the main action. On a tall screen, tools get a row of their own."""
_ONE_WIDTH = 300


class ActionRow(NamedTuple):
    """The boxes of a screen's bottom row of buttons."""

    main: Box
    others: Box
    body: Box
    """What is left above them."""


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
    corner, header = header.cut_right(theme.TOUCH, 12 + reserve)
    if caption:
        above, header = header.cut_top(22)
        # Japanese and Chinese characters are taller than capitals.
        view.text(above.moved(0, -3), caption, theme.BODY, colour, foreign=foreign)
    view.text(header.cut_top(46)[0] if caption else header, title, theme.TITLE, bold=True, title=True)
    if close:
        close_button(view, corner.square(), close)
    return body


def action_row(frame: Frame, box: Box, others: Others = "none") -> ActionRow:
    """Lay out the bottom row of buttons. The main action keeps its place, at the right."""
    row, body = box.cut_bottom(frame.main_height, frame.space)
    if frame.wide:
        main, rest = row.cut_right(max(350, row.w * 0.347), frame.space + 8)
        return ActionRow(main, rest._replace(w=min(rest.w, _ONE_WIDTH)) if others == "one" else rest, body)
    if others == "one":
        return ActionRow(*row.cut_right(row.w * 0.56, frame.gap), body)
    if others == "tools":
        return ActionRow(row, *body.cut_bottom(frame.main_height, frame.space))
    return ActionRow(row, row._replace(w=0), body)


def side_panel(frame: Frame, body: Box, main: Box, height: float) -> tuple[Box, Box]:
    """A panel over the main button, and the rest. On a tall screen it is a band of this height."""
    return body.cut_right(main.w, frame.space + 8) if frame.wide else body.cut_bottom(height, frame.space)


def empty_state(view: View, box: Box, icon: str, text: str, colour: str = theme.BLUE) -> None:
    box = box.inset(24, 8)
    roomy = box.h > 300 and box.w > 480
    size, side, gap = (theme.LARGE, 128, 20) if roomy else (theme.BODY, 72, 12)
    height = view.wrapped_height(text, size, min(box.w, 680))
    picture, words = box.centred(680, side + gap + height).cut_top(side, gap)
    emblem(view, picture, icon, colour)
    view.text(words, text, size, align="centre", wrap=True, top=True)


def empty_card(view: View, box: Box, icon: str, text: str, colour: str = theme.BLUE) -> None:
    """The card that stands where a list or a chart would."""
    view.card(box)
    empty_state(view, box, icon, text, colour)
