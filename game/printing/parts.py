"""What the pages share: a diagram, a heading, a line to write on, and a row of figures."""

from collections.abc import Sequence

import chess

from game.logic.position.fen import placement_of
from game.printing.press import DARK, GREY, SHADE, PrintingPress
from game.typesetting.box import Box


def diagram(press: PrintingPress, box: Box, fen: str = "", type_size: float = 8) -> None:
    """A board that fills the square box, with its coordinates outside. Without a FEN it is empty."""
    cells = box.grid(8, 8)
    for index, cell in enumerate(cells):
        if (index + index // 8) % 2:
            press.fill(cell, SHADE)
    press.frame(box, 0.45)
    for index in range(8):
        beside, under = (
            cells[8 * index]._replace(x=box.x - 4, w=3.4),
            cells[56 + index]._replace(y=box.bottom, h=4.4),
        )
        press.text(beside, chess.RANK_NAMES[7 - index], type_size, DARK, align="centre")
        press.text(under, chess.FILE_NAMES[index], type_size, DARK, align="centre")
    for square, letter in placement_of(fen).items() if fen else ():
        press.piece(cells[chess.square_mirror(square)], letter)


def heading(press: PrintingPress, box: Box, title: str, above: str, beside: str) -> Box:
    """Draw a page's heading, and return the room under it."""
    head, body = box.cut_top(20, 4)
    small, large = head.cut_top(5)
    right, left = small.cut_right(box.w * 0.4, 4)
    press.text(left, above, 10, DARK)
    press.text(right, beside, 10, DARK, align="right")
    press.text(large, title, 24, bold=True)
    press.rule(head, 0.6)
    return body


def blank(press: PrintingPress, box: Box, label: str, size: float = 9) -> None:
    """A label, and a line to write on."""
    words, line = box.cut_bottom(4)[0].cut_left(min(box.w / 2, press.width(label, size) + 0.1), 2)
    press.text(words, label, size)
    press.rule(line)


def figures(press: PrintingPress, cells: Sequence[Box], shown: Sequence[tuple[str, str]]) -> None:
    """Framed figures, each over the text of a key."""
    for cell, (key, figure) in zip(cells, shown, strict=True):
        press.frame(cell, 0.3, GREY, 2.5)
        label, number = cell.inset(2, 1.5).cut_bottom(8.5)
        press.text(number.moved(0, 1), figure, 21, bold=True, align="centre")
        press.text(label, press.tr(key), 9, DARK, align="centre", wrap=True)
