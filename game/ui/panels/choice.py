"""A big choice: a picture on a disc, a title and a line about it."""

from game.logic.round.challenge import PRESETS
from game.ui import theme
from game.ui.board.pieces import show_piece
from game.ui.engine.layout import Box
from game.ui.engine.view import Callback, View
from game.ui.widgets.badges import emblem
from game.ui.widgets.button import CARD, blank_button

_PRESET_COLOURS = (theme.GREEN, theme.ACCENT, theme.CORAL, theme.VIOLET)
PRESET_PICTURES = {
    preset.name: (piece, colour)
    for preset, piece, colour in zip(PRESETS, "PNRQ", _PRESET_COLOURS, strict=True)
}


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
    box = blank_button(view, key, box, command, CARD, selected, theme.CARD_RADIUS).face
    ink, upright = theme.TEXT if command else theme.MUTED, box.w < 1.9 * box.h
    if upright:
        roomy = box.h > 230
        inner = box.inset(8, 10).centred(h=270 if roomy else 140)
        words, disc = inner.cut_bottom(114 if roomy else 50, 10 if roomy else 6)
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
        lines = min(most, view.line_count(text, size, words.w - 1))
        name, line = words.centred(h=size * (1.8 + 1.3 * lines)).cut_top(size * 1.7, 2)
        view.text(name, title, theme.FIGURE if roomy else theme.LARGE, ink, bold=True)
        view.text(line.cut_left(line.w - 1)[0], text, size, theme.MUTED, wrap=True, top=True)
        disc = disc.square()
    view.card(disc, colour if command else theme.TRACK, disc.w)
    if len(picture) == 1:
        show_piece(view, disc.inset(disc.w * 0.12), picture)
    else:
        view.icon(disc.inset(disc.w * 0.22), picture, theme.ON_ACCENT if command else theme.MUTED)


def choice_tile(
    view: View,
    key: str,
    box: Box,
    icon: str,
    title: str,
    text: str,
    command: Callback | None,
    selected: bool,
    colour: str,
) -> None:
    """One of a grid: an icon over a title. Only a large one has room for the text."""
    inner = blank_button(view, key, box, command, CARD, selected, theme.CARD_RADIUS).face.inset(8)
    if box.h > 240 and box.w > 200:
        line, inner = inner.centred(h=244).cut_bottom(72)
        view.text(line, text, theme.BODY, theme.MUTED, align="centre", wrap=True, top=True)
    name, disc = inner.centred(h=172).cut_bottom(min(56, inner.h * 0.5), 2)
    view.text(name, title, theme.LARGE, bold=True, align="centre", wrap=True)
    emblem(view, disc.cut_bottom(min(disc.h, 96))[0], icon, colour if command else theme.TRACK)
