"""The names of the chunks, and which were held."""

from collections.abc import Sequence

import chess

from game.i18n import Translator
from game.logic.chunks import Chunk
from game.logic.position import Placement
from game.ui import theme
from game.ui.board.outlines import draw_number
from game.ui.engine.layout import Box
from game.ui.engine.view import View


def chunks_card(
    view: View, box: Box, tr: Translator, chunks: Sequence[Chunk], original: Placement, attempt: Placement
) -> None:
    view.card(box)
    inner = box.inset(14, 8)
    if not chunks:
        view.text(inner, tr("chunk.none"), colour=theme.MUTED, align="centre", wrap=True)
        return
    columns = min(len(chunks), 3 if box.w >= 700 else 2 if len(chunks) > 4 else 1)
    rows = -(-len(chunks) // columns)
    for number, (chunk, cell) in enumerate(
        zip(chunks, inner.centred(h=66 * rows).grid(columns, rows), strict=False), 1
    ):
        part, whole = chunk.held(original, attempt), len(chunk.squares)
        badge, words = cell.inset(3, 0).cut_left(26, 8)
        draw_number(view, badge.square(), number, part == whole)
        name, state = words.centred(h=44).rows(2)
        view.text(name, tr(f"chunk.{chunk.kind}"), bold=True)
        text = tr("chunk.held") if part == whole else tr("chunk.lost", part=part, whole=whole)
        text = f"{chess.square_name(chunk.squares[0])} · {text}" if state.w > 190 else text
        view.text(state, text, theme.BODY, theme.GOOD if part == whole else theme.BAD)
