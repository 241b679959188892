"""A large line of text whose last word stands out."""

from functools import partial

from game.typesetting.line_breaks import pieces
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View

_EXCLAMATION = {"!", "\uff01"}


def headline(view: View, box: Box, text: str, largest: float, accent: str) -> None:
    """On two lines where they fit, with the last word in the accent. It is the screen's title."""
    view.title = text
    words = pieces(text.replace(" ?", "\u00a0?").replace(" !", "\u00a0!"))
    width = partial(view.text_width, size=largest, bold=True)
    splits = [[words[:at], words[at:]] for at in range(1, len(words))] if box.h > 1.52 * largest else []
    # Between two sentences, if there are two.
    splits = [split for split in splits if _EXCLAMATION & set(split[0][-1])] or splits
    lines = min(splits or [[words]], key=lambda split: max(width("".join(line).strip()) for line in split))
    widest = max(width("".join(line).strip()) for line in lines) + 16
    size = int(min(largest * min(1, 0.94 * box.w / widest), box.h / len(lines) / 1.15))
    for line, row in zip(lines, box.centred(h=len(lines) * size * 1.15).rows(len(lines)), strict=True):
        whole = "".join(line).strip()
        # A last line without spaces is all in the accent.
        plain, _, last = whole.rpartition(" ") if line is lines[-1] else (whole, "", "")
        parts = [part for part in ((plain, theme.TEXT), (last, accent)) if part[0]]
        widths = [view.text_width(part, size, bold=True) + 1 for part, _ in parts]
        cells = row.centred(sum(widths) + size / 5 * (len(parts) - 1)).columns(widths, size / 5)
        for (part, colour), cell in zip(parts, cells, strict=True):
            view.text(cell, part, size, colour, bold=True, spoken="")
