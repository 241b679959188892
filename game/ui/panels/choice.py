"""A big choice: a picture on a disc, a title and a line about it."""

from game.ui import theme
from game.ui.board.pieces import show_piece
from game.ui.engine.layout import Box
from game.ui.engine.view import Callback, View
from game.ui.widgets.button import CARD, blank_button

_GRAND = 440
"""A higher card has a larger picture and larger words."""


def choice_card(
    view: View,
    key: str,
    box: Box,
    picture: str,
    title: str,
    text: str,
    command: Callback | None,
    selected: bool = False,
    colour: str = theme.VIOLET,
) -> None:
    """Draw a big choice.

    `picture` is a piece's letter or an icon's name. A low, wide card has it on the left.
    """
    if box.h > _GRAND and box.w > 240:
        choice_tile(view, key, box, picture, title, text, command, selected, colour)
        return
    box = blank_button(view, key, box, command, CARD, selected, theme.CARD_RADIUS).face
    ink, upright = theme.TEXT if command else theme.MUTED, box.w < 1.9 * box.h
    if upright:
        roomy = box.h > 230
        below = 114 if box.w < 300 else 92
        inner = box.inset(16 if box.w > 300 else 8, 10).centred(h=142 + below if roomy else 140)
        words, disc = inner.cut_bottom(below if roomy else 50, 10 if roomy else 6)
        name, line = words.cut_top(38 if roomy else 28, 4)
        view.text(name, title, theme.FIGURE if roomy else 21, ink, bold=True, align="centre")
        view.text(line, text, theme.BODY, theme.MUTED, align="centre", wrap=True, top=True)
        disc = disc.square(132 if roomy else 76)
    else:
        roomy = box.h > 128 and (box.w > 500 or box.h > 180)
        pad = 24 if roomy else 14 if box.w > 240 else 8
        inner = box.inset(pad, 4)
        disc, words = inner.cut_left(
            min(108 if roomy else 64, inner.h - 8, box.w * 0.25), min(pad, 12 + 12 * roomy)
        )
        size, words = (
            theme.LARGE if roomy else theme.BODY,
            words._replace(w=words.w + pad - min(pad, 14 if roomy else 6)),
        )
        most = 1 if box.h < 80 else 3 if box.h > 180 else 2
        lines = min(most, view.line_count(text, view.grown(size), words.w - 1))
        block = words.centred(h=view.grown(size) * (1.8 + 1.3 * lines))
        name, line = block.cut_top(max(size, block.h / (1.8 + 1.3 * lines)) * 1.7, 2)
        view.text(name, title, theme.FIGURE if roomy else theme.LARGE, ink, bold=True)
        view.text(line.cut_left(line.w - 1)[0], text, size, theme.MUTED, wrap=True, top=True)
        disc = disc.square()
    _picture(view, disc, picture, colour, bool(command))


def _picture(view: View, disc: Box, picture: str, colour: str, enabled: bool) -> None:
    view.card(disc, colour if enabled else theme.TRACK, disc.w)
    if len(picture) == 1:
        show_piece(view, disc.inset(disc.w * 0.12), picture)
    else:
        view.icon(disc.inset(disc.w * 0.22), picture, theme.ON_ACCENT if enabled else theme.MUTED)


def choice_tile(
    view: View,
    key: str,
    box: Box,
    picture: str,
    title: str,
    text: str,
    command: Callback | None,
    selected: bool,
    colour: str,
    badge: str = "",
) -> None:
    """One of a grid: a picture over a title and a text. Tiles of one size have these at the same heights."""
    face = blank_button(view, key, box, command, CARD, selected, theme.CARD_RADIUS).face
    roomy, inner = box.h > 280 and box.w > 240, face.inset(16 if box.w > 260 else 8, 8)
    if box.h > 150:
        grand = roomy and box.h > _GRAND
        inner = inner.centred(h=310 if grand else 268 if roomy else min(204, box.h - 28))
        lines = 3 if box.w < 300 and box.h > 240 else 2
        line, inner = inner.cut_bottom(lines * (29 if grand else 22 if view.frame.compact else 24))
        size = theme.LARGE if grand else theme.BODY
        view.text(line, text, size, theme.MUTED, align="centre", wrap=True, top=True)
    name, disc = inner.cut_bottom(60 if roomy else 44 if box.w < 260 else 34, 2)
    view.text(name, title, theme.FIGURE if roomy else theme.LARGE, bold=True, align="centre", wrap=True)
    disc = disc.cut_bottom(min(disc.h, 176 if box.h > _GRAND else 116))[0]
    _picture(view, view.frame.units(view.square(disc)), picture, colour, bool(command))
    if badge:
        pill = face.inset(10).cut_top(28)[0].cut_right(view.text_width(badge, bold=True) + 20)[0]
        view.card(pill, theme.CORAL, pill.h / 2)
        view.text(pill, badge, colour=theme.ON_ACCENT, bold=True, align="centre")
